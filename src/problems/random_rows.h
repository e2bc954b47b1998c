#pragma once

#include "problems/problem.h"

#include <QRandomGenerator>

namespace stonestep {

/// From 0 to `count` - 1. Uses only the generator's raw output, so a seed means the same everywhere.
int randomBelow(QRandomGenerator &generator, int count);

/// Of `size` items, within the problem's rules.
Row randomRow(const Problem &problem, int size, QRandomGenerator &generator);
/// How many different rows randomRow() can give, at least.
double randomRowCount(const Problem &problem, int size);

/// A short row on which the first move that gains most is not a best move; nothing if none turns up.
std::optional<Row> rowWhereGreedyFails(const SharedProblem &problem, QRandomGenerator &generator);

/// The row of the Practice exercise that a seed names. See tellingRows().
Row exerciseRow(const Problem &problem, int seed);

} // namespace stonestep
