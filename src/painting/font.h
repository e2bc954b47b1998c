#pragma once

#include <QColor>
#include <QFont>
#include <QGlyphRun>

namespace stonestep {

/// A stretch of a line of text, in one colour.
struct Piece {
    QString text;
    QColor colour;
};
using Pieces = QList<Piece>;

/// A size of type, in pixels: point sizes differ between images, SVG and PDF.
struct Font {
    int pixels = 15;
    bool isBold = false;
    bool isCode = false;

    friend bool operator==(Font, Font) = default;

    Font bold() const { return {pixels, true, isCode}; }
    QFont toQFont() const;
    double capHeight() const;
    /// Placed from the left end of the baseline. They may be used only on this thread.
    QList<QGlyphRun> glyphsOf(const QString &text) const;
    double widthOf(const QString &text) const;
    double widthOf(const Pieces &pieces) const;
    /// This size, or the largest smaller one at which the text fits.
    Font fitted(const QString &text, double width, int leastPixels = 7) const;

    /// Each line keeps the direction of its paragraph.
    QStringList wrapped(const QString &text, double width) const;
    QList<Pieces> wrapped(Pieces pieces, double width) const;
};

/// The text with the widest digit in place of each of its own.
QString withWidestDigits(QString text);

} // namespace stonestep
