// What HeatmapFigure draws over its cells: the stack, the path, the current cell and its reads.

#include "figures/heatmap_figure.h"

namespace stonestep {

constexpr double kLeastArrowRadius = 6.5;

void HeatmapFigure::paintStack(const Canvas &canvas) const
{
    const QRect visible = m_grid.visibleCells();
    for (const Cell cell : m_board.step.callers) {
        if (!visible.contains(cell.j, cell.i))
            continue;
        const QRectF face = faceOf(cell);
        if (!drawsEachCell()) {
            canvas.fill(around(face.center(), std::max(1.5, face.height() / 2)), theme().mutedText);
            continue;
        }
        const bool isEmpty = !m_board.isFilled(cell);
        canvas.box(inset(face, 0.75), cornerRadius(), isEmpty ? theme().highlight : QColor(),
                   QPen(theme().text, 1.5, Qt::DotLine));
        if (isEmpty && face.height() > m_headerType.pixels)
            canvas.label(face, "…", m_headerType, theme().text);
    }
}

std::vector<Move> HeatmapFigure::paintPath(const Canvas &canvas) const
{
    std::vector<Move> arrows;
    const bool showsBest = m_look.showsBestPath && !m_board.hidesBestMoves && m_board.moves.empty();
    const QRect visible = m_grid.visibleCells();
    const double width = std::clamp(m_grid.cellSize().height() / 16, 1.5, m_style.text / 5);
    // The arrows of reads point the other way, and the two would be mixed up.
    const bool hasArrows = problem().isGame() && m_grid.cellSize().height() > 3 * m_style.least &&
                           std::ranges::none_of(m_board.marks, &OptionMark::showsReads);
    QPointF lastDot;
    for (const Move move : showsBest ? solution().bestLine() : m_board.moves) {
        if (!visible.contains(move.cell.j, move.cell.i))
            continue;
        const QRectF face = faceOf(move.cell);
        const bool isTooClose = !drawsEachCell() && (face.center() - lastDot).manhattanLength() < 2;
        if (isTooClose || (showsBest && !m_board.isFilled(move.cell)))
            continue;
        if (!drawsEachCell()) {
            lastDot = face.center();
            canvas.fill(around(lastDot, std::max(1.5, face.height() / 2)),
                        m_look.showsBestMoves ? theme().text : theme().second);
            continue;
        }
        canvas.box(inset(face, width), cornerRadius(), {}, QPen(theme().card, width));
        canvas.box(inset(face, width / 4), cornerRadius(), {}, QPen(theme().text, width * 0.7));
        if (hasArrows && !move.cell.isBase())
            arrows.push_back(move);
    }
    return arrows;
}

void HeatmapFigure::paintMarks(const Canvas &canvas) const
{
    if (!m_board.cell)
        return;
    const Cell current = *m_board.cell;
    const auto forEachRead = [&](const std::function<void(Cell, Tone)> &paintRead) {
        for (const OptionMark &mark : m_board.marks) {
            if (!mark.showsReads)
                continue;
            for (const Cell read : solution().form().reads(current, mark.option))
                paintRead(read, mark.tone);
        }
    };
    forEachRead([&](Cell read, Tone tone) {
        paintOutline(canvas, read, tone);
        if (drawsEachCell() && !m_board.isFilled(read) && readsUnfilled(solution().filling(), current, read))
            canvas.label(faceOf(read), "?", Font{static_cast<int>(faceOf(read).height() * 0.6), true},
                         theme().bad);
    });
    paintOutline(canvas, current, Tone::Plain);
    if (m_board.marks.size() <= 2)
        forEachRead([&](Cell read, Tone tone) { paintArrow(canvas, read, current, tone); });
}

void HeatmapFigure::paintOutline(const Canvas &canvas, Cell cell, Tone tone) const
{
    if (!m_grid.visibleCells().contains(cell.j, cell.i))
        return;
    const double width = std::clamp(m_grid.cellSize().height() / 14, 2.0, std::max(2.0, m_style.text / 5));
    // A cell too small to outline gets a ring around it.
    const double ring = m_style.text * (tone == Tone::Plain ? 0.55 : 0.3);
    const QRectF rect = drawsEachCell() ? faceOf(cell) : around(faceOf(cell).center(), ring);
    const double radius = drawsEachCell() ? cornerRadius() : ring;
    // The halo keeps the line visible on any heat.
    canvas.box(inset(rect, width / 4), radius, {}, QPen(theme().card, width * 1.7));
    canvas.box(rect, radius, {}, theme().pen(tone, width));
}

void HeatmapFigure::paintArrow(const Canvas &canvas, Cell from, Cell to, Tone tone) const
{
    const QSizeF cell = m_grid.cellSize();
    if (cell.height() < 1.4 * kLeastArrowRadius * 2)
        return;
    const bool isAlongRow = from.i == to.i;
    const int distance = isAlongRow ? to.j - from.j : to.i - from.i;
    const QPointF direction = (isAlongRow ? QPointF(1, 0) : QPointF(0, 1)) * (distance > 0 ? 1 : -1);
    const QPointF toEdge = direction * (isAlongRow ? cell.width() : cell.height()) / 2;
    const double radius =
        std::clamp(cell.height() / 5, kLeastArrowRadius, std::max(kLeastArrowRadius, 0.8 * m_style.text));
    const QPointF across = isAlongRow ? QPointF(0, cell.height()) : QPointF(cell.width(), 0);
    QPointF tip = m_grid.rectOf(to).center() - toEdge;

    if (std::abs(distance) == 1) {
        // In a tight cell, the middle of its edge is too close to the number.
        const double numberWidth = 0.25 * cell.height() * static_cast<double>(m_shading.widestText().size());
        if (isAlongRow ? cell.width() - numberWidth < 2.2 * radius : cell.height() < 3 * m_style.text)
            tip += across * (isAlongRow ? -0.36 : 0.36);
        canvas.box(around(tip, radius), radius, theme().colour(tone), QPen(theme().card, radius / 7));
        canvas.arrow(tip - direction * radius * 0.52, tip + direction * radius * 0.52,
                     QPen(theme().card, radius / 6.5, Qt::SolidLine, Qt::RoundCap));
        return;
    }
    // A long arrow runs in the gutter between the cells that it passes.
    const QPointF aside = across * (tone == Tone::Second ? 0.5 : -0.5);
    const QRectF bounds = inset(m_grid.viewport(), -cell.width());
    const auto bounded = [&](QPointF point) {
        return QPointF(std::clamp(point.x(), bounds.left(), bounds.right()),
                       std::clamp(point.y(), bounds.top(), bounds.bottom()));
    };
    const QPointF tail = bounded(m_grid.rectOf(from).center() + aside);
    tip = bounded(tip + toEdge * 0.6 + aside);

    canvas.arrow(tail, tip, theme().pen(tone, radius / 4.5));
}

} // namespace stonestep
