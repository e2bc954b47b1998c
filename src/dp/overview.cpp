#include "dp/overview.h"

#include "platform/vectorised.h"

#include <algorithm>

namespace stonestep {
namespace {

constexpr int kFinestSide = 4;
constexpr int kLargestWithoutLevels = 1024;
constexpr int kSmallestLevel = 128;

template <typename T>
STONESTEP_VECTORISED void average(const Diagonals<T> &source, int side, Cell first, std::span<float> out)
{
    const int firstRow = first.i * side;
    const int firstLength = (first.j - first.i) * side + 1;
    const int lastLength = std::min(firstLength + side - 1, source.size());
    const int rows = static_cast<int>(out.size()) * side;
    const auto rowsOf = [&](int length) {
        return std::clamp(source.size() - length + 1 - firstRow, 0, rows);
    };

    std::vector<float> sums(rows);
    for (int length = firstLength; length <= lastLength; ++length) {
        const T *cells = source.diagonal(length).data();
        const int count = rowsOf(length);
        for (int row = 0; row < count; ++row)
            sums[row] += static_cast<float>(cells[firstRow + row]);
    }
    for (int blocks = rows / 2; blocks >= std::ssize(out); blocks /= 2) {
        for (std::ptrdiff_t block = 0; block < blocks; ++block)
            sums[block] = sums[2 * block] + sums[2 * block + 1];
    }

    // Blocks at the table's edge hold fewer cells.
    const int wholeBlocks = lastLength - firstLength + 1 == side ? rowsOf(lastLength) / side : 0;
    const float share = 1.0F / static_cast<float>(side * side);
    for (int block = 0; block < wholeBlocks; ++block)
        out[block] = sums[block] * share;
    for (int block = wholeBlocks; block < std::ssize(out); ++block) {
        int count = 0;
        for (int length = firstLength; length <= lastLength; ++length)
            count += std::clamp(rowsOf(length) - block * side, 0, side);
        out[block] = sums[block] / static_cast<float>(count);
    }
}

void average(const Table &table, int side, Cell first, std::span<float> out)
{
    if (table.isWide())
        average(table.as<Value>(), side, first, out);
    else
        average(table.as<NarrowValue>(), side, first, out);
}

} // namespace

Overview::Overview(int tableSize)
{
    if (tableSize <= kLargestWithoutLevels)
        return;
    for (int side = kFinestSide; blockCount(tableSize, side) >= kSmallestLevel; side *= 2)
        m_levels.emplace_back(blockCount(tableSize, side));
}

void Overview::add(const Table &table, int length)
{
    for (std::size_t level = 0; level < m_levels.size(); ++level) {
        const int side = kFinestSide << level;
        if (length % side != 0 && length != table.size())
            return;
        const Cell first{0, (length - 1) / side};
        const std::span<float> out = m_levels[level].diagonal(first.length());
        if (level == 0)
            average(table, side, first, out);
        else
            average(m_levels[level - 1], 2, first, out);
    }
}

void Overview::means(const Table &table, int side, Cell first, std::span<float> out) const
{
    for (int level = static_cast<int>(m_levels.size()) - 1; level >= 0; --level) {
        if (side >= kFinestSide << level) {
            average(m_levels[level], side / (kFinestSide << level), first, out);
            return;
        }
    }
    average(table, side, first, out);
}

} // namespace stonestep
