#pragma once

#include "io/rows/row_findings.h"

namespace stonestep::rows {

/// Whether the line ends in a number and one comma or semicolon, as if the list went on below.
bool isWrapped(Tokens line);

/// Reads the values of lines that are one row: a line, a wrapped line, a column, or counts and then a line.
/// Returns how many lines hold counts, which the caller must check. Lines that had bullets or line numbers
/// (`isMarked`) hold none. Throws InputError for a table.
std::size_t readShape(Lines lines, bool isMarked, Findings &findings);

} // namespace stonestep::rows
