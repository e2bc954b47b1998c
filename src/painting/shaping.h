#pragma once

#include <QTextLayout>

#include <memory>

namespace stonestep {

/// Without the characters that are not valid in XML, and with loose accents joined to their letters.
QString printable(const QString &text);

/// Whether any of the text joins, combines or runs from right to left.
bool needsShaping(QStringView text);

/// The font with shaping on. Fonts have it off, as it swaps brackets and signs for glyphs that cannot be
/// copied from a PDF.
QFont withShaping(QFont font);

/// The text on one line that starts at x = 0, in its own direction. Only the parts that need it are shaped.
std::unique_ptr<QTextLayout> lineOf(const QString &text, const QFont &font);

} // namespace stonestep
