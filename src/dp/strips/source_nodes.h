#pragma once

#include "dp/arithmetic.h"
#include "dp/magnitude.h"
#include "dp/strips/node.h"

// The nodes that have no operands: they take their values from an index, a list or the table.

namespace stonestep {

/// For what cannot be worked out by strips.
template <typename T>
class DoubtedNode final : public StripNode<T>
{
public:
    const T *values(const CellStrip &strip) override { return this->doubtAll(strip); }
};

/// A value that is the same in every cell of a diagonal.
template <typename T>
class UniformNode final : public StripNode<T>
{
public:
    /// It may hold a product, so a value past `largest` is doubted.
    UniformNode(const Instance &instance, const Expression &expression, double largest = kAnyProduct)
        : m_instance(instance), m_expression(expression), m_largest(largest),
          m_isFixed(!expression.uses.testAnyFlags(Use::Cell | Use::Loop))
    {
    }

    /// For a comparison of these two indices, which then needs no evaluator.
    void setSides(StripIndex left, StripIndex right) { m_sides = {left, right}; }

    std::optional<Value> value(const CellStrip &strip) const
    {
        if (m_sides) {
            const Value left = m_sides->first.at(strip);
            const Value right = m_sides->second.at(strip);
            return withComparison(m_expression.op, [&](auto compare) { return Value{compare(left, right)}; });
        }
        try {
            const Value found = Evaluator(m_instance, strip.first).value(m_expression, strip.k);
            if (std::abs(static_cast<double>(found)) > m_largest)
                strip.doubts->set();
            return found;
        } catch (const RecurrenceError &) {
            strip.doubts->set();
            return std::nullopt;
        }
    }

    const T *values(const CellStrip &strip) override
    {
        if (m_isFixed && m_filled >= strip.count)
            return this->m_values.data();
        const std::optional<Value> found = value(strip);
        m_filled = strip.doubts->all() ? 0 : strip.count;
        this->m_values.fill(strip, static_cast<T>(found.value_or(0)));
        return this->m_values.data();
    }

private:
    const Instance &m_instance;
    const Expression &m_expression;
    double m_largest;
    bool m_isFixed;
    std::optional<std::pair<StripIndex, StripIndex>> m_sides;
    int m_filled = 0;
};

template <typename T>
class IndexNode final : public StripNode<T>
{
public:
    explicit IndexNode(StripIndex index) : m_index(index) {}

    const T *values(const CellStrip &strip) override
    {
        const Value first = m_index.at(strip);
        for (int cell = 0; cell < strip.count; ++cell)
            this->m_values[cell] = static_cast<T>(first + m_index.step * cell);
        return this->m_values.data();
    }

private:
    StripIndex m_index;
};

/// Items of a list. For a prefix sum, the value is 0 where the range that it bounds is empty.
template <typename T>
class ItemNode final : public StripNode<T>
{
public:
    /// `list` has a block to spare at its end, and outlives the node. `index` counts from 0.
    ItemNode(const std::vector<T> &list, StripIndex index, std::optional<StripIndex> rangeLength = {})
        : m_list(list), m_index(index),
          m_rangeLength(rangeLength.value_or(StripIndex{.slopes = {}, .atCorner = 1}))
    {
    }

    const T *values(const CellStrip &strip) override
    {
        const Value first = m_index.at(strip);
        const Value size = std::ssize(m_list) - kBlock;
        const Value length = m_rangeLength.at(strip);
        if (m_index.step == 1 && first >= 0 && first + strip.count <= size && m_rangeLength.step == 0 &&
            length > 0)
            return m_list.data() + first;
        for (int cell = 0; cell < strip.count; ++cell) {
            const Value index = first + m_index.step * cell;
            const bool isNeeded = length + m_rangeLength.step * cell > 0;
            const bool isInside = index >= 0 && index < size;
            this->m_values[cell] = isNeeded && isInside ? m_list[index] : 0;
            if (isNeeded && !isInside)
                strip.doubts->set(cell);
        }
        return this->m_values.data();
    }

    double largestOf(const T *, const CellStrip &) override
    {
        if (m_largest == 0)
            m_largest =
                sizeOf(rangeOfStrip<T, false>(m_list.data(), nullptr, static_cast<int>(m_list.size())));
        return m_largest;
    }

private:
    double m_largest = 0;
    const std::vector<T> &m_list;
    StripIndex m_index;
    StripIndex m_rangeLength;
};

/// Cells of the table that lie along a diagonal, as those that read them do.
template <typename T>
class ReadNode final : public StripNode<T>
{
public:
    struct Source {
        const Instance &instance;
        Diagonals<T> table;
        Filling filling;
        StripNode<T> &emptyCells;
    };

    ReadNode(const Source &source, StripIndex i, StripIndex j) : m_source(source), m_i(i), m_j(j) {}

    const T *values(const CellStrip &strip) override
    {
        const Value i = m_i.at(strip);
        const Value j = m_j.at(strip);
        // The bounds on overflow allow for empty intervals up to a table's width outside it.
        const Value reach = m_source.table.size();
        if (std::min(i, j) < -reach || std::max(i, j) + strip.count > 2 * reach + 2)
            return this->doubtAll(strip);
        const Cell read{static_cast<int>(i), static_cast<int>(j)};
        if (read.isEmpty()) {
            std::copy_n(m_source.emptyCells.values({read, strip.count, strip.doubts}), strip.count,
                        this->m_values.data());
            return this->m_values.data();
        }
        if (read.i < strip.first.i || read.j > strip.first.j || read == strip.first)
            return this->doubtAll(strip);
        if (!readsUnfilled(m_source.instance, m_source.filling, strip.first, read))
            return &m_source.table[read];
        this->m_values.fill(strip, 0);
        return this->m_values.data();
    }

private:
    Source m_source;
    StripIndex m_i;
    StripIndex m_j;
};

} // namespace stonestep
