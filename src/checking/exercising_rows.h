#pragma once

#include "checking/comparison.h"

namespace stonestep::checks {

/// Short rows that exercise the problem's own recurrence: up to `rowsEach` for every situation that the
/// answer's cell was found in, and for every known mistake that one shows. They are always the same. Throws
/// Pace::Stopped.
std::vector<Row> exercisingRows(const Problem &problem, int rowsEach, const Pace &pace);

} // namespace stonestep::checks
