#pragma once

#include <QString>

namespace stonestep::rows {

/// With one spelling for each digit, dash, comma, quote, space and line end, and without the markup of LaTeX
/// and Markdown. A space other than U+0020 is left only where it marks thousands.
QString normalised(const QString &text);

} // namespace stonestep::rows
