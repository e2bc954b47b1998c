#pragma once

#include "base/cell.h"

#include <QString>

#include <compare>
#include <optional>

namespace stonestep {

/// A sum of values that stays exact past 64 bits, as a player's score may where the lead does not.
class ExactSum
{
public:
    constexpr ExactSum(Value value = 0) : ExactSum(value / kBase, value % kBase) {}

    friend constexpr auto operator<=>(ExactSum, ExactSum) = default;
    friend constexpr ExactSum operator+(ExactSum one, ExactSum other)
    {
        return {one.m_high + other.m_high, one.m_low + other.m_low};
    }
    friend constexpr ExactSum operator-(ExactSum one, ExactSum other)
    {
        return {one.m_high - other.m_high, one.m_low - other.m_low};
    }
    constexpr ExactSum &operator+=(ExactSum other) { return *this = *this + other; }

    constexpr ExactSum magnitude() const { return m_high < 0 ? ExactSum() - *this : *this; }
    /// Nothing if it is past 64 bits.
    std::optional<Value> toValue() const;
    /// With a true minus sign.
    QString text() const;
    /// In parentheses if negative, to stand after an operator.
    QString operand() const { return m_high < 0 ? u'(' + text() + u')' : text(); }

private:
    static constexpr int kDigits = 18;
    static constexpr Value kBase = 1'000'000'000'000'000'000;

    /// `low` is within one base of its range.
    constexpr ExactSum(Value high, Value low)
        : m_high(high + (low + kBase) / kBase - 1), m_low((low + kBase) % kBase)
    {
    }

    Value m_high;
    Value m_low; ///< From 0 up to the base.
};

/// For say().
inline QString asText(ExactSum sum)
{
    return sum.text();
}

} // namespace stonestep
