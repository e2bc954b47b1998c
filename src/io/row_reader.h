#pragma once

#include "dp/cell.h"

#include <QString>

namespace stonestep {

constexpr Value kValueLimit = 1'000'000'000;
constexpr int kRowMegabytes = 1;

/// Reads a row as people type, paste or save one. Where a text could mean two rows it is refused.
/// Throws InputError, naming the value at fault and its place.
Row readRow(const QString &text);
Row readRowFile(const QString &path);

} // namespace stonestep
