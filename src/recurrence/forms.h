#pragma once

#include "recurrence/recurrence.h"

// The forms of recurrence that something may be said of on every row, and for every solution.

namespace stonestep {

/// Each of two options takes one end of the row itself, and subtracts the cell that is left.
bool isGameOfEnds(const Recurrence &recurrence);

/// Whether every cell is what one option gains plus the cells that it reads, each taken once. Any solution is
/// then worth the sum of its gains.
bool addsUpItsParts(const Recurrence &recurrence);

/// The most terms of one option that read the table.
int mostPartsOf(const Recurrence &recurrence);

} // namespace stonestep
