#pragma once

#include "export/sheets/sheet_content.h"

namespace stonestep {

/// As few pages of that size as it takes. No question is split between two.
QList<Picture> pagesOf(const SheetContent &content, QSizeF page);
/// The list of answers that a key opens with.
QList<Picture> pagesOf(const QList<KeyLine> &key, const QString &title, QSizeF page);

} // namespace stonestep
