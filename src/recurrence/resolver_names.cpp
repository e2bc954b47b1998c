// What Resolver does with names.

#include "base/text.h"
#include "recurrence/plain_text.h"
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

Tree Resolver::answer()
{
    const int first = m_scope.dialect.firstIndex;
    if (!m_scope.definitions.contains("answer"))
        return make({Op::Read, {}, {numberTree(first), plus(count(), first - 1)}});
    m_indices = m_scope.indices;
    Tree tree = number(*m_scope.definitions.constFind("answer"));
    m_used << "answer";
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
        (m_loop->expansionDepth == m_expanding.size() || !m_indices.contains(text)))
        return make({.op = Op::K, .place = syntax.place, .text = m_loop->shown});
    if (m_indices.contains(text))
        return make({m_indices[text], syntax.place});
    if (m_facts.contains(text) && m_expanding.isEmpty())
        return make({.op = Op::Fact, .place = syntax.place, .number = m_facts.indexOf(text), .text = text});
    if (text == u"answer")
        throw RecurrenceError(syntax.place, Tr::tr("The answer is worked out last, so no line can use it."));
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

Tree Resolver::defined(const Syntax &syntax)
{
    if (m_expanding.contains(syntax.text))
        throw RecurrenceError(
            syntax.place,
            say(Tr::tr("%1 is defined in terms of itself. Give the new value a name of its own."),
                syntax.text));
    if (m_expanding.size() >= kDeepestNesting)
        throw RecurrenceError(
            syntax.place, say(Tr::tr("Names are nested more deeply than the limit of %1."), kDeepestNesting));
    m_used << syntax.text;
    const QScopedValueRollback expanding(m_expanding, m_expanding + QStringList{syntax.text});
    const QScopedValueRollback inCondition(m_isInCondition, false);
    return make({.op = Op::Named,
                 .place = syntax.place,
                 .operands = {value(*m_scope.definitions.constFind(syntax.text))},
                 .text = syntax.text});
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

void Resolver::refuseName(const Syntax &syntax) const
{
    if (syntax.text == m_scope.table)
        throw RecurrenceError(
            syntax.place,
            say(Tr::tr("%1 is the whole table. Name one cell, as in %1[i+1][j]."), syntax.text));
    static const QStringList infinities{"inf",       "infinity",  "int_max", "int_min",
                                        "llong_max", "llong_min", "float"};
    if (infinities.contains(syntax.text, Qt::CaseInsensitive))
        throw RecurrenceError(
            syntax.place, Tr::tr("There is no infinity: cells hold whole numbers. To leave an "
                                 "option out of min or max, give it a condition, as in min(x, y if i < j)."));
    QStringList known = QStringList{m_scope.table} + m_indices.keys();
    if (m_loop)
        known << m_loop->name;
    known << m_scope.dialect.rowNames.mid(0, 1) << "a" << "s" << "n" << "P" << m_scope.definitions.keys()
          << m_facts;
    known.removeDuplicates();
    known.removeAll("answer");
    throw RecurrenceError(syntax.place, say(Tr::tr("“%1” is an unknown name. The names here are %2, and the "
                                                   "functions are min, max, sum, abs, len and sorted."),
                                            syntax.text.left(30), known.mid(0, 30).join(", ")));
}

} // namespace stonestep
