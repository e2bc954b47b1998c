#pragma once

#include "dp/arithmetic.h"
#include "dp/magnitude.h"
#include "dp/strips/node.h"

// The nodes that combine the values of others. Both sides of a condition are worked out for every cell.

namespace stonestep {

/// Terms that are added up in one pass, straight into whatever takes their sum.
template <typename T>
class SumNode final : public StripNode<T>
{
public:
    void add(std::unique_ptr<StripNode<T>> term, bool isSubtracted)
    {
        if (m_terms.size() == Addends<T>::kMost) {
            auto earlier = std::make_unique<SumNode>();
            earlier->m_terms = std::exchange(m_terms, {});
            m_terms.emplace_back(std::move(earlier), false);
        }
        m_terms.emplace_back(std::move(term), isSubtracted);
    }

    void foldInto(Fold fold, T *soFar, const T *mask, const CellStrip &strip)
    {
        Addends<T> addends;
        for (const auto &[term, isSubtracted] : m_terms)
            addends.add(term->values(strip), isSubtracted);
        foldSum(fold, soFar, addends, mask, strip.blocks());
    }

    const T *values(const CellStrip &strip) override
    {
        if (m_terms.size() == 1 && !m_terms.front().second)
            return m_terms.front().first->values(strip);
        foldInto(Fold::Replace, this->m_values.data(), nullptr, strip);
        return this->m_values.data();
    }

private:
    std::vector<std::pair<std::unique_ptr<StripNode<T>>, bool>> m_terms;
};

/// A value inside a loop that does not depend on the loop's variable. It is worked out before the first
/// round.
template <typename T>
class LiftedNode final : public StripNode<T>
{
public:
    explicit LiftedNode(std::unique_ptr<StripNode<T>> inner) : m_inner(std::move(inner)) {}

    void refresh(const CellStrip &strip) { m_latest = m_inner->values(strip); }
    const T *values(const CellStrip &) override { return m_latest; }

private:
    std::unique_ptr<StripNode<T>> m_inner;
    const T *m_latest = nullptr;
};

/// Where the bounds on its factors cannot rule overflow out, it looks at their real sizes, and doubts the
/// cells in which they could multiply to more than `largest` in any order.
template <typename T>
class ProductNode final : public StripNode<T>
{
public:
    /// `lifted` may be null. If not, it is the product that the first factor gives.
    ProductNode(StripNodes<T> factors, double largest, ProductNode *lifted)
        : m_factors(std::move(factors)), m_latest(m_factors.size()), m_largest(largest), m_lifted(lifted)
    {
    }

    const T *values(const CellStrip &strip) override
    {
        std::ranges::transform(m_factors, m_latest.begin(),
                               [&](const auto &each) { return each->values(strip); });
        m_heaviest = 0;
        if (m_largest != kAnyProduct)
            doubtHeavyCells(strip);
        if (m_latest.size() == 1)
            return m_latest.front();
        const auto times = [](Unsigned<T> x, Unsigned<T> y) { return x * y; };
        mapStrips(this->m_values.data(), strip.blocks(), times, m_latest[0], m_latest[1]);
        for (const T *factor : std::span(m_latest).subspan(2))
            updateStrip(this->m_values.data(), strip.blocks(), times, factor);
        return this->m_values.data();
    }

private:
    std::size_t firstOwnFactor() const { return m_lifted ? 1 : 0; }

    /// The size of the product, were its factors of 0 left out.
    double weightOf(int cell) const
    {
        double weight = m_lifted ? m_lifted->weightOf(cell) : 1;
        for (const T *factor : std::span(m_latest).subspan(firstOwnFactor()))
            weight *= std::max(1.0, std::abs(static_cast<double>(factor[cell])));
        return weight;
    }

    /// For a lifted product this is worked out once for all rounds.
    double heaviest(const CellStrip &strip)
    {
        for (int cell = m_heaviest == 0 ? 0 : strip.count; cell < strip.count; ++cell)
            m_heaviest = std::max(m_heaviest, weightOf(cell));
        return m_heaviest;
    }

    void doubtHeavyCells(const CellStrip &strip)
    {
        double bound = m_lifted ? m_lifted->heaviest(strip) : 1;
        for (std::size_t factor = firstOwnFactor(); factor < m_factors.size(); ++factor)
            bound *= m_factors[factor]->largestOf(m_latest[factor], strip);
        for (int cell = 0; bound > m_largest && cell < strip.count; ++cell) {
            if (weightOf(cell) > m_largest)
                strip.doubts->set(cell);
        }
    }

