#pragma once

#include "recurrence/reading/line.h"
#include "recurrence/reading/written.h"

namespace stonestep {

/// Whether the order of the lines matters, as it does in a program and not on a board.
bool isProgram(const Lines &lines);

/// The recurrence of a function that calls itself, or of the body of the loops that fill a table. Throws
/// RecurrenceError.
Written recurrenceOfProgram(const Lines &lines);

} // namespace stonestep
