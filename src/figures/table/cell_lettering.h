#pragma once

#include "painting/canvas.h"

namespace stonestep {

/// How the texts of a table's cells are set: all in one type, the largest at which the widest fits.
class CellLettering
{
public:
    /// If `mayBreak`, the texts are numbers, and one that would be tiny on one line goes on up to three,
    /// broken after the commas of its thousands.
    CellLettering(const QString &widest, QSizeF cell, const Style &style, bool mayBreak);

    bool isLegible() const;
    void paint(const Canvas &canvas, QPointF centre, const QString &text, const QColor &colour) const;

private:
    QStringList linesOf(const QString &number, Font type) const;

    Font m_type;
    double m_lineWidth;
    bool m_breaksNumbers = false;
};

} // namespace stonestep
