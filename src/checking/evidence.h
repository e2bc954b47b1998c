#pragma once

#include "checking/finding.h"

// What a finding shows, whatever kind of work it is about.

namespace stonestep::checks {

/// "three stones"
QString countedItems(const Setup &setup);
/// "dp[0][2] = max(5 − 1, 3 − 2) = 4"
QString workingOf(const Run &run, Cell cell);
/// The same for the answer.
QString answerWorkingOf(const Run &run);
/// The two lines of Finding::working.
QStringList sideBySide(const QString &theirs, const QString &right);

/// Sets `cell` and `wrongCells` to the cells of the right table that `isWrong` picks.
void markWrongCells(Finding &finding, const std::function<bool(Cell)> &isWrong);

} // namespace stonestep::checks
