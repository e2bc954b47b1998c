#include "dp/magnitude.h"

#include <cmath>

namespace stonestep {
namespace {

double largestOf(const Row &values)
{
    double largest = 0;
    for (const Value value : values)
        largest = std::max(largest, std::abs(static_cast<double>(value)));
    return largest;
}

} // namespace

Magnitudes::Magnitudes(const Instance &instance)
    : m_instance(instance), m_ofPrefix(largestOf(instance.prefix()))
{
    for (int list = 0; list < std::ssize(instance.recurrence().lists); ++list)
        m_ofLists.push_back(largestOf(instance.list(list)));
    // An empty interval is not stored, and reads nothing.
    for (const Case &line : instance.recurrence().cases) {
        if (line.length.value_or(0) <= 0 && line.options.empty())
            m_ofEmptyCells = std::max(m_ofEmptyCells, of(*line.value, 0));
    }
}

double Magnitudes::peak(double largestCell, double largestProduct)
{
    m_ofProducts = largestProduct;
    m_ofCells = std::max(largestCell, m_ofEmptyCells);
    m_peak = m_ofCells;
    for (const Case &line : m_instance.recurrence().cases) {
        if (line.condition)
            of(*line.condition, 0);
        of(*line.value, 0);
    }
    return m_peak;
}

double Magnitudes::of(const Expression &expression, double k)
{
    const double bound = boundOf(expression, k);
    m_peak = std::max(m_peak, bound);
    return bound;
}

double Magnitudes::boundOf(const Expression &expression, double k)
{
    if (isAggregate(expression.op))
        return ofAggregate(expression, k);
    double largest = 0;
    double sum = 0;
    double product = 1;
    double last = 0;
    for (const Tree &operand : expression.operands) {
        const double bound =
            operand->isList && expression.op != Op::In && !expression.isList ? 0 : of(*operand, k);
        largest = std::max(largest, bound);
        sum += bound;
        last = bound;
        product *= std::max(bound, 1.0);
    }
    if (expression.letters > 0)
        return std::pow(static_cast<double>(m_instance.radix()), expression.letters);
    switch (expression.op) {
    case Op::Number: return static_cast<double>(expression.number);
    case Op::I:
    case Op::J:
        return std::abs(static_cast<double>(m_instance.shape().indexOf(0))) + 2.0 * m_instance.size() + 2;
    case Op::K: return k;
    case Op::Length: return static_cast<double>(m_instance.list(expression.list).size());
    case Op::Item: return m_ofLists[expression.list];
    case Op::RangeSum: return 2 * m_ofPrefix;
    case Op::Read: return m_ofCells;
    case Op::Add:
    case Op::Subtract: return sum;
    case Op::Multiply: return expression.slopes ? product : std::min(product, m_ofProducts);
    case Op::Remainder: return last;
    default:
        return isComparison(expression.op) || expression.op == Op::In || expression.op == Op::Not ? 1
                                                                                                  : largest;
    }
}

double Magnitudes::ofAggregate(const Expression &expression, double k)
{
    double bound = 0;
    for (const Argument &argument : expression.arguments) {
        const double ownK =
            argument.loop ? std::max(of(*argument.loop->low, k), of(*argument.loop->high, k)) + 1 : k;
        if (argument.condition)
            of(*argument.condition, ownK);
        const double value = of(*argument.value, ownK);
        const double rounds = argument.loop ? std::min<double>(2 * ownK, kLongestLoop) : 1;
        bound = expression.op == Op::Sum ? bound + rounds * value : std::max(bound, value);
    }
    return bound;
}

} // namespace stonestep
