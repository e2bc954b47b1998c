#pragma once

#include "checking/marking.h"

namespace stonestep {

/// Writes a CSV with a line for each file. Throws InputError if `path` is one of them, and Error if it cannot
/// be written.
void writeMarks(const QString &path, const MarkedFiles &files);

} // namespace stonestep
