#pragma once

#include "io/rows/row_findings.h"

namespace stonestep::rows {

/// Reads a row that has no brackets around it: one line, a wrapped line or a column. The text must have a
/// number. Throws InputError.
void readPlainRow(Tokens tokens, Findings &findings);

} // namespace stonestep::rows
