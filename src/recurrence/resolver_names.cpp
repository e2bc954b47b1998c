// What Resolver does with names.

#include "base/text.h"
#include "recurrence/resolver.h"

#include <QScopedValueRollback>

namespace stonestep {

void Resolver::nameIndices(const QString &first, const QString &second)
{
    m_indices = m_scope.indices;
    m_indices[second] = Op::J;
    m_indices[first] = Op::I;
}

Tree Resolver::loose(const Syntax &syntax, const QStringList &facts)
{
    m_facts = facts;
    m_isLoose = true;
    return value(syntax);
}

Tree Resolver::count()
{
    Tree n = number({Syntax::Kind::Name, "n", {}, {}});
    if (n->slopes != Slopes() || n->uses.testFlag(Use::Cell))
        throw RecurrenceError(
            n->operand(0).place,
            Tr::tr("n may depend on the length of the row, but not on its values or on a cell."));
    return n;
}

Tree Resolver::answer(const QString &name)
{
    const int first = m_scope.dialect.firstIndex;
    m_indices = m_scope.indices;
    Tree tree = number(*m_scope.definitions.constFind(name));
    m_used << name;
    if (tree->uses.testFlag(Use::Cell))
        throw RecurrenceError(tree->place, Tr::tr("The answer belongs to no cell, so it cannot use i or j."));
    if (!tree->readsTable())
        throw RecurrenceError(tree->place,
                              say(Tr::tr("The answer has to read the table, as %1[%2][%3] does."),
                                  m_scope.table, first, QString(first == 0 ? "n-1" : "n")));
    return tree;
}

Tree Resolver::name(const Syntax &syntax)
{
    const QString &text = syntax.text;
    const Dialect &dialect = m_scope.dialect;
    // On a name's own line, i and j are the cell's, whatever a loop that uses the name calls its variable.
    if (m_loop && m_loop->name == text &&
        (m_loop->expansionDepth == m_expanding.size() ||
         (!m_indices.contains(text) && !m_arguments.contains(text))))
        return make({.op = Op::K, .place = syntax.place, .text = m_loop->shown});
    if (const Tree argument = m_arguments.value(text)) {
        countNodes(argument->size, syntax.place);
        ++m_argumentsUsed;
        return argument;
    }
    if (m_indices.contains(text))
        return make({m_indices[text], syntax.place});
    if (m_facts.contains(text) && m_expanding.isEmpty())
        return make({.op = Op::Fact, .place = syntax.place, .number = m_facts.indexOf(text), .text = text});
    // In "n = n - 1", the second n is the length of the row.
    if (m_scope.definitions.contains(text) && !(text == u"n" && m_expanding.contains(text)))
        return defined(syntax);
    if (text == u"a" || text == u"s" || dialect.rowNames.contains(text))
        return row(text, dialect.rowNames.contains(text) ? dialect.rowIsWord : text == u"s", syntax.place);
    if (text == u"P") {
        row(text, false, syntax.place);
        return make({.op = Op::Prefix, .place = syntax.place, .text = text});
    }
    if (text == u"n") {
        const bool isOwn = m_scope.definitions.contains(text);
        const Tree length = lengthOfRow(isOwn ? "a" : "", syntax.place);
        return isOwn ? length
                     : make({.op = Op::Named,
                             .place = syntax.place,
                             .operands = {plus(length, dialect.rowIsBetweenItems ? -1 : 0)},
                             .text = text});
    }
    if (text.compare(u"true", Qt::CaseInsensitive) == 0 || text.compare(u"false", Qt::CaseInsensitive) == 0)
        return numberTree(text.size() == 4 ? 1 : 0, syntax.place);
    if (m_isLoose && text == u"k")
        return make({.op = Op::K, .place = syntax.place, .text = text});
    refuseName(syntax);
}

Tree Resolver::writtenOut(const Syntax &name, const Syntax &definition)
{
    if (m_expanding.contains(name.text))
        throw RecurrenceError(
            name.place, say(Tr::tr("%1 is defined in terms of itself. Give the new value a name of its own."),
                            name.text));
    if (m_expanding.size() >= kDeepestNesting)
        throw RecurrenceError(
            name.place, say(Tr::tr("Names are nested more deeply than the limit of %1."), kDeepestNesting));
    m_used << name.text;
    const QScopedValueRollback expanding(m_expanding, m_expanding + QStringList{name.text});
    const QScopedValueRollback inCondition(m_isInCondition, false);
    return value(definition);
}

Tree Resolver::defined(const Syntax &syntax)
{
    const int before = m_argumentsUsed;
    Tree tree = writtenOut(syntax, *m_scope.definitions.constFind(syntax.text));
    // A name stands for one thing, which it may not do where a helper has given its words other values.
    if (m_argumentsUsed != before)
        return tree;
    return make({.op = Op::Named, .place = syntax.place, .operands = {tree}, .text = syntax.text});
}

/// Only on the cell's own indices does it keep its name.
Tree Resolver::helper(const Syntax &syntax)
{
    const Syntax &name = syntax.parts[0];
    const Helper &helper = *m_scope.helpers.constFind(name.text);
    const std::vector<Syntax> given = syntax.arguments();
    if (std::ssize(given) != helper.parameters.size())
        throw RecurrenceError(syntax.place,
                              say(Tr::tr("%1 is defined as %1(%2). Give it as many values here."), name.text,
                                  helper.parameters.join(", ")));
    QMap<QString, Tree> arguments;
    std::vector<Op> ops;
    for (const Syntax &each : given) {
        const Tree argument = arguments[helper.parameters[std::ssize(ops)]] = value(each);
        ops.push_back(argument->op);
    }
    const QScopedValueRollback inHelper(m_arguments, arguments);
    const QScopedValueRollback used(m_argumentsUsed);
    Tree tree = writtenOut(name, helper.value);
    if (ops == std::vector{Op::I, Op::J})
        return make({.op = Op::Named, .place = syntax.place, .operands = {tree}, .text = name.text});
    if (m_loop && tree->uses.testFlag(Use::OwnLoop))
        throw RecurrenceError(syntax.place,
                              say(Tr::tr("Loops do not nest, and %1 has a loop of its own. For the sum of a "
                                         "part of the row, write sum(i, k)."),
                                  name.text));
    return tree;
}

Tree Resolver::row(const QString &name, bool isWord, Place place)
{
    if (m_takesWord.value_or(isWord) != isWord)
        throw RecurrenceError(
            place,
            Tr::tr("The row is either numbers (a, P and sum) or a word (s), and this recurrence uses both."));
    m_takesWord = isWord;
    return make({.op = Op::Row, .place = place, .text = name, .letters = isWord ? 1 : 0});
}

/// Says nothing on whether the row is a word. Only the n that no line defines gives it no name.
Tree Resolver::lengthOfRow(const QString &name, Place place)
{
    return withList({Op::Length, place, {make({.op = Op::Row, .place = place, .text = name})}});
}

bool Resolver::isKnown(const QString &name) const
{
    return m_scope.defines(name) || m_scope.dialect.rowNames.contains(name) || m_indices.contains(name) ||
           m_arguments.contains(name) || m_facts.contains(name) || (m_loop && m_loop->name == name) ||
           QStringList{"a", "s", "P", "n"}.contains(name);
}

void Resolver::refuseUnknownList(const Syntax &applied) const
{
    const Syntax &name = applied.parts[0];
    const std::size_t count = applied.arguments().size();
    if (name.text.startsWith(u'.'))
        throw RecurrenceError(applied.place, say(Tr::tr("Stonestep does not know what %1 does. The functions "
                                                        "are min, max, sum, abs, len and sorted."),
                                                 name.text.left(30)));
    if (count == 0 || count > 2 || QStringList{"float", "floor", "new"}.contains(name.text))
        refuseName(name);
    if (count == 2)
        throw RecurrenceError(name.place,
                              say(Tr::tr("“%1” is an unknown name, and a recurrence has no second table. If "
                                         "it is the sum of a part of the row, write sum in its place."),
                                  name.text.left(30)));
    throw RecurrenceError(name.place, say(Tr::tr("“%1” is an unknown name. If it is the row, write %2 in its "
                                                 "place. If it is the prefix sums, write P."),
                                          name.text.left(30), m_scope.dialect.rowIsWord ? "s" : "a"));
}

void Resolver::refuseName(const Syntax &syntax) const
{
    if (syntax.text == m_scope.table)
        throw RecurrenceError(
            syntax.place,
            say(Tr::tr("%1 is the whole table. Name one cell, as in %1[i+1][j]."), syntax.text));
    if (m_scope.helpers.contains(syntax.text))
        throw RecurrenceError(syntax.place, say(Tr::tr("%1 needs its indices, as in %1(%2)."), syntax.text,
                                                m_scope.helpers[syntax.text].parameters.join(", ")));
    if (syntax.text == kBlank)
        throw RecurrenceError(syntax.place, Tr::tr("This blank is still to be filled in."));
    if (syntax.isName(u"inf") || syntax.isName(u"float"))
        throw RecurrenceError(
            syntax.place, Tr::tr("There is no infinity: cells hold whole numbers. To leave an "
                                 "option out of min or max, give it a condition, as in min(x, y if i < j)."));
    if (m_isInIndex && !m_loop && syntax.text.size() == 1 && syntax.text.isLower())
        throw RecurrenceError(
            syntax.place,
            say(Tr::tr("%1 has no range. Say which values it takes, as in min(… for i <= %1 < j)."),
                syntax.text));
    QStringList known = QStringList{m_scope.table} + m_indices.keys();
    if (m_loop)
        known << m_loop->name;
    known << m_scope.dialect.rowNames.mid(0, 1) << "a" << "s" << "n" << "P" << m_scope.definitions.keys()
          << m_scope.helpers.keys() << m_facts;
    known.removeDuplicates();
    for (const Syntax &answer : m_scope.answers)
        known.removeAll(answer.text);
    throw RecurrenceError(syntax.place, say(Tr::tr("“%1” is an unknown name. The names here are %2, and the "
                                                   "functions are min, max, sum, abs, len and sorted."),
                                            syntax.text.left(30), known.mid(0, 30).join(", ")));
}

} // namespace stonestep
