// What Resolver does with literals and operators.

#include "recurrence/resolver.h"

#include "base/text.h"

#include <QScopedValueRollback>

namespace stonestep {
namespace {

using Kind = Syntax::Kind;

/// Letters are compared as one number, which has room for this many.
constexpr int kMostLetters = 3;

Op opOf(const Syntax &sign)
{
    if (sign.text == u"/")
        throw RecurrenceError(sign.place, Tr::tr("“/” would give a fraction, and cells hold whole numbers. "
                                                 "Write // to divide and round down."));
    if (sign.text.startsWith(u"is"))
        throw RecurrenceError(sign.place, Tr::tr("To compare two values, write == or !=."));
    if (sign.text == u"**" || sign.text == u"^" || sign.text == u"<<")
        throw RecurrenceError(
            sign.place,
            say(Tr::tr("“%1” is not part of the notation. Write a power as a product."), sign.text));
    for (const OpFacts &facts : kOpFacts) {
        if (facts.typed.split(u' ').contains(sign.text))
            return facts.op;
    }
    return Op::In;
}

Tree asNumber(const Tree &tree)
{
    // Square brackets around one value only hold it together.
    if (tree->op == Op::List && tree->operands.size() == 1)
        return asNumber(tree->operands.front());
    if (tree->isList)
        throw RecurrenceError(
            tree->place,
            Tr::tr("This is a whole list, where a number is needed. Take one item, as in a[i]."));
    if (tree->letters > 0)
        throw RecurrenceError(tree->place, Tr::tr("These are letters, where a number is needed. Letters can "
                                                  "be compared, joined with + and tested with “in”."));
    return tree;
}

void requireAlike(const Tree &one, const Tree &other, bool needsSameLength)
{
    if (one->letters == 0 || other->letters == 0 || one->isList || other->isList) {
        asNumber(one);
        asNumber(other);
    }
    if (needsSameLength && one->letters != other->letters)
        throw RecurrenceError(other->place, Tr::tr("Both sides need the same number of letters here."));
}

void requireShallow(qsizetype depth, Place place)
{
    if (depth > kDeepestNesting)
        throw nestingError(place);
}

Tree lettersTree(const QString &letters, Place place)
{
    return make({.op = Op::Letters, .place = place, .text = letters});
}

Tree arithmetic(Op op, const Tree &left, const Tree &right, Place place)
{
    if (op == Op::Add && left->isList && right->isList) {
        if ((left->letters > 0) != (right->letters > 0))
            throw RecurrenceError(place, Tr::tr("A list holds numbers or letters, not both."));
        return make({Op::Concatenate, place, {left, right}});
    }
    if (op == Op::Add && left->letters > 0 && right->letters > 0 && !left->isList && !right->isList) {
        if (left->letters + right->letters > kMostLetters)
            throw RecurrenceError(place, say(Tr::tr("At most %1 letters can be joined."), kMostLetters));
        return make({Op::JoinLetters, place, {left, right}});
    }
    return make({op, place, {asNumber(left), asNumber(right)}});
}

} // namespace

Resolver::Resolver(const Scope &scope, std::vector<Tree> lists)
    : m_scope(scope), m_indices(scope.indices), m_lists(std::move(lists))
{
}

void Resolver::countNodes(qsizetype count, Place place)
{
    m_nodes += count;
    if (m_nodes > kLargestTree)
        throw RecurrenceError(
            place, say(Tr::tr("With its names written out, this recurrence is past the limit of %1 parts."),
                       grouped(kLargestTree)));
}

Tree Resolver::value(const Syntax &syntax)
{
    countNodes(1 + std::ssize(syntax.parts) / 2, syntax.place);
    switch (syntax.kind) {
    case Kind::Number:
    case Kind::Letters: return literal(syntax);
    case Kind::Name: return name(syntax);
    case Kind::Prefixed: return prefixed(syntax);
    case Kind::Chain: return chain(syntax);
    case Kind::Group: return group(syntax);
    case Kind::Applied: return applied(syntax);
    case Kind::If: return conditional(syntax);
    case Kind::Unread: throw RecurrenceError(syntax.place, syntax.text);
    case Kind::Slice:
        throw RecurrenceError(syntax.place,
                              Tr::tr("A part of the row can only be added up, as in sum(a[i:j+1])."));
    default: throw RecurrenceError(syntax.place, Tr::tr("A loop goes inside min, max or sum."));
    }
}

Tree Resolver::number(const Syntax &syntax)
{
    return asNumber(value(syntax));
}

Tree Resolver::condition(const Syntax &syntax)
{
    const QScopedValueRollback inCondition(m_isInCondition, true);
    return number(syntax);
}

Tree Resolver::literal(const Syntax &syntax) const
{
    if (syntax.kind == Kind::Number) {
        const QString digits = QString(syntax.text).remove(u'_');
        bool fits = false;
        const Value value = digits.toLongLong(&fits);
        if (fits)
            return numberTree(value, syntax.place);
        throw RecurrenceError(syntax.place,
                              say(std::ranges::all_of(digits, [](QChar each) { return each.isDigit(); })
                                      ? Tr::tr("%1 is past 64 bits (about 9.2 × 10¹⁸).")
                                      : Tr::tr("“%1” is not a whole number. Write it in digits alone, and "
                                               "put * before a name that it multiplies."),
                                  syntax.text.left(30)));
    }
    const QString letters = syntax.text.mid(1).chopped(1);
    if (letters.isEmpty())
        throw RecurrenceError(syntax.place, Tr::tr("There is no letter between these quotes."));
    if (letters.size() <= kMostLetters)
        return lettersTree(letters, syntax.place);
    Expression word{.op = Op::List, .place = syntax.place, .text = letters};
    for (const QChar letter : letters)
        word.operands.push_back(lettersTree(letter, syntax.place));
    return make(std::move(word));
}

Tree Resolver::prefixed(const Syntax &syntax)
{
    requireShallow(std::ssize(syntax.parts) - 1, syntax.place);
    Tree tree = number(syntax.parts.back());
    for (auto sign = syntax.parts.rbegin() + 1; sign != syntax.parts.rend(); ++sign) {
        if (sign->text != u"+")
            tree = make({sign->text == u"-" ? Op::Negate : Op::Not, syntax.place, {tree}});
    }
    return tree;
}

Tree Resolver::chain(const Syntax &syntax)
{
    if (const Op first = opOf(syntax.parts[1]); isComparison(first) || first == Op::In)
        return comparisons(syntax);
    Tree tree = value(syntax.parts[0]);
    for (std::size_t sign = 1; sign < syntax.parts.size(); sign += 2) {
        const Op op = opOf(syntax.parts[sign]);
        tree = arithmetic(op, tree, value(syntax.parts[sign + 1]), syntax.place);
    }
    return tree;
}

/// i < k < j means i < k and k < j.
Tree Resolver::comparisons(const Syntax &syntax)
{
    Tree all;
    for (std::size_t at = 1; at < syntax.parts.size(); at += 2) {
        const Syntax &sign = syntax.parts[at];
        if (sign.text == u"=" && !m_isInCondition)
            throw RecurrenceError(sign.place, Tr::tr("A line has one “=”. To compare two values, write ==."));
        const Op op = opOf(sign);
        const Tree left = value(syntax.parts[at - 1]);
        const Tree right = value(syntax.parts[at + 1]);
        if (op != Op::In)
            requireAlike(left, right, op != Op::Equal && op != Op::Unequal);
        Tree test =
            op == Op::In ? membership(left, right, syntax.place) : make({op, syntax.place, {left, right}});
        if (sign.text.startsWith(u"not"))
            test = make({Op::Not, syntax.place, {test}});
        all = all ? make({Op::And, syntax.place, {all, test}}) : test;
    }
    return all;
}

Tree Resolver::membership(const Tree &item, const Tree &list, Place place)
{
    const Expression &members = list->unnamed();
    if (members.op != Op::List && members.op != Op::Letters)
        throw RecurrenceError(list->place,
                              Tr::tr("“in” needs a list that is written out, such as [\"AU\", \"UA\"]."));
    if (list->readsTable())
        throw RecurrenceError(
            list->place, Tr::tr("A list cannot hold cells. Compare with each of them, using == and “or”."));
    if (!members.text.isEmpty() && item->letters > members.text.size())
        throw RecurrenceError(list->place, Tr::tr("This has fewer letters than what is looked for in it."));
    Tree candidates = list;
    if (members.op == Op::Letters || (!members.text.isEmpty() && item->letters != 1)) {
        // As in Python, a word holds every run of its letters.
        Expression runs{.op = Op::List, .place = list->place};
        const int length = std::max(item->letters, 1);
        for (qsizetype first = 0; first + length <= members.text.size(); ++first)
            runs.operands.push_back(lettersTree(members.text.mid(first, length), list->place));
        candidates = make(std::move(runs));
    }
    const std::vector<Tree> &operands = candidates->unnamed().operands;
    countNodes(std::ssize(operands), place);
    requireAlike(item, operands.front(), false);
    return make({Op::In, place, {item, candidates}});
}

Tree Resolver::conditional(const Syntax &syntax)
{
    if (syntax.parts.size() < 3)
        throw RecurrenceError(syntax.place, Tr::tr("This “if” needs an “else”. Only a case, or an argument "
                                                   "of min, max or sum, can do without."));
    int depth = 0;
    for (const Syntax *rest = &syntax; rest->kind == Kind::If; rest = &rest->parts.back())
        ++depth;
    requireShallow(depth, syntax.place);
    const Tree first = value(syntax.parts[0]);
    const Tree test = condition(syntax.parts[1]);
    const Tree second = value(syntax.parts[2]);
    requireAlike(first, second, true);
    return make({Op::Conditional, syntax.place, {first, test, second}});
}

Tree Resolver::group(const Syntax &syntax)
{
    if (syntax.text == u"(" && syntax.parts.size() == 1)
        return value(syntax.parts[0]);
    if (syntax.parts.empty())
        throw RecurrenceError(syntax.place, Tr::tr("There is nothing between these brackets."));
    Expression list{Op::List, syntax.place};
    for (const Syntax &part : syntax.parts) {
        list.operands.push_back(value(part));
        requireAlike(list.operands.front(), list.operands.back(), false);
    }
    return make(std::move(list));
}

} // namespace stonestep
