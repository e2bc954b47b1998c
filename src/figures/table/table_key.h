#pragma once

#include "figures/table/table_layout.h"

namespace stonestep {

/// The ramp of colours with its numbers: beside the table or, if it `isInside`, in its empty lower triangle.
void paintLegend(const Canvas &canvas, const TableLayout &layout, bool isInside);
/// Says what a cell shows, in the empty lower triangle if it fits there.
void paintCaption(const Canvas &canvas, const TableLayout &layout);

} // namespace stonestep
