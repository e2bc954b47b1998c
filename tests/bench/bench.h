#pragma once

#include "problems/run.h"

namespace stonestep {

/// The median time of some runs, in milliseconds.
double timeOf(int runs, const std::function<void()> &work);
double medianOf(std::vector<double> times);
/// Ends the benchmark if the program fails.
QString outputOf(const QString &program, const QStringList &arguments);
/// A new row on every call, with values up to 1,000 where the problem lets them repeat.
Row freshRow(const Problem &problem, int size);
void report(const QString &what, const QString &figures, bool meetsTarget);
QString rounded(double value);

void benchSolver();
void benchChecking();
void benchHomework();
void benchFrames();
void benchProcesses();

} // namespace stonestep
