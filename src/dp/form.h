#pragma once

#include "base/cell.h"

#include <array>

namespace stonestep {

enum class Shape {
    Ends,  ///< Two options: 0 drops the left item, 1 the right. Each reads the cell that is left.
    Split, ///< Option m cuts after item i + m, and reads both parts.
};

/// How often a cell asks the prefix sums for the sum of a range.
enum class Lookups { None, PerCell, PerOption };

/// The one or two cells that an option reads.
struct Reads {
    std::array<Cell, 2> cells;
    int count = 0;

    constexpr const Cell *begin() const { return cells.data(); }
    constexpr const Cell *end() const { return cells.data() + count; }
};

/// The part of a recurrence that holds for every row, and so fixes the steps of a run.
struct Form {
    Shape shape = Shape::Ends;
    Lookups lookups = Lookups::None;

    constexpr bool usesPrefixSums() const { return lookups != Lookups::None; }

    /// For a length of 2 or more.
    constexpr int optionCount(int length) const { return shape == Shape::Ends ? 2 : length - 1; }

    constexpr Reads reads(Cell cell, int option) const
    {
        if (shape == Shape::Ends)
            return {{Cell{cell.i + 1 - option, cell.j - option}, Cell{}}, 1};
        return {{Cell{cell.i, cell.i + option}, Cell{cell.i + option + 1, cell.j}}, 2};
    }

    /// Moves in a whole solution: every item is taken, or every gap is closed.
    constexpr int moveCount(int size) const { return shape == Shape::Ends ? size : size - 1; }

    friend constexpr bool operator==(Form, Form) = default;
};

/// The item that an option of Shape::Ends takes.
constexpr int takenItem(Cell cell, int option)
{
    return option == 0 ? cell.i : cell.j;
}

} // namespace stonestep
