#pragma once

#include "problems/problem_file.h"

namespace stonestep {

/// Of the built-in problems, in the order of the menu. The first is the default.
QStringList problemIds();
/// A built-in problem's name, without the cost of reading the rest.
QString problemName(const QString &id);
/// Throws InputError if there is none.
SharedProblem problemWithId(const QString &id);
QList<SharedProblem> problems();
/// The text of a problem file to start from: this problem under another name.
QString textOfCopy(const Problem &problem);

/// Throws InputError. A problem file is always taken in spite of its slips.
SharedProblem problemFrom(const ProblemSource &source, Slips slips = Slips::Refused);
/// Both throw InputError, naming the file.
SharedProblem readProblemFile(const QString &path);
SharedProblem readRecurrenceFile(const QString &path, int firstIndex);

} // namespace stonestep
