// What HeatmapFigure draws over its cells: the stack, the path, the current cell and its reads.

#include "figures/heatmap_figure.h"

#include <QHash>

namespace stonestep {
namespace {

constexpr double kLeastArrowRadius = 6.5;

bool areNeighbours(Cell one, Cell other)
{
    return std::abs(one.i - other.i) <= 1 && std::abs(one.j - other.j) <= 1;
}

} // namespace

bool HeatmapFigure::isVisible(Cell cell) const
{
    return !cell.isEmpty() && m_grid.visibleCells().contains(cell.j, cell.i);
}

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
        const bool isEmpty = !table().isFilled(cell);
        canvas.box(inset(face, 0.75), cornerRadius(), isEmpty ? theme().highlight : QColor(),
                   QPen(theme().text, 1.5, Qt::DotLine));
        if (isEmpty && face.height() > m_headerType.pixels)
            canvas.label(face, "…", m_headerType, theme().text);
    }
}

void HeatmapFigure::paintPath(const Canvas &canvas, const Drawing &path, bool skipsUnfilled) const
{
    const QRect visible = m_grid.visibleCells();
    const double width = std::clamp(m_grid.cellSize().height() / 16, 1.5, std::max(1.5, m_style.text / 5));
    QPointF lastDot;
    for (const Cell cell : path.cells) {
        if (!visible.contains(cell.j, cell.i))
            continue;
        const QRectF face = faceOf(cell);
        const bool isTooClose = !drawsEachCell() && (face.center() - lastDot).manhattanLength() < 2;
        if (isTooClose || (skipsUnfilled && !table().isFilled(cell)))
            continue;
        if (!drawsEachCell()) {
            lastDot = face.center();
            canvas.fill(around(lastDot, std::max(1.5, face.height() / 2)),
                        m_look.showsBestMoves ? theme().text : theme().second);
            continue;
        }
        canvas.box(inset(face, width), cornerRadius(), {}, QPen(theme().card, width));
        canvas.box(inset(face, width / 4), cornerRadius(), {}, QPen(theme().text, width * 0.7));
    }
}

void HeatmapFigure::paintEdges(const Canvas &canvas, const Drawing &path, bool skipsUnfilled) const
{
    // The arrows of reads point the other way, and the two would be mixed up.
    if (!m_board.marks.reads.isEmpty())
        return;
    const bool hasRoomForBadges = m_grid.cellSize().height() > 3 * m_style.least;
    for (const Drawing::Edge &edge : path.edges) {
        const bool isShown = areNeighbours(edge.from, edge.to) ? hasRoomForBadges && isVisible(edge.from) : m_grid.cellSize().height() >= 2;
        if (isShown && !edge.to.isEmpty() && (!skipsUnfilled || table().isFilled(edge.from)))
            paintArrow(canvas, edge.from, edge.to, edge.tone);
    }
}

void HeatmapFigure::paintMarks(const Canvas &canvas) const
{
    if (!m_board.cell)
        return;
    const QList<Marks::Read> &reads = m_board.marks.reads;
    for (const Marks::Read &read : reads) {
        paintOutline(canvas, read.cell, read.tone);
        if (read.isUnfilled && drawsEachCell() && !table().isFilled(read.cell))
            canvas.label(faceOf(read.cell), "?", Font{static_cast<int>(faceOf(read.cell).height() * 0.6), true},
                         theme().bad);
    }
    paintOutline(canvas, *m_board.cell, Tone::Plain);
    constexpr qsizetype kMostArrows = 4;
    const bool hasArrows = std::ranges::count(reads, QString(), &Marks::Read::tag) <= kMostArrows;
    for (const Marks::Read &read : reads) {
        if (!read.tag.isEmpty())
            paintTag(canvas, read);
        else if (hasArrows && m_grid.cellSize().height() >= 2.8 * kLeastArrowRadius)
            paintArrow(canvas, read.cell, *m_board.cell, read.tone);
    }
}

