#pragma once

#include "problems/run.h"

#include <QRandomGenerator>

// Answers worked out from the problems' rules alone, by trying everything. None of it uses a recurrence.

namespace stonestep {

Value bruteForce(const Problem &problem, const Row &row);
/// The answer for the items of one cell.
Value bruteForce(const Problem &problem, const Row &row, Cell cell);

/// With negative values and ties, where the problem allows them.
Row awkwardRow(const Problem &problem, int size, QRandomGenerator &generator);
/// Every problem under every method and fill order, on its default row.
QList<Setup> everySetup();
QByteArray nameOf(const Setup &setup);

} // namespace stonestep
