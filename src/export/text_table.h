#pragma once

#include "problems/board.h"

namespace stonestep {

/// The board's filled cells as text. `ending` is csv, tsv, md or tex. Throws InputError if the table is too
/// large for the format to be of use.
QString tableAsText(const Board &board, const QString &ending);

/// The endings that files may have.
QStringList textEndings();

} // namespace stonestep