void HeatmapFigure::paintOutline(const Canvas &canvas, Cell cell, Tone tone) const
{
    if (!isVisible(cell) || (tone == Tone::Quiet && !drawsEachCell()))
        return;
    const double width = std::clamp(m_grid.cellSize().height() / 14, 2.0, std::max(2.0, m_style.text / 5)) *
                         (tone == Tone::Quiet ? 0.5 : 1);
    // A cell too small to outline gets a ring around it.
    const double ring = m_style.text * (tone == Tone::Plain ? 0.55 : 0.3);
    const QRectF rect = drawsEachCell() ? faceOf(cell) : around(faceOf(cell).center(), ring);
    const double radius = drawsEachCell() ? cornerRadius() : ring;
    // The halo keeps the line visible on any heat.
    canvas.box(inset(rect, width / 4), radius, {}, QPen(theme().card, width * 1.7));
    canvas.box(rect, radius, {}, theme().pen(tone, width));
}

/// Astride the cell's top edge, in a size that leaves its number clear.
void HeatmapFigure::paintTag(const Canvas &canvas, const Marks::Read &read) const
{
    const QRectF face = faceOf(read.cell);
    const Font type = Font{static_cast<int>(std::min<double>(face.height() * 0.3, m_style.font(0.72).pixels)), true}
                          .fitted(read.tag, face.width() * 0.8, 1);
    if (!isVisible(read.cell) || type.pixels < 8)
        return;
    const QRectF pill(face.left() + 0.2 * type.pixels, face.top() - 0.4 * type.pixels,
                      type.widthOf(read.tag) + 0.7 * type.pixels, 1.2 * type.pixels);
    canvas.box(pill, pill.height(), theme().colour(read.tone));
    canvas.text(pill.center(), Qt::AlignHCenter, read.tag, type, theme().textOn(theme().colour(read.tone)));
}

void HeatmapFigure::paintArrow(const Canvas &canvas, Cell from, Cell to, Tone tone) const
{
    const QSizeF cell = m_grid.cellSize();
    const double radius =
        std::clamp(cell.height() / 5, kLeastArrowRadius, std::max(kLeastArrowRadius, 0.8 * m_style.text));
    const QLineF way(m_grid.rectOf(from).center(), m_grid.rectOf(to).center());
    const QPointF direction = (way.p2() - way.p1()) / way.length();
    // Along a row an arrow keeps above the numbers, and along a column to their right.
    const QPointF aside = from.i == to.i   ? QPointF(0, -0.36 * cell.height())
                          : from.j == to.j ? QPointF(0.4 * cell.width(), 0)
                                           : QPointF();
    if (areNeighbours(from, to)) {
        // In a tight cell, the middle of its edge is too close to the number.
        const double numberWidth = 0.25 * cell.height() * static_cast<double>(m_widestText.size());
        const bool isTight = from.i == to.i ? cell.width() - numberWidth < 2.2 * radius : cell.height() < 3 * m_style.text;
        const QPointF centre = way.center() + (isTight ? aside : QPointF());
        canvas.box(around(centre, radius), radius, theme().colour(tone), QPen(theme().card, radius / 7));
        canvas.arrow(centre - direction * radius * 0.52, centre + direction * radius * 0.52,
                     QPen(theme().card, radius / 6.5, Qt::SolidLine, Qt::RoundCap));
        return;
    }
    const QPointF toEdge(from.j == to.j ? 0 : std::copysign(cell.width() * 0.42, direction.x()),
                         from.i == to.i ? 0 : std::copysign(cell.height() * 0.42, direction.y()));
    const QRectF bounds = inset(m_grid.viewport(), -cell.width());
    const auto bounded = [&](QPointF point) {
        return QPointF(std::clamp(point.x(), bounds.left(), bounds.right()),
                       std::clamp(point.y(), bounds.top(), bounds.bottom()));
    };
    const QPointF tail = bounded(way.p1() + toEdge + aside);
    const QPointF tip = bounded(way.p2() - toEdge * 0.7 + aside);
    const double width = std::min(radius / 4.5, cell.height() / 3);
    canvas.line({tail, tip}, QPen(theme().card, 2 * width));
    canvas.arrow(tail, tip, theme().pen(tone, width));
    canvas.box(around(tail, 1.5 * width), 1.5 * width, theme().colour(tone));
}

} // namespace stonestep
