#pragma once

#include "io/table_reader.h"

#include <span>

namespace stonestep::tables {

/// Lines with their titles and headers taken off.
using Grid = std::vector<std::span<const Entry>>;

/// Each way to lay a triangle of that size on the grid so that only filler, such as 0 or None, is left over.
QList<TableReading> layoutsOf(const Grid &grid, int size);
/// The upper half of a square of just that size, whatever the lower half holds. Nothing for another grid.
std::optional<TableReading> upperHalfOf(const Grid &grid, int size);

} // namespace stonestep::tables
