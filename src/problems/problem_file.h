#pragma once

#include "problems/problem.h"

namespace stonestep {

constexpr int kProblemMegabytes = 1;
constexpr QStringView kProblemEnding = u"toml";

/// Whether a recurrence with slips is refused, as it is unless it was stored in a lesson.
enum class Slips { Refused, Tolerated };

/// Reads the format that docs/problems.md describes. Throws RecurrenceError, with its place in the file.
Problem readProblem(const QString &text);

/// A problem that has only a recurrence, and the plain defaults for the rest. Throws RecurrenceError.
Problem plainProblem(const QString &recurrence, const Dialect &dialect, const QString &name,
                     Slips slips = Slips::Refused);

/// The row and the rules of a problem, with a learner's recurrence in place of its own, and without the words
/// that speak of its own. Throws RecurrenceError.
Problem withRecurrence(const Problem &problem, const QString &text, int firstIndex,
                       Slips slips = Slips::Refused);
/// The same for one that has been read. `text` is empty unless it says all that the recurrence does.
Problem withRecurrence(const Problem &problem, const Recurrence &recurrence, const QString &text,
                       Slips slips = Slips::Refused);

} // namespace stonestep
