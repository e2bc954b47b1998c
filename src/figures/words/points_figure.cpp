#include "figures/words/points_figure.h"

namespace stonestep {

PointsFigure::PointsFigure(const Board &board, const Style &style, const QRectF &area)
    : Figure(board, style, inset(area, std::min(0.6 * style.text, area.height() / 40)))
{
    constexpr double kSmallest = 8;
    m_style.text = std::clamp(m_area.width() / 30, 1.2 * style.text, 1.5 * style.text);
    while (layOut() > m_area.height() && m_style.text > kSmallest)
        m_style = m_style.shrunkTo(0.94 * m_style.text);
}

double PointsFigure::layOut()
{
    const double gap = 0.7 * m_style.text;
    double top = 0;
    m_blocks.clear();
    for (const Point &point : m_board.explanation.points) {
        Block &block = m_blocks.emplace_back(Block{top});
        const double width = m_area.width() - indent();
        if (point.recurrence) {
            top += block.recurrence.emplace(*point.recurrence, m_style, std::min(width, 40 * m_style.text))
                       .height() +
                   gap;
            continue;
        }
        block.lines = typeOf(point).wrapped(point.text, width);
        top += static_cast<double>(block.lines.size()) * typeOf(point).pixels * Canvas::kLineSpacing + gap;
    }
    return top - gap;
}

void PointsFigure::paint(const Canvas &canvas) const
{
    for (std::size_t index = 0; const Point &point : m_board.explanation.points) {
        const Block &block = m_blocks[index++];
        const QPointF top = m_area.topLeft() + QPointF(indent(), block.top);
        const double unit = m_style.text;
        if (!point.isShown)
            return;
        if (block.recurrence)
            block.recurrence->paint(canvas, top);
        else
            canvas.paragraph(top, block.lines, typeOf(point), point.isFormula ? theme().first : theme().text);
        if (!point.isFormula)
            canvas.box(around(top + QPointF(-0.75 * unit, unit * Canvas::kLineSpacing / 2), unit / 7), unit,
                       theme().mutedText);
    }
}

} // namespace stonestep
