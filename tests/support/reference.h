#pragma once

#include "problems/catalogue.h"
#include "problems/run.h"

#include <QRandomGenerator>

// Answers worked out from the problems' rules alone, by trying everything. None of it uses a recurrence.

namespace stonestep {

Value bruteForce(const Problem &problem, const Row &row);
/// Whether each cell is the same problem on its own items. It is not where the items around it count too.
bool cellsAreSubRows(const Problem &problem);
/// The answer for the items of one cell, where cells are sub-rows.
Value bruteForce(const Problem &problem, const Row &row, Cell cell);
/// By brute force where cells are sub-rows. Elsewhere it can only be the run's own value.
Value expectedValue(const Run &run, Cell cell);

/// With negative values and ties, where the problem allows them.
Row awkwardRow(const Problem &problem, int size, QRandomGenerator &generator);
/// Every problem under every method and fill order, on its default row.
QList<Setup> everySetup();
QByteArray nameOf(const Setup &setup);
/// The text of a built-in problem's file.
QString problemFileText(const QString &id);

} // namespace stonestep
