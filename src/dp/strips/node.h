#pragma once

#include "dp/strips/kernels.h"
#include "dp/strips/strip_filler.h"

#include <bitset>

namespace stonestep {

/// Cells of a strip whose values the nodes cannot vouch for, as when an index is outside its list.
/// The Evaluator works these out instead, and so decides whether that matters.
using Doubts = std::bitset<kLongestStrip>;

/// Neighbouring cells of one diagonal, which are worked out together.
struct CellStrip {
    Cell first;
    int count = 0;
    Doubts *doubts = nullptr;
    Value k = 0; ///< For the first cell.

    int blocks() const { return (count + kBlock - 1) / kBlock; }
};

/// One value for each cell of a strip.
template <typename T>
struct alignas(64) StripBuffer : std::array<T, kLongestStrip> {
    void fill(const CellStrip &strip, T value)
    {
        mapStrips(this->data(), strip.blocks(), [value] { return value; });
    }
};

inline double sizeOf(ValueRange range)
{
    return std::max({1.0, -static_cast<double>(range.low), static_cast<double>(range.high)});
}

/// Gives an expression's value for every cell of a strip. Overflow has been ruled out beforehand.
template <typename T>
class StripNode
{
public:
    virtual ~StripNode() = default;
    /// The values stay valid until the node is asked again.
    virtual const T *values(const CellStrip &strip) = 0;
    /// At least 1, and at least as far from 0 as any of `latest`, which it has just given.
    virtual double largestOf(const T *latest, const CellStrip &strip)
    {
        return sizeOf(rangeOfStrip<T, false>(latest, nullptr, strip.count));
    }

protected:
    const T *doubtAll(const CellStrip &strip)
    {
        strip.doubts->set();
        return m_values.data();
    }

    StripBuffer<T> m_values{};
};

template <typename T>
using StripNodes = std::vector<std::unique_ptr<StripNode<T>>>;

/// An index, with its fixed part worked out.
struct StripIndex {
    Slopes slopes;
    Value atCorner = 0; ///< In the cell {0, 0}, with k = 0.
    Value step = 0;     ///< From one cell of a strip to the next.

    Value at(const CellStrip &strip) const
    {
        return atCorner + slopes.i * strip.first.i + slopes.j * strip.first.j + slopes.k * strip.k;
    }
};

} // namespace stonestep
