#include "code/survey.h"

#include "dp/evaluator.h"

namespace stonestep {
namespace {

/// Lengths up to this one are looked at one by one.
constexpr int kShortLengths = 24;

bool alwaysReads(const Expression &expression)
{
    const auto reads = [](const Tree &tree) { return alwaysReads(*tree); };
    const auto valueReads = [&](const Argument &argument) { return reads(argument.value); };
    const auto surelyReads = [&](const Argument &each) {
        return !each.loop && !each.condition && valueReads(each);
    };
    switch (expression.op) {
    case Op::Read: return true;
    case Op::Conditional: return reads(expression.operands[1]);
    case Op::In:
    case Op::And:
    case Op::Or: return reads(expression.operands[0]);
    case Op::Min:
    case Op::Max:
    case Op::Sum:
        return std::ranges::any_of(expression.arguments, surelyReads) ||
               (expression.op != Op::Sum && std::ranges::all_of(expression.arguments, valueReads));
    default: return std::ranges::any_of(expression.operands, reads);
    }
}

/// The first and the last value of a loop's variable.
std::array<Value, 2> endsOf(const Loop *loop, const Evaluator &evaluator)
{
    if (!loop)
        return {};
    return {evaluator.value(*loop->low) + (loop->includesLow ? 0 : 1),
            evaluator.value(*loop->high) - (loop->includesHigh ? 0 : 1)};
}

} // namespace

Survey::Survey(const Instance &instance) : m_instance(instance), m_baseLength(instance.baseLength())
{
    const std::vector<Case> &cases = instance.recurrence().cases;
    std::vector<int> shortest(cases.size(), kShortLengths + 1);
    int firstReading = 0;
    for (int length = kShortLengths; length > 0; --length) {
        for (const Case *line : casesFor(instance, {length, length})) {
            shortest[line - cases.data()] = length;
            if (mayRead(line))
                firstReading = length;
        }
    }
    if (m_baseLength == instance.size())
        m_baseLength = std::max(m_baseLength, firstReading - 1);

    for (std::size_t index = 0; index < cases.size(); ++index) {
        visit(*cases[index].value, regionFrom(shortest[index]));
        // A condition is also tested for the cells that go on to later cases.
        if (cases[index].condition)
            visit(*cases[index].condition, regionFrom(std::ranges::min(std::span(shortest).subspan(index))));
    }
    visit(*instance.recurrence().answer, {{Cell()}});
    m_columnsPerItem = std::max(slopeOfN(*instance.recurrence().answer, nullptr), Value{0});

    for (const Case *line : m_shortestRead > 0 ? Cases() : casesFor(instance, {m_shortestRead, 0})) {
        if (line->condition)
            visit(*line->condition, {});
        if (alwaysReads(*line->value))
            continue;
        m_emptyCases.push_back(line);
        visit(*line->value, {});
    }
}

bool Survey::areAllZero(const Cases &cases)
{
    return std::ranges::all_of(
        cases, [](const Case *line) { return line->value->op == Op::Number && line->value->number == 0; });
}

bool Survey::needsGuard(const Expression &lookup) const
{
    if (lookup.op == Op::RangeSum)
        return m_mayBeOutside.contains(&lookup);
    return guardsReads() && (areAllZero(m_emptyCases) ? m_mayBeOutside : m_mayBeEmpty).contains(&lookup);
}

Survey::Region Survey::regionFrom(int length) const
{
    const int size = std::max(m_instance.size(), length + 1);
    return {{{0, length - 1}, {size - length, size - 1}, {0, size - 1}}, size - m_instance.size()};
}

void Survey::visit(const Expression &expression, Region region)
{
    if (!expression.uses.testAnyFlags(Use::Table | Use::Sums))
        return;
    if (expression.op == Op::Read || expression.op == Op::RangeSum)
        check(expression, region);
    for (const Tree &operand : expression.operands)
        visit(*operand, region);
    const Loop *const outer = region.loop;
    for (const Argument &argument : expression.arguments) {
        region.loop = argument.loop ? &*argument.loop : outer;
        visit(*argument.value, region);
        if (argument.condition)
            visit(*argument.condition, region);
    }
}

/// Indices are sums of i, j and k, so they have their extremes at the corners.
void Survey::check(const Expression &lookup, const Region &region)
{
    const bool isRead = lookup.op == Op::Read;
    const Value first = isRead ? std::min(m_instance.shape().indexOf(0), Value{0}) : lookup.number;
    const Value end = region.overhang + (isRead ? m_instance.shape().indexOf(0) + m_instance.size()
                                                : first + std::ssize(m_instance.row()));
    // The prefix sums have room for an empty range just past either end.
    const Value margin = isRead ? 0 : 1;
    Value shortest = 1;
    bool isOutside = false;
    const QString failure = failureOf([&] {
        for (const Cell corner : region.corners) {
            const Evaluator evaluator(m_instance, corner);
            for (const Value k : endsOf(region.loop, evaluator)) {
                const Value from = evaluator.value(lookup.operand(0), k);
                const Value to = evaluator.value(lookup.operand(1), k);
                shortest = std::min(shortest, to - from + 1);
                isOutside |= std::min(from, to + margin) < first || std::max(from - margin, to) >= end;
            }
        }
    });
    if (region.corners.empty() && isRead) // An empty interval reads nothing.
        return;
    if (region.corners.empty() || !failure.isEmpty())
        shortest = -kFarLength;
    if (shortest > 0)
        return;
    m_mayBeEmpty << &lookup;
    isOutside |= shortest <= -kFarLength || (!isRead && shortest < 0);
    if (isOutside)
        m_mayBeOutside << &lookup;
    if (isRead) {
        m_readsOutsideTable |= isOutside;
        m_shortestRead = static_cast<int>(std::clamp<Value>(shortest, -kFarLength, m_shortestRead));
    }
}

/// For what reads the table, the steepest of the last indices that it reads.
Value Survey::slopeOfN(const Expression &expression, const Loop *loop) const
{
    const auto of = [&](int operand) { return slopeOfN(expression.operand(operand), loop); };
    if (expression.op == Op::Read)
        return of(1);
    if (expression.readsTable()) {
        Value steepest = 0;
        for (const Tree &operand : expression.operands)
            steepest = std::max(steepest, operand->readsTable() ? slopeOfN(*operand, loop) : 0);
        for (const Argument &each : expression.arguments)
            steepest = std::max(steepest, each.value->readsTable()
                                              ? slopeOfN(*each.value, each.loop ? &*each.loop : loop)
                                              : 0);
        return steepest;
    }
    switch (expression.op) {
    case Op::Named: return expression.text == u"n" ? 1 : of(0);
    case Op::K: return loop ? slopeOfN(*loop->high, nullptr) : 0;
    case Op::Row:
    case Op::Prefix: return 1;
    case Op::Length:
    case Op::Sorted: return of(0);
    case Op::Concatenate:
    case Op::Add: return of(0) + of(1);
    case Op::Subtract: return of(0) - of(1);
    case Op::Multiply: return std::min(expression.operand(0).number, Value{4}) * of(1);
    default: return 0;
    }
}

} // namespace stonestep
