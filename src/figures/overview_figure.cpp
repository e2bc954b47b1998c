#include "figures/overview_figure.h"

#include "figures/row/row_figure.h"
#include "figures/table/heatmap_figure.h"
#include "figures/words/recurrence_block.h"

namespace stonestep {

void OverviewFigure::paint(const Canvas &canvas) const
{
    const double unit = m_style.text;
    const Explanation &explanation = m_board.explanation;
    QRectF rest = m_area;
    const QString answer = say(Tr::tr("Answer: %1"), explanation.headlineText());
    const Font title = m_style.font(1.4).bold().fitted(answer, rest.width());
    rest.setTop(canvas.paragraph(rest.topLeft(), {answer}, title, theme().text) + 0.4 * unit);
    if (m_showsRecurrence && explanation.recurrence) {
        const RecurrenceBlock block(*explanation.recurrence, m_style, rest.width());
        block.paint(canvas, rest.topLeft());
        rest.setTop(std::min(rest.top() + block.height() + 0.6 * unit, rest.bottom() - 4 * unit));
    }
    const double rowHeight = std::min(RowFigure::naturalHeight(m_board) * unit, rest.height() * 0.42);
    RowFigure(m_board, m_style, {rest.topLeft(), QSizeF(rest.width(), rowHeight)}).paint(canvas);
    HeatmapFigure(m_board, m_style, rest.adjusted(0, rowHeight, 0, 0)).paint(canvas);
}

} // namespace stonestep
