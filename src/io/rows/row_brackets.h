#pragma once

#include "io/rows/row_findings.h"

namespace stonestep::rows {

/// Reads a row that is written as a list in brackets. Returns false if the text has no such list.
/// Throws InputError.
bool readBracketedRow(Tokens tokens, Findings &findings);

} // namespace stonestep::rows
