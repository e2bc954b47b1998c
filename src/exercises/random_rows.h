#pragma once

#include "problems/problem.h"

#include <QRandomGenerator>

namespace stonestep {

/// From 0 to `count` - 1. Uses only the generator's raw output, so a seed means the same everywhere.
int randomBelow(QRandomGenerator &generator, int count);

Row randomRow(const Problem &problem, int size, QRandomGenerator &generator);

/// A short row of a game on which the first move that scores most is not a best move.
Row rowWhereGreedyFails(const Problem &game, QRandomGenerator &generator);

/// The row of the Practice exercise that a seed names.
Row exerciseRow(const Problem &problem, int seed);

} // namespace stonestep
