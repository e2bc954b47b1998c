#pragma once

#include "boards/board.h"

namespace stonestep {

/// The board's filled cells as text, with the table of choices beside them if that is asked for and may be
/// seen. `ending` is csv, tsv, md or tex. Throws InputError if the table is too
/// large for the format to be of use.
QString tableAsText(const Board &board, const QString &ending, bool showsChoices = false);

/// The endings that files may have.
QStringList textEndings();

} // namespace stonestep
