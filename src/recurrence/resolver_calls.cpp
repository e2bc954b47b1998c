// What Resolver does with cells, items, functions and loops.

#include "base/text.h"
#include "recurrence/reading/limits_parser.h"
#include "recurrence/resolver.h"

#include <QScopedValueRollback>

namespace stonestep {
namespace {

using Kind = Syntax::Kind;

bool isPlain(const Syntax &argument)
{
    return argument.kind != Kind::For && (argument.kind != Kind::If || argument.parts.size() > 2);
}

/// Python lets the arguments stand in a list: min([x for k in range(i, j)]).
const std::vector<Syntax> &argumentsOf(const Syntax &call)
{
    const std::vector<Syntax> &parts = call.parts[1].parts;
    return parts.size() == 1 && parts[0].kind == Kind::Group && !parts[0].parts.empty() ? parts[0].parts
                                                                                        : parts;
}

} // namespace

bool isItemOfUnknownList(const Syntax &applied)
{
    const std::vector<Syntax> given = applied.arguments();
    return applied.aggregate() == u"sum" && applied.parts[1].text == u"[" && given.size() == 1 &&
           isPlain(given[0]) && given[0].kind != Kind::Applied;
}

std::vector<Syntax> indicesOfCell(const Syntax &applied)
{
    std::vector<Syntax> indices = applied.arguments();
    if (indices.size() > 2)
        throw RecurrenceError(
            indices[2].place,
            Tr::tr("This is a third index. A cell has two, for the two ends of its interval."));
    if (indices.size() < 2)
        throw RecurrenceError(
            applied.place,
            Tr::tr("A cell has two indices, for the two ends of its interval, as in dp[i][j]."));
    return indices;
}

Tree Resolver::applied(const Syntax &syntax)
{
    const Syntax &head = syntax.parts[0];
    if (head.isName(m_scope.table)) {
        const std::vector<Syntax> indices = indicesOfCell(syntax);
        return make({Op::Read, syntax.place, {index(indices[0]), index(indices[1])}});
    }
    if (head.kind == Kind::Name && m_scope.helpers.contains(head.text))
        return helper(syntax);
    const bool isCall =
        head.kind == Kind::Name &&
        QStringList{"min", "max", "sum", "abs", "len", "sorted"}.contains(head.text.toLower());
    if (isCall && syntax.parts.size() == 2 && !isItemOfUnknownList(syntax))
        return function(syntax);
    if (head.kind == Kind::Name && (!isCall || syntax.parts.size() == 2) && !isKnown(head.text))
        refuseUnknownList(syntax);

    // What is left is an item of a list, which may come from a call: sorted(a)[k].
    const Syntax &brackets = syntax.parts.back();
    Syntax source = syntax;
    source.parts.pop_back();
    if (!isCall && head.kind == Kind::Name && (syntax.parts.size() > 2 || brackets.parts.size() > 1) &&
        brackets.text == u"[")
        throw RecurrenceError(syntax.place, say(Tr::tr("%1 would be a second table, beside %2. A recurrence "
                                                       "has one table, and a list takes one index."),
                                                head.text, m_scope.table));
    const Tree items = list(source.parts.size() == 1 ? head : source);
    if (brackets.parts.size() != 1)
        throw RecurrenceError(brackets.place, Tr::tr("A list takes one index."));
    const int first = items->unnamed().op == Op::Prefix ? 0 : firstIndexOfRow();
    return withList({Op::Item, syntax.place, {items, index(brackets.parts[0])}, first});
}

Tree Resolver::index(const Syntax &syntax)
{
    const QScopedValueRollback inIndex(m_isInIndex, true);
    Tree tree = number(syntax);
    if (tree->uses.testAnyFlags(Use::Data | Use::Table))
        throw RecurrenceError(
            syntax.place,
            Tr::tr("This index depends on the data. An index is a sum of i, j, k, n and whole numbers."));
    if (!tree->slopes)
        throw RecurrenceError(syntax.place, Tr::tr("An index is a sum of i, j, k, n and whole numbers."));
    return tree;
}

Tree Resolver::list(const Syntax &syntax)
{
    Tree tree = value(syntax);
    if (!tree->isList)
        throw RecurrenceError(syntax.place, Tr::tr("This is one value, but brackets follow it as if it were "
                                                   "a list. If you mean to multiply, write *."));
    if (tree->uses.testAnyFlags(Use::Cell | Use::Loop | Use::Table))
        throw RecurrenceError(
            syntax.place,
            Tr::tr("A list is the same for every cell, so it cannot use i, j, k or the table."));
    if (tree->letters > 1)
        throw RecurrenceError(syntax.place, Tr::tr("A list of words can only be used with “in”."));
    return tree;
}

/// Gives the list that is the first operand its place among the lists, unless it has one.
Tree Resolver::withList(Expression expression)
{
    const Tree &items = expression.operands.front();
    const auto isSame = [&](const Tree &list) {
        return isSameTree(*list, *items) || (list->unnamed().op == Op::Row && items->unnamed().op == Op::Row);
    };
    expression.list = static_cast<int>(std::ranges::find_if(m_lists, isSame) - m_lists.begin());
    if (expression.list == std::ssize(m_lists))
        m_lists.push_back(items);
    return make(std::move(expression));
}

Tree Resolver::function(const Syntax &syntax)
{
    const QString name = syntax.parts[0].text.toLower();
    if (name == u"min" || name == u"max")
        return aggregate(name == u"min" ? Op::Min : Op::Max, syntax);
    if (name == u"sum") {
        const std::optional<Tree> range = rangeSum(syntax);
        return range ? *range : aggregate(Op::Sum, syntax);
    }
    const std::vector<Syntax> &given = syntax.parts[1].parts;
    if (given.size() != 1)
        throw RecurrenceError(syntax.place, say(Tr::tr("%1 takes one argument."), name));
    if (name == u"abs")
        return make({Op::Abs, syntax.place, {number(given[0])}});
    if (name == u"len" && given[0].isName(u"a") && !m_scope.definitions.contains("a"))
        return lengthOfRow("a", syntax.place);
    return name == u"len" ? withList({Op::Length, syntax.place, {list(given[0])}})
                          : make({Op::Sorted, syntax.place, {list(given[0])}});
}

/// sum(l, r), sum(a[l:r+1]) or sum(a); nothing for a sum of arguments.
std::optional<Tree> Resolver::rangeSum(const Syntax &syntax)
{
    const std::vector<Syntax> &given = syntax.parts[1].parts;
    const int first = firstIndexOfRow();
    const auto sumOf = [&](const Tree &from, const Tree &to) {
        row("a", false, syntax.place);
        return make({Op::RangeSum, syntax.place, {from, to}, first});
    };
    if (given.size() == 2 && isPlain(given[0]) && isPlain(given[1]))
        return sumOf(index(given[0]), index(given[1]));
    if (given.size() == 3 && given[0].kind == Kind::Name && !m_indices.contains(given[0].text) &&
        value(given[0])->unnamed().op == Op::Row)
        return sumOf(index(given[1]), index(given[2]));
    if (given.size() != 1)
        return std::nullopt;

    const Syntax &only = given[0];
    const bool isSlice = only.kind == Kind::Applied && only.parts.size() == 2 &&
                         only.parts[1].parts.size() == 1 && only.parts[1].parts[0].kind == Kind::Slice;
    if (!isSlice && only.kind != Kind::Name)
        return std::nullopt;
    const Tree items = list(isSlice ? only.parts[0] : only);
    if (items->unnamed().op != Op::Row && isSlice) {
        const std::vector<Syntax> &ends = only.parts[1].parts[0].parts;
        const Syntax variable = nameSyntax(m_scope.defines("m") ? "m_" : "m", only.place);
        const Syntax item{
            Kind::Applied, {}, only.place, {only.parts[0], groupSyntax("[", {variable}, only.place)}};
        return aggregate(
            Op::Sum,
            callSyntax("sum", {forSyntax(item, rangeBetween(ends[0], true, variable, false, ends[1]).chain)},
                       only.place));
    }
    if (items->unnamed().op != Op::Row)
        throw RecurrenceError(
            only.place, Tr::tr("Add up any list but the row with a loop, as in sum(b[k] for i <= k <= j)."));
    if (!isSlice)
        return sumOf(numberTree(first), plus(withList({Op::Length, only.place, {items}}), first - 1));
    const std::vector<Syntax> &ends = only.parts[1].parts[0].parts;
    return sumOf(index(ends[0]), plus(index(ends[1]), -1));
}

Tree Resolver::aggregate(Op op, const Syntax &syntax)
{
    Expression node{op, syntax.place};
    for (const Syntax &each : argumentsOf(syntax))
        node.arguments.push_back(argument(each));
    if (node.arguments.empty())
        throw RecurrenceError(
            syntax.place, say(Tr::tr("This is a %1 of nothing. Give it some values."), syntax.parts[0].text));
    // The conditions that are worked out for its arguments count too.
    Tree tree = make(std::move(node));
    for (const Argument &each : tree->arguments)
        countNodes(each.condition ? (each.condition->size - (each.filter ? each.filter->size : 0)) / 4 : 0,
                   syntax.place);
    return tree;
}

Argument Resolver::argument(const Syntax &syntax)
{
    if (syntax.kind == Kind::Group && syntax.parts.size() == 1 && !isPlain(syntax.parts[0]))
        return argument(syntax.parts[0]);
    if (isPlain(syntax))
        return {number(syntax)};
    if (syntax.kind == Kind::If)
        return {number(syntax.parts[0]), condition(syntax.parts[1])};

    // A named value may hold a loop of its own, since it does not depend on the loop around it.
    const bool hasFilter = syntax.parts.back().kind == Kind::Filter;
    if (m_loop && m_loop->expansionDepth == m_expanding.size())
        throw RecurrenceError(syntax.place, Tr::tr("Loops do not nest. If the inner loop does not depend on "
                                                   "the outer one, give it a name on a line of its own."));
    const int depth = m_loop ? m_loop->depth + 1 : 1;
    if (depth > 2)
        throw RecurrenceError(syntax.place,
                              Tr::tr("Loops do not nest. Through its names, this one is inside two others."));
    const QScopedValueRollback outerLoop(m_loop, {});
    Loop rounds = loop(syntax.parts[1]);
    const QString name = rounds.variable;
    if (name == u"i" || name == u"j") {
        rounds.variable = "k";
        while (m_scope.defines(rounds.variable))
            rounds.variable += u'k';
    }
    m_loop = {name, rounds.variable, m_expanding.size(), depth};

    Argument result = argument(syntax.parts[0]);
    if (hasFilter) {
        const Tree filter = condition(syntax.parts.back().parts[0]);
        result.filter = result.filter ? make({Op::And, syntax.place, {filter, result.filter}}) : filter;
    }
    result.loop = rounds;
    return result;
}

Loop Resolver::loop(const Syntax &syntax)
{
    const std::vector<Syntax> &parts = syntax.parts;
    const Syntax &name = parts[2];
    const QScopedValueRollback strict(m_isLoose, false);
    if (name.isName(u"n") || m_scope.defines(name.text))
        throw RecurrenceError(name.place,
                              say(Tr::tr("%1 already has a meaning. Choose another name."), name.text));
    return {name.text, index(parts[0]), index(parts[4]), parts[1].text == u"<=", parts[3].text == u"<="};
}

} // namespace stonestep
