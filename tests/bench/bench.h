#pragma once

#include "problems/run.h"

namespace stonestep {

/// The median time of some runs, in milliseconds.
double timeOf(int runs, const std::function<void()> &work);
/// A new row on every call, with values up to 1,000 where the problem lets them repeat.
Row freshRow(const Problem &problem, int size);
void report(const QString &what, const QString &figures, bool meetsTarget);
QString rounded(double value);

void benchSolver();
void benchChecking();
void benchFrames();
void benchProcesses();

} // namespace stonestep
