#pragma once

#include "dp/table.h"

#include <vector>

namespace stonestep {

/// Means of blocks of cells, for drawing a table smaller than its cells. Neighbouring diagonals of a
/// game alternate between high and low, so picking one cell per block would draw stripes that are not there.
///
/// Blocks form a smaller triangle. With blocks of side b, its cell (I, J) averages the b diagonals from
/// (J - I) × b on, over the b rows from I × b on.
class Overview
{
public:
    explicit Overview(int tableSize);

    /// Call after each diagonal is filled, while it is still in the cache.
    void add(const Table &table, int length);

    /// The means of `first` and the blocks that follow it down its diagonal. `side` is a power of two.
    void means(const Table &table, int side, Cell first, std::span<float> out) const;

    static int blockCount(int tableSize, int side) { return (tableSize + side - 1) / side; }

private:
    std::vector<Triangle<float>> m_levels; ///< Sides 4, 8, 16…; none for a table that is quick to average.
};

} // namespace stonestep
