#include "recurrence/tree.h"

#include <algorithm>

namespace stonestep {
namespace {

/// Keeps the arithmetic on slopes, and on the numbers that plus() folds, far from overflow.
constexpr Value kLargestFactor = 1'000'000;

Slopes scaled(Slopes slopes, Value factor)
{
    return {slopes.i * factor, slopes.j * factor, slopes.k * factor};
}

std::optional<Slopes> slopesOfProduct(const Expression &factor, Slopes slopes)
{
    const Value steepest = std::max({std::abs(slopes.i), std::abs(slopes.j), std::abs(slopes.k), Value{1}});
    if (factor.op != Op::Number || factor.number > kLargestFactor / steepest)
        return std::nullopt;
    return scaled(slopes, factor.number);
}

std::optional<Slopes> slopesOf(const Expression &node)
{
    if (node.isList || node.letters > 0 || node.uses.testAnyFlags(Use::Data | Use::Table))
        return std::nullopt;
    if (!node.uses.testAnyFlags(Use::Cell | Use::Loop))
        return Slopes();
    if (node.op == Op::I || node.op == Op::J || node.op == Op::K)
        return Slopes{node.op == Op::I ? 1 : 0, node.op == Op::J ? 1 : 0, node.op == Op::K ? 1 : 0};
    if (node.operands.empty())
        return std::nullopt;
    const std::optional<Slopes> left = node.operands.front()->slopes;
    const std::optional<Slopes> right = node.operands.back()->slopes;
    if (!left || !right)
        return std::nullopt;
    switch (node.op) {
    case Op::Named: return left;
    case Op::Negate: return scaled(*left, -1);
    case Op::Add: return Slopes{left->i + right->i, left->j + right->j, left->k + right->k};
    case Op::Subtract: return Slopes{left->i - right->i, left->j - right->j, left->k - right->k};
    case Op::Multiply:
        return *left == Slopes() ? slopesOfProduct(node.operand(0).unnamed(), *right)
                                 : slopesOfProduct(node.operand(1).unnamed(), *left);
    default: return std::nullopt;
    }
}

Uses usesOf(const Argument &argument)
{
    Uses uses = argument.value->uses | (argument.condition ? argument.condition->uses : Uses());
    if (!argument.loop)
        return uses;
    return uses.setFlag(Use::Loop, false) | Use::OwnLoop | argument.loop->low->uses |
           argument.loop->high->uses;
}

int lettersOf(const Expression &node)
{
    switch (node.op) {
    case Op::Letters: return static_cast<int>(node.text.size());
    case Op::JoinLetters: return node.operand(0).letters + node.operand(1).letters;
    case Op::Named:
    case Op::Item:
    case Op::List:
    case Op::Concatenate:
    case Op::Sorted:
    case Op::Conditional: return node.operands.empty() ? 0 : node.operand(0).letters;
    default: return node.op == Op::Row ? node.letters : 0;
    }
}

void addTerms(const Expression &expression, bool isSubtracted, std::vector<Term> &terms)
{
    const Expression &inner = expression.unnamed();
    // An index such as j - i + 1 reads as one number.
    if (inner.slopes || (inner.op != Op::Add && inner.op != Op::Subtract && inner.op != Op::Negate)) {
        terms.push_back({&expression, isSubtracted});
        return;
    }
    if (inner.op != Op::Negate)
        addTerms(inner.operand(0), isSubtracted, terms);
    addTerms(*inner.operands.back(), isSubtracted != (inner.op != Op::Add), terms);
}

/// Either may be null, which stands for a condition that always holds.
Tree both(const Tree &one, const Tree &other)
{
    return one && other ? make({Op::And, one->place, {one, other}}) : one ? one : other;
}

/// Whether an argument gives any value. Null if it always does.
Tree givesAValue(const Argument &argument)
{
    if (!argument.loop)
        return argument.condition;
    const Loop &loop = *argument.loop;
    if (!argument.condition)
        return make({loop.includesLow && loop.includesHigh ? Op::AtMost : Op::Less,
                     loop.low->place,
                     {plus(loop.low, loop.includesLow || loop.includesHigh ? 0 : 1), loop.high}});
    const Tree count = make({.op = Op::Sum, .arguments = {{numberTree(1), argument.condition, loop}}});
    return make({Op::Greater, loop.low->place, {count, numberTree(0)}});
}

/// Whether a min or a max has anything to choose from. Null if it always has.
Tree hasAChoice(const Expression &choice)
{
    Tree any;
    for (const Argument &argument : choice.arguments) {
        const Tree gives = givesAValue(argument);
        if (!gives)
            return nullptr;
        any = any ? make({Op::Or, choice.place, {any, gives}}) : gives;
    }
    return any;
}

/// A min of nothing would be ∞ and a max −∞, so an option that it makes the worst of all is left out.
Tree conditionOf(const Argument &argument, Op goal)
{
    Tree condition = argument.filter;
    const std::vector<Term> terms = goal == Op::Sum ? std::vector<Term>() : termsOf(*argument.value);
    for (const Term &term : terms) {
        const Expression &inner = term.value->unnamed();
        const bool isChoice = inner.op == Op::Min || inner.op == Op::Max;
        if (isChoice && (inner.op == goal) != term.isSubtracted && (terms.size() == 1 || inner.readsTable()))
            condition = both(condition, hasAChoice(inner));
    }
    return condition;
}

} // namespace

std::vector<const Expression *> Expression::parts() const
{
    std::vector<const Expression *> found;
    found.reserve(operands.size());
    for (const Tree &each : operands)
        found.push_back(each.get());
    for (const Argument &argument : arguments) {
        if (argument.loop)
            found.insert(found.end(), {argument.loop->low.get(), argument.loop->high.get()});
        if (argument.condition)
            found.push_back(argument.condition.get());
        found.push_back(argument.value.get());
    }
    return found;
}

Tree make(Expression expression)
{
    for (Argument &argument : expression.arguments)
        argument.condition = conditionOf(argument, expression.op);
    expression.size = 1;
    for (const Expression *part : expression.parts())
        expression.size += part->size;
    expression.uses = factsOf(expression.op).uses | (expression.isPrefixSum() ? Use::Sums : Uses());
    for (const Tree &operand : expression.operands) {
        if (expression.op != Op::Length)
            expression.uses |= operand->uses;
    }
    for (const Argument &argument : expression.arguments)
        expression.uses |= usesOf(argument);
    expression.isList = expression.op == Op::Named ? expression.operand(0).isList
                                                   : factsOf(expression.op).kind == OpKind::List;
    expression.letters = lettersOf(expression);
    expression.slopes = slopesOf(expression);
    return std::make_shared<const Expression>(std::move(expression));
}

Tree numberTree(Value value, Place place)
{
    const Tree size = make({.place = place, .number = std::abs(value)});
    return value < 0 ? make({Op::Negate, place, {size}}) : size;
}

Tree plus(const Tree &tree, Value amount)
{
    const auto isSmallNumber = [](const Expression &node) {
        return node.op == Op::Number && node.number < kLargestFactor;
    };
    if (amount == 0)
        return tree;
    if (isSmallNumber(*tree))
        return numberTree(tree->number + amount, tree->place);
    if ((tree->op == Op::Add || tree->op == Op::Subtract) && isSmallNumber(tree->operand(1)))
        return plus(tree->operands[0], amount + (tree->op == Op::Add ? 1 : -1) * tree->operand(1).number);
    return make({amount > 0 ? Op::Add : Op::Subtract,
                 tree->place,
                 {tree, numberTree(std::abs(amount), tree->place)}});
}

bool isSameTree(const Expression &one, const Expression &other, bool iIsJ)
{
    const auto opOf = [&](const Expression &node) { return iIsJ && node.op == Op::J ? Op::I : node.op; };
    if (opOf(one) != opOf(other) || one.size != other.size || one.number != other.number)
        return false;
    // The row is the same under any of its names, and a name stands for one thing.
    if (one.op == Op::Row || one.op == Op::Named)
        return one.op == Op::Row || one.text == other.text;
    const auto shapeOf = [](const Argument &each) {
        return std::tuple(each.condition != nullptr, each.loop.has_value(),
                          each.loop && each.loop->includesLow, each.loop && each.loop->includesHigh);
    };
    return one.text == other.text &&
           std::ranges::equal(one.arguments, other.arguments, {}, shapeOf, shapeOf) &&
           std::ranges::equal(one.parts(), other.parts(),
                              [&](const Expression *left, const Expression *right) {
                                  return isSameTree(*left, *right, iIsJ);
                              });
}

double mostOperationsOf(const Expression &expression, double rounds)
{
    if (!expression.uses.testFlag(Use::OwnLoop))
        return static_cast<double>(expression.size);
    const auto of = [&](const Tree &part) { return part ? mostOperationsOf(*part, rounds) : 0; };
    double operations = 1;
    for (const Tree &operand : expression.operands)
        operations += of(operand);
    for (const Argument &each : expression.arguments) {
        const double round = of(each.value) + of(each.condition);
        operations += each.loop ? of(each.loop->low) + of(each.loop->high) + rounds * round : round;
    }
    return operations;
}

std::vector<Term> termsOf(const Expression &expression)
{
    std::vector<Term> terms;
    addTerms(expression, false, terms);
    return terms;
}

bool isSameAlongDiagonal(const Expression &expression, Value slopeOfK)
{
    if (expression.readsTable())
        return false;
    if (!expression.uses.testAnyFlags(Use::Cell | Use::Loop))
        return true;
    if (expression.slopes)
        return expression.slopes->alongDiagonal(slopeOfK) == 0;
    if (isComparison(expression.op)) {
        const std::optional<Slopes> left = expression.operand(0).slopes;
        const std::optional<Slopes> right = expression.operand(1).slopes;
        if (left && right)
            return left->alongDiagonal(slopeOfK) == right->alongDiagonal(slopeOfK);
    }
    return !expression.operands.empty() && std::ranges::all_of(expression.operands, [&](const Tree &operand) {
        return isSameAlongDiagonal(*operand, slopeOfK);
    });
}

bool hasUnevenLoop(const Argument &argument)
{
    const auto stepOf = [](const Tree &end) { return end->slopes.value_or(Slopes()).alongDiagonal(); };
    return argument.loop && stepOf(argument.loop->low) != stepOf(argument.loop->high);
}

} // namespace stonestep
