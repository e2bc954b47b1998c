#pragma once

#include "boards/board.h"
#include "checking/finding.h"
#include "painting/canvas.h"

namespace stonestep {

/// What a check found: the verdict, the row, the learner's table beside the right one, and why they differ.
class FindingFigure
{
public:
    /// The finding outlives it.
    FindingFigure(const Finding &finding, const Style &style, const QRectF &area)
        : m_finding(finding), m_style(style), m_area(area)
    {
    }

    void paint(const Canvas &canvas) const;

private:
    Board theirBoard() const;
    Explanation reasons() const;
    void paintTables(const Canvas &canvas, const QRectF &area) const;

    const Finding &m_finding;
    Style m_style;
    QRectF m_area;
};

} // namespace stonestep
