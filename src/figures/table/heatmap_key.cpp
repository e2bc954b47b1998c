// What HeatmapFigure sets beside its cells to explain them: the legend, the caption and the magnifier.
#include "figures/table/heatmap_figure.h"

namespace stonestep {

void HeatmapFigure::paintLegend(const Canvas &canvas) const
{
    if (m_legendWidth == 0)
        return;
    const double unit = m_headerType.pixels;
    const QRectF view = m_grid.viewport();
    const QRectF bar = canvas.snapped(
        m_holdsLegend
            ? QRectF(view.left() + 0.4 * unit, view.center().y(), 0.85 * unit, view.height() / 2 - 2)
            : QRectF(view.right() + 0.8 * unit, view.top() + 2, 0.85 * unit, view.height() - 4));
    // In stripes, each reaching under the next: a gradient would double the size of a PDF.
    const int stripes = canvas.isVector() ? 48 : std::max(2, qRound(bar.height() * canvas.scale() / 3));
    const double radius = unit / 4;
    const Shading whole(table(), theme(), m_look); // With the shades that numbered cells pass over.
    const QRectF middle = bar.adjusted(0, radius, 0, -radius);
    canvas.box({bar.topLeft(), QSizeF(bar.width(), 3 * radius)}, radius, whole.ramp(1));
    canvas.box({bar.bottomLeft() - QPointF(0, 3 * radius), bar.bottomRight()}, radius, whole.ramp(0));
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const double top = std::floor(middle.top() + middle.height() * stripe / stripes);
        const double bottom = std::min(top + std::ceil(middle.height() / stripes) + 1, middle.bottom());
        canvas.fill({QPointF(bar.left(), top), QPointF(bar.right(), bottom)},
                    whole.ramp(1 - stripe / (stripes - 1.0)));
    }
    // The largest value is often the answer, which must wait for its step.
    for (const Shading::Tick &tick : m_shading.ticks(table().isFilled({0, table().size() - 1}))) {
        const double y = std::max(std::min(bar.bottom() - tick.place * bar.height(), bar.bottom() - unit / 2),
                                  bar.top() + unit / 2);
        const bool isCrowded =
            tick.place > 0 && tick.place < 1 && std::min(y - bar.top(), bar.bottom() - y) < 1.5 * unit;
        if (!isCrowded)
            canvas.text({bar.right() + 0.4 * unit, y}, Qt::AlignLeft, tick.label, m_headerType,
                        theme().mutedText);
    }
}

/// Sets the caption in the empty lower triangle, if it fits there.
void HeatmapFigure::paintCaption(const Canvas &canvas) const
{
    const QRectF view = m_grid.viewport();
    const double unit = m_headerType.pixels;
    const double padding = 0.4 * unit;
    for (int lineCount = 1; lineCount <= 5; ++lineCount) {
        const double top = view.bottom() - lineCount * unit * Canvas::kLineSpacing - padding;
        const double width =
            std::floor((top - view.top()) / m_grid.cellSize().height()) * m_grid.cellSize().width() -
            4 * padding;
        if (width < 7 * unit)
            return;
        const QStringList lines = m_headerType.wrapped(m_shading.caption(), width);
        if (lines.isEmpty() || lines.size() > lineCount)
            continue;
        // The box keeps the words apart from the label of their row.
        double widest = 0;
        for (const QString &line : lines)
            widest = std::max(widest, m_headerType.widthOf(line.trimmed()));
        const double height = static_cast<double>(lines.size()) * unit * Canvas::kLineSpacing + padding;
        const QRectF box(view.left() + padding, view.bottom() - height - 1, widest + 2.6 * padding, height);
        canvas.box(box, padding, mix(theme().card, theme().faint, 0.7));
        canvas.paragraph(box.topLeft() + QPointF(1.3, 0.5) * padding, lines, m_headerType, theme().mutedText);
        return;
    }
}

void HeatmapFigure::addMagnifier()
{
    const QRectF view = m_grid.viewport();
    const double unit = m_headerType.pixels;
    QRectF frame(view.left() + 0.5 * unit, view.top() + 0.55 * view.height(),
                 0.52 * view.width() - 0.5 * unit, 0.45 * view.height());
    // A small table in a wide pane has more room beside it than in its empty half.
    const QRectF beside(m_area.left(), view.top(),
                        std::min(view.left() - m_area.left() - 3.5 * unit, 20 * unit),
                        std::min(view.height(), 11 * unit));
    if (frame.height() < 8 * unit && beside.width() > frame.width())
        frame = beside;
    const QRectF room =
        inset(frame, 0.4 * unit)
            .adjusted(m_headerType.bold().widthOf(number(table().indexOf(table().size()))) + 0.5 * unit,
                      1.3 * unit, 0, 0);
    // As many cells as leave room for their numbers, with the current one in the top right corner but one.
    const QSizeF least(std::max(3.2 * unit, m_style.font().bold().widthOf(m_widestText) + 0.8 * unit),
                       2 * unit);
    const int columns = std::min(4, static_cast<int>(room.width() / least.width()));
    const int rows = std::min(4, static_cast<int>(room.height() / least.height()));
    if (!m_board.cell || std::min(columns, rows) < 2 || table().size() < 8)
        return;
    const QPoint corner(m_board.cell->j - (columns > 2 ? columns - 2 : 1),
                        m_board.cell->i - (rows > 2 ? 1 : 0));
    m_magnifier.reset(
        new HeatmapFigure(*this, frame, Grid::closeUp(table().size(), room, {corner, QSize(columns, rows)})));
}

HeatmapFigure::HeatmapFigure(const HeatmapFigure &whole, const QRectF &frame, const Grid &closeUp)
    : Figure(whole.m_board, whole.m_style, frame), m_look(whole.m_look), m_shading(whole.m_shading),
      m_widestText(whole.m_widestText), m_grid(closeUp), m_headerType(whole.m_headerType),
      m_namesIndices(false)
{
    m_shading.suitNumbers();
}

void HeatmapFigure::paintAsMagnifier(const Canvas &canvas) const
{
    canvas.box(m_area, m_style.text / 2, theme().card,
               QPen(theme().mutedText, std::max(1.0, m_style.text / 12)));
    paintTable(canvas);
    paintHeaders(canvas);
}

} // namespace stonestep
