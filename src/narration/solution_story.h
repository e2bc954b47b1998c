#pragma once

#include "problems/run.h"

// A run's best solution told move by move.

namespace stonestep {

/// The solution or the line of play in sentences, with its sum. A long one leaves out its middle.
QString storyOf(const Run &run);
/// Every move, as briefly as can be; empty if the table holds no one solution.
QString movesOf(const Run &run);
/// Asks a student for those moves.
QString questionForMoves(const Problem &problem);

} // namespace stonestep
