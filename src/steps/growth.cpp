#include "steps/growth.h"

#include "dp/cases.h"
#include "dp/evaluator.h"

#include <cmath>

namespace stonestep {
namespace {

constexpr int kCountedLengths = 64;

/// Whether the cells of one diagonal may differ in the lengths that they read, k growing by `slopeOfK`.
bool readsUnevenly(const Expression &expression, Value slopeOfK = 1)
{
    if (!expression.readsTable())
        return false;
    const auto stepOf = [&](const Tree &index) {
        return index->slopes.value_or(Slopes()).alongDiagonal(slopeOfK);
    };
    if (expression.op == Op::Read)
        return stepOf(expression.operands[0]) != 1 || stepOf(expression.operands[1]) != 1;
    const auto isUneven = [&](const Argument &argument) {
        const Value slope = argument.loop ? stepOf(argument.loop->low) : slopeOfK;
        return hasUnevenLoop(argument) || readsUnevenly(*argument.value, slope) ||
               (argument.condition && (argument.condition->uses.testFlag(Use::Data) ||
                                       !isSameAlongDiagonal(*argument.condition, slope)));
    };
    return expression.op == Op::Conditional || expression.op == Op::And || expression.op == Op::Or ||
           std::ranges::any_of(expression.arguments, isUneven) ||
           std::ranges::any_of(expression.operands,
                               [&](const Tree &operand) { return readsUnevenly(*operand, slopeOfK); });
}

} // namespace

int sizeLimit(const Recurrence &recurrence, Method method)
{
    if (method == Method::Recursive)
        return recurrence.hasLoop() ? 20 : 30;
    if (method == Method::Memoized)
        return recurrence.hasLoop() ? 200 : 1000;
    return rowLimitOf(recurrence);
}

Growth::Growth(const Instance &instance) : m_degree(degreeOf(instance))
{
    const Recurrence &recurrence = instance.recurrence();
    m_hasExactCalls =
        recurrence.answer->op == Op::Read && std::ranges::none_of(recurrence.cases, [](const Case &line) {
            return readsUnevenly(*line.value) || (line.condition && line.condition->readsTable());
        });
    for (int length = 1; length <= kCountedLengths; ++length) {
        const CellWork work = workOfCell(instance, {length, length});
        m_rounds.push_back(work.passes);
        m_hasExactRounds = m_hasExactRounds && work.hasExactPasses;
        // Lengths past this row's table may be ones that the recurrence cannot take.
        m_plainCalls.push_back(1);
        m_reads.push_back(0);
        if (work.operations <= cellLimitOf(instance))
            countCalls(instance, length);
    }
    // With one loop inside another the rounds do not grow by a steady amount, so they are all counted.
    for (int length = kCountedLengths + 1; m_degree > 3 && length <= 2 * instance.size(); ++length)
        m_rounds.push_back(workOfCell(instance, {length, length}).passes);
}

void Growth::countCalls(const Instance &instance, int length)
{
    const Evaluator evaluator(instance, Cell{0, length - 1});
    const Cases cases = casesFor(instance, {length, length});
    const bool hasShorterWork = std::ranges::max(m_reads) > 0;
    m_hasExactCalls = m_hasExactCalls && cases.size() <= 1;
    for (const Case *line : cases) {
        double calls = 1;
        double reads = 0;
        bool dropsFirst = false;
        bool dropsLast = false;
        try {
            evaluator.forEachRead(*line->value, 0, Follow::Possible, [&](Cell read) {
                calls += m_plainCalls[std::clamp(read.length(), 0, length - 1)];
                ++reads;
                dropsFirst = dropsFirst || read == Cell{1, length - 1};
                dropsLast = dropsLast || read == Cell{0, length - 2};
            });
        } catch (const RecurrenceError &) {
            m_hasExactCalls = m_hasExactCalls && length > instance.size();
        }
        // Only these two reads make sure that memoization comes to every cell that has work to do.
        m_hasExactCalls = m_hasExactCalls && (!hasShorterWork || (dropsFirst && dropsLast));
        m_plainCalls.back() = std::max(m_plainCalls.back(), calls);
        m_reads.back() = std::max(m_reads.back(), reads);
    }
}

double Growth::base() const
{
    return std::sqrt(m_plainCalls.back() / m_plainCalls[kCountedLengths - 2]);
}

/// Past the counted lengths, odd and even ones each go on growing by their last difference.
double Growth::sumOverCells(const std::vector<double> &byLength, int size)
{
    const int counted = static_cast<int>(byLength.size()) - 1;
    double sum = 0;
    for (int length = 1; length <= std::min(size, counted); ++length)
        sum += byLength[length] * (size - length + 1);
    for (const int last : {counted - 1, counted}) {
        // The sum over t = 1..m of (value + t × rise) × (cells − 2t).
        const double m = std::floor(std::max(0, size - last) / 2.0);
        const double value = byLength[last];
        const double rise = std::max(0.0, value - byLength[last - 2]);
        const double cells = size - last + 1;
        sum += m * value * cells + (rise * cells - 2 * value) * m * (m + 1) / 2 -
               rise * m * (m + 1) * (2 * m + 1) / 3;
    }
    return sum;
}

double Growth::work(Method method, int size) const
{
    if (method == Method::Recursive)
        return size <= kCountedLengths ? m_plainCalls[size] : std::pow(10, digits(method, size));
    return method == Method::Memoized ? 1 + sumOverCells(m_reads, size) : sumOverCells(m_rounds, size);
}

double Growth::digits(Method method, int size) const
{
    if (method != Method::Recursive || size <= kCountedLengths)
        return std::log10(std::max(1.0, work(method, size)));
    const double atLast = std::log10(m_plainCalls.back());
    // Without repeats, it makes no more calls than memoization does.
    return base() < 1.1 ? atLast + std::log10(static_cast<double>(size) / kCountedLengths)
                        : atLast + (size - kCountedLengths) * std::log10(base());
}

} // namespace stonestep
