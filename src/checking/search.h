#pragma once

#include "checking/comparison.h"
#include "checking/finding.h"
#include "checking/trial_rows.h"

namespace stonestep::checks {

/// Looks for a small row on which the work is at fault. `addTable` is then given a finding that differs and
/// has a right table, to add the learner's table and the working. Throws Pace::Stopped.
Finding searchForFault(Comparison &comparison, const Effort &effort,
                       const std::function<void(Finding &)> &addTable);

/// The values of a cell's own items.
Row subRowOf(const Setup &setup, Cell cell);
/// Whether each cell holds the problem's answer on its own items, on this row and on the problem's example.
bool cellsAreSubRows(Comparison &comparison, const Row &row);

} // namespace stonestep::checks
