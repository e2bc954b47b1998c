#pragma once

#include "problems/mistakes.h"
#include "problems/run.h"

namespace stonestep {

/// The solution that the problem's greedy rule builds on this row. In a game only Alice is greedy, and Bob
/// plays his best. Nothing if there is no rule, if it fails on this row, or if the row is too long.
std::optional<Line> greedyLineOf(const Run &run);

} // namespace stonestep
