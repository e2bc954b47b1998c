#pragma once

#include "export/sheets/sheet_content.h"

namespace stonestep {

/// Text for the body of a LaTeX document. It needs no package and defines nothing.
QString latexOf(const SheetContent &content);

} // namespace stonestep
