#include "io/table_layouts.h"

#include "base/text.h"

#include <array>

namespace stonestep::tables {
namespace {

/// What a line of the text holds.
enum class Lines { Rows, RowsFromDiagonal, Columns, ShortestFirst, LongestFirst };

/// Where a triangle lies in a grid.
struct Layout {
    Lines lines = Lines::Rows;
    int top = 0; ///< These two count lines and columns of padding.
    int left = 0;

    /// The line and the column.
    std::pair<int, int> placeOf(Cell cell, int size) const
    {
        switch (lines) {
        case Lines::Rows: return {top + cell.i, left + cell.j};
        case Lines::RowsFromDiagonal: return {top + cell.i, left + cell.j - cell.i};
        case Lines::Columns: return {top + cell.j, left + cell.i};
        case Lines::ShortestFirst: return {top + cell.j - cell.i, left + cell.i};
        case Lines::LongestFirst: break;
        }
        return {top + size - cell.length(), left + cell.i};
    }

    /// The columns of that line that hold cells, from the first up to the second.
    std::pair<int, int> columnsIn(int line, int size) const
    {
        const int index = line - top;
        if (index < 0 || index >= size)
            return {0, 0};
        if (lines == Lines::Rows)
            return {left + index, left + size};
        const bool grows = lines == Lines::Columns || lines == Lines::LongestFirst;
        return {left, left + (grows ? index + 1 : size - index)};
    }
};

QString wordsFor(const Layout &layout)
{
    const std::array lines{QString(), Tr::tr("with each line starting at the diagonal"),
                           Tr::tr("with a line for each column"),
                           Tr::tr("with a line for each length, the shortest first"),
                           Tr::tr("with a line for each length, the longest first")};
    QStringList parts{lines.at(static_cast<std::size_t>(layout.lines))};
    if (layout.top == 1 && layout.left == 1)
        parts << Tr::tr("with its first line and column as padding");
    else if (layout.top > 0 || layout.left > 0)
        parts << say(Tr::tr("with its first cell in line %1, column %2"), layout.top + 1, layout.left + 1);
    parts.removeAll(QString());
    return parts.join(Tr::tr(" and "));
}

/// Whether all that lies outside the triangle is empty, 0, −1, infinite, or one number that stands for that.
bool leavesOnlyFiller(const Grid &grid, const Layout &layout, int size, bool &hasMinusOne)
{
    constexpr Value kLeastInfinity = 9999;
    std::optional<Value> infinity;
    for (int line = 0; line < std::ssize(grid); ++line) {
        const auto [first, end] = layout.columnsIn(line, size);
        if (end > std::ssize(grid[line]))
            return false;
        for (int column = 0; column < std::ssize(grid[line]); ++column) {
            const Value value = column >= first && column < end ? 0 : grid[line][column].value;
            hasMinusOne = hasMinusOne || value == -1;
            if (value == 0 || value == -1)
                continue;
            if ((value > -kLeastInfinity && value < kLeastInfinity) || infinity.value_or(value) != value)
                return false;
            infinity = value;
        }
    }
    return true;
}

TableReading cellsUnder(const Grid &grid, const Layout &layout, int size)
{
    TableReading reading{.size = size, .layout = wordsFor(layout), .isShifted = layout.top != layout.left};
    if (layout.top == 1 && layout.left == 1)
        reading.firstIndex = 1;
    for (int i = 0; i < size; ++i) {
        for (int j = i; j < size; ++j) {
            const auto [line, column] = layout.placeOf({i, j}, size);
            reading.entries.push_back(grid[line][column]);
        }
    }
    return reading;
}

} // namespace

QList<TableReading> layoutsOf(const Grid &grid, int size)
{
    // Numbering from 1 moves a table down and right. Half-open and open intervals move it right.
    static constexpr std::array<std::pair<int, int>, 5> paddings{{{0, 0}, {1, 1}, {0, 1}, {0, 2}, {1, 0}}};
    QList<TableReading> readings;
    for (const auto &[top, left] : paddings) {
        for (const Lines lines : {Lines::Rows, Lines::RowsFromDiagonal, Lines::Columns, Lines::ShortestFirst,
                                  Lines::LongestFirst}) {
            const Layout layout{lines, top, left};
            bool hasMinusOne = false;
            if (top + size > std::ssize(grid) || !leavesOnlyFiller(grid, layout, size, hasMinusOne))
                continue;
            readings << cellsUnder(grid, layout, size);
            readings.last().marksWithMinusOne = hasMinusOne;
        }
    }
    return readings;
}

std::optional<TableReading> upperHalfOf(const Grid &grid, int size)
{
    const auto isFull = [&](std::span<const Entry> line) { return std::ssize(line) == size; };
    if (std::ssize(grid) != size || !std::ranges::all_of(grid, isFull))
        return std::nullopt;
    TableReading reading = cellsUnder(grid, {}, size);
    reading.layout = Tr::tr("without what stands below the diagonal");
    return reading;
}

} // namespace stonestep::tables
