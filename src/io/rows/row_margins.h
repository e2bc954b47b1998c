#pragma once

#include "io/rows/row_findings.h"

namespace stonestep::rows {

/// Whether the line has numbers side by side, as a row has. "March 3, 2026" has not.
bool hasRun(Tokens line);
/// Whether the line is words, with numbers only here and there among them.
bool isText(Tokens line);
/// Whether the line opens the answer in a problem statement: "Output: 6".
bool opensOutput(Tokens line);
/// Whether the tokens end by naming the row's length and giving it rightly: "n = 5".
bool endsWithCount(Tokens tokens, const Row &row);

/// Leaves out a number that has no reason to be there, if the user confirms.
void askToLeaveOut(Tokens tokens, Findings &findings);

/// These find a reason for each number above and below the row, which must have been read. They ask the user
/// about a number among words, and throw InputError for any other.
void accountForLinesAbove(Lines lines, Findings &findings);
void accountForLinesBelow(Lines lines, Findings &findings);

} // namespace stonestep::rows
