#pragma once

#include "io/rows/row_findings.h"

namespace stonestep::rows {

/// Takes bullets or line numbers off the lines, if each has one. Returns whether it did.
bool removeMarkers(std::vector<Tokens> &lines, Findings &findings);
/// The row's first line without the label in front. A number that may belong to the label stays, and a
/// reading without it is offered.
Tokens withoutLabel(Tokens line, Findings &findings);

} // namespace stonestep::rows
