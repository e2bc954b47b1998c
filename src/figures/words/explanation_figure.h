#pragma once

#include "figures/figure.h"
#include "figures/words/card_setter.h"

namespace stonestep {

/// The board's explanation, set as large as its style allows. Where it does not fit, it leaves out what
/// matters least before its type gets too small to read.
class ExplanationFigure final : public Figure
{
public:
    ExplanationFigure(const Board &board, const Style &style, const QRectF &area);

    double height() const { return m_column.bottom - m_area.top(); }
    /// The size of its body text.
    double textSize() const { return m_style.text; }
    std::optional<QRectF> placeOf(const NumberPlace &where) const override;
    void paint(const Canvas &canvas) const override;

private:
    struct HeadlineRow {
        QPointF left;
        QString text;
        Font type;
    };

    /// Lays it out in the largest of these sizes that fits, or else in the smallest, and then returns false.
    bool fitLargest(const Style &wanted, int smallest, int largest);
    void layOut();
    void addRecurrence(Typeset typeset);
    void addHeadline();

    bool m_hasFootnote = true;
    bool m_hasEveryCase = true;
    CardSetter::Savings m_savings;
    Column m_column;
    std::vector<HeadlineRow> m_headline;
    QList<QRectF> m_scorePlaces;
};

} // namespace stonestep