    StripNodes<T> m_factors;
    std::vector<const T *> m_latest;
    double m_largest;
    ProductNode *m_lifted;
    double m_heaviest = 0; ///< 0 until it is worked out for the latest values.
};

/// Whether a value, or two joined letters, is one of a list that is written out. One pass tries four members.
template <typename T>
class MemberNode final : public StripNode<T>
{
public:
    /// It seeks `first` × `weight` + `last`. Where there is only `last`, `first` is null.
    MemberNode(std::unique_ptr<StripNode<T>> first, Value weight, std::unique_ptr<StripNode<T>> last,
               const Row &members)
        : m_first(std::move(first)), m_last(std::move(last)),
          m_weight(m_first ? static_cast<Bits>(weight) : 0)
    {
        for (std::size_t index = 0; index < members.size(); ++index) {
            if (index % 4 == 0)
                m_fours.emplace_back().fill(static_cast<Bits>(members[index]));
            m_fours.back().at(index % 4) = static_cast<Bits>(members[index]);
        }
    }

    const T *values(const CellStrip &strip) override
    {
        const T *const last = m_last->values(strip);
        const T *const first = m_first ? m_first->values(strip) : last;
        for (const Four &four : m_fours) {
            const auto isAmong = [four, weight = m_weight](Bits x, Bits y) {
                const Bits sought = x * weight + y;
                return T{sought == four[0]} | T{sought == four[1]} | T{sought == four[2]} |
                       T{sought == four[3]};
            };
            if (&four == &m_fours.front())
                mapStrips(this->m_values.data(), strip.blocks(), isAmong, first, last);
            else
                updateStrip(
                    this->m_values.data(), strip.blocks(),
                    [isAmong](T found, Bits x, Bits y) { return found | isAmong(x, y); }, first, last);
        }
        return this->m_values.data();
    }

private:
    using Bits = Unsigned<T>;
    using Four = std::array<Bits, 4>;

    std::unique_ptr<StripNode<T>> m_first;
    std::unique_ptr<StripNode<T>> m_last;
    Bits m_weight;
    std::vector<Four> m_fours;
};

template <typename T>
class OperatorNode final : public StripNode<T>
{
public:
    /// `weight` is what the left side of Op::JoinLetters is multiplied by.
    OperatorNode(Op op, StripNodes<T> operands, Value weight = 0)
        : m_op(op), m_operands(std::move(operands)), m_weight(static_cast<Unsigned<T>>(weight))
    {
    }

    const T *values(const CellStrip &strip) override
    {
        using Bits = Unsigned<T>;
        T *const out = this->m_values.data();
        const auto operand = [&](int index) { return m_operands[index]->values(strip); };
        const auto map = [&](auto operation, const auto *...strips) {
            mapStrips(out, strip.blocks(), operation, strips...);
        };
        const T *const left = operand(0);
        switch (m_op) {
        case Op::Not: map([](T x) { return x == 0; }, left); break;
        case Op::Abs:
            map([](T x) { return x < 0 ? Bits{0} - static_cast<Bits>(x) : static_cast<Bits>(x); }, left);
            break;
        case Op::JoinLetters:
            map([weight = m_weight](Bits x, Bits y) { return x * weight + y; }, left, operand(1));
            break;
        case Op::And: map([](T x, T y) { return x != 0 ? y : x; }, left, operand(1)); break;
        case Op::Or: map([](T x, T y) { return x != 0 ? x : y; }, left, operand(1)); break;
        case Op::Conditional:
            map([](T x, T holds, T y) { return holds != 0 ? x : y; }, left, operand(1), operand(2));
            break;
        case Op::In: findAmongTheRest(left, strip); break;
        case Op::Divide:
        case Op::Remainder: divide(left, operand(1), strip); break;
        default: withComparison(m_op, [&](auto compare) { map(compare, left, operand(1)); });
        }
        return out;
    }

private:
    void findAmongTheRest(const T *wanted, const CellStrip &strip)
    {
        this->m_values.fill(strip, 0);
        for (std::size_t member = 1; member < m_operands.size(); member += 2) {
            const T *const first = m_operands[member]->values(strip);
            const T *const second =
                member + 1 < m_operands.size() ? m_operands[member + 1]->values(strip) : first;
            updateStrip(
                this->m_values.data(), strip.blocks(),
                [](T found, T x, T y, T z) { return found | T{x == y} | T{x == z}; }, wanted, first, second);
        }
    }

    void divide(const T *dividends, const T *divisors, const CellStrip &strip)
    {
        for (int cell = 0; cell < strip.count; ++cell) {
            const T dividend = dividends[cell];
            const T divisor = divisors[cell];
            if (divisor == 0 || dividend == std::numeric_limits<T>::min())
                strip.doubts->set(cell);
            else
                this->m_values[cell] =
                    m_op == Op::Divide ? floorQuotient(dividend, divisor) : floorRemainder(dividend, divisor);
        }
    }

    Op m_op;
    StripNodes<T> m_operands;
    Unsigned<T> m_weight;
};

} // namespace stonestep
