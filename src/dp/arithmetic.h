#pragma once

#include "recurrence/tree.h"

// The operators whose meaning C++ does not give. The divisor is neither 0 nor, for the least value, -1.

namespace stonestep {

template <typename T>
constexpr T floorQuotient(T dividend, T divisor)
{
    return dividend / divisor - (dividend % divisor != 0 && (dividend < 0) != (divisor < 0) ? 1 : 0);
}

template <typename T>
constexpr T floorRemainder(T dividend, T divisor)
{
    const T remainder = dividend % divisor;
    return remainder != 0 && (remainder < 0) != (divisor < 0) ? remainder + divisor : remainder;
}

/// Calls `use` with the function object of a comparison.
template <typename Use>
constexpr auto withComparison(Op op, Use use)
{
    switch (op) {
    case Op::Equal: return use(std::equal_to());
    case Op::Unequal: return use(std::not_equal_to());
    case Op::Less: return use(std::less());
    case Op::AtMost: return use(std::less_equal());
    case Op::Greater: return use(std::greater());
    default: return use(std::greater_equal());
    }
}

/// For Op::Min or Op::Max.
constexpr bool isBetter(Op goal, Value candidate, Value best)
{
    return goal == Op::Max ? candidate > best : candidate < best;
}

} // namespace stonestep
