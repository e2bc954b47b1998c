#pragma once

#include "narration/explanation.h"
#include "painting/canvas.h"

namespace stonestep {

/// A recurrence set as in a book: its cases behind a brace, with the one in use marked.
class RecurrenceBlock
{
public:
    RecurrenceBlock(const Typeset &typeset, const Style &style, double width);

    double height() const { return m_height; }
    void paint(const Canvas &canvas, QPointF topLeft) const;

private:
    struct Line {
        QPointF left;
        Pieces pieces;
        Font type;
    };

    double lineHeight() const { return m_type.pixels * 1.36; }
    void addCase(const Typeset::Case &line);
    void addWrapped(const Pieces &pieces, double left);

    Style m_style;
    Font m_type;
    double m_width;
    double m_caseLeft = 0;
    double m_height = 0;
    std::vector<Line> m_lines;
    QRectF m_brace;
    QRectF m_inUse;
};

} // namespace stonestep
