#pragma once

#include "figures/figure.h"

namespace stonestep {

/// The board's explanation, set as large as its style allows and as small as its area needs.
class ExplanationFigure final : public Figure
{
public:
    ExplanationFigure(const Board &board, const Style &style, const QRectF &area);

    double height() const { return m_bottom - m_area.top(); }
    void paint(const Canvas &canvas) const override;

private:
    void layOut();
    void addParagraph(const QString &text, Font type, const QColor &colour, double left, double right);
    void addHeadline();
    void addCard(const Card &card);
    void addCardTitle(const Card &card, double left, double right);

    std::vector<std::function<void(const Canvas &)>> m_strokes;
    double m_bottom = 0;
};

} // namespace stonestep
