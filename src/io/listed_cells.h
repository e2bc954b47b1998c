#pragma once

#include "io/table_reader.h"

namespace stonestep::tables {

/// For a text that names each cell: a printed memo, or lines such as dp[0][1] = 9. Empty for any other text.
/// Throws InputError if the cells fit no table of that size.
QList<TableReading> listedReadingsOf(const QString &text, int size);

} // namespace stonestep::tables
