#pragma once

#include "problems/problem.h"

namespace stonestep {

constexpr int kProblemMegabytes = 1;
constexpr QStringView kProblemEnding = u"toml";

/// Reads the format that docs/problems.md describes. Throws RecurrenceError, with its place in the file.
Problem readProblem(const QString &text);

/// A problem that has only a recurrence, and the plain defaults for the rest. Throws RecurrenceError.
Problem plainProblem(const QString &recurrence, const Dialect &dialect, const QString &name);

/// The row and the rules of a problem, with a learner's recurrence in place of its own, and without the words
/// that speak of its own. Throws RecurrenceError.
Problem withRecurrence(const Problem &problem, const QString &recurrence, int firstIndex);

} // namespace stonestep
