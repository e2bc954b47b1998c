#include "figures/table/table_marks.h"

#include "base/text.h"

namespace stonestep {
namespace {

constexpr double kLeastArrowRadius = 6.5;

bool areNeighbours(Cell one, Cell other)
{
    return std::abs(one.i - other.i) <= 1 && std::abs(one.j - other.j) <= 1;
}

} // namespace

void TableMarks::paint(const Canvas &canvas) const
{
    paintStack(canvas);
    const bool showsBest = m_layout.look.showsBestPath && m_board.drawing.cells.empty();
    const Drawing best = showsBest ? table().bestPath() : Drawing();
    const Drawing &path = showsBest ? best : m_board.drawing;
    paintPath(canvas, path, showsBest);
    paintMarks(canvas);
    paintEdges(canvas, path, showsBest);
    if (table().formerValue && m_layout.drawsEachCell() && m_layout.shading.showsValues())
        paintFormerValues(canvas);
}

void TableMarks::paintStack(const Canvas &canvas) const
{
    const QRect visible = m_layout.grid.visibleCells();
    for (const Cell cell : m_board.step.callers) {
        if (!visible.contains(cell.j, cell.i))
            continue;
        const QRectF face = m_layout.faceOf(cell);
        if (!m_layout.drawsEachCell()) {
            canvas.fill(around(face.center(), std::max(1.5, face.height() / 2)), theme().mutedText);
            continue;
        }
        const bool isEmpty = !table().isFilled(cell);
        canvas.box(inset(face, 0.75), m_layout.cornerRadius(), isEmpty ? theme().highlight : QColor(),
                   QPen(theme().text, 1.5, Qt::DotLine));
        if (isEmpty && face.height() > m_layout.headerType.pixels)
            canvas.label(face, "…", m_layout.headerType, theme().text);
    }
}

void TableMarks::paintPath(const Canvas &canvas, const Drawing &path, bool skipsUnfilled) const
{
    const QRect visible = m_layout.grid.visibleCells();
    const double width =
        std::clamp(m_layout.grid.cellSize().height() / 16, 1.5, std::max(1.5, m_style.text / 5));
    QList<QPointF> dots;
    for (const Cell cell : path.cells) {
        if (!visible.contains(cell.j, cell.i))
            continue;
        const QRectF face = m_layout.faceOf(cell);
        const bool isTooClose = !dots.isEmpty() && (face.center() - dots.last()).manhattanLength() < 2;
        if (isTooClose || (skipsUnfilled && !table().isFilled(cell)))
            continue;
        if (!m_layout.drawsEachCell()) {
            dots << face.center();
            continue;
        }
        canvas.box(inset(face, width), m_layout.cornerRadius(), {}, QPen(theme().card, width));
        canvas.box(inset(face, width / 4), m_layout.cornerRadius(), {}, QPen(theme().text, width * 0.7));
    }
    // In plain ink on a halo, as any colour would seem to name an option.
    const double radius = std::max(1.2, m_layout.grid.cellSize().height() * 0.4);
    for (const auto &[halo, colour] : {std::pair{1.5, theme().card}, {0.0, theme().text}}) {
        for (const QPointF dot : std::as_const(dots))
            canvas.fill(around(dot, radius + halo), colour);
    }
}

void TableMarks::paintEdges(const Canvas &canvas, const Drawing &path, bool skipsUnfilled) const
{
    // The arrows of reads point the other way, and the two would be mixed up.
    if (!m_board.marks.reads.isEmpty())
        return;
    const double height = m_layout.grid.cellSize().height();
    const bool hasBadges = !table().choosesInLoop() && height > 3 * m_style.least;
    for (const Drawing::Edge &edge : path.edges) {
        const bool isNear = areNeighbours(edge.from, edge.to);
        const bool hasRoom =
            isNear ? height > 1.6 * m_style.least && m_layout.isVisible(edge.from) : height >= 2;
        if (!hasRoom || edge.to.isEmpty() || (skipsUnfilled && !table().isFilled(edge.from)))
            continue;
        if (isNear && hasBadges)
            paintBadge(canvas, edge.from, edge.to, edge.tone);
        else
            paintArrow(canvas, edge.from, edge.to, edge.tone);
    }
}

void TableMarks::paintMarks(const Canvas &canvas) const
{
    for (const Cell cell : m_board.marks.wrong)
        paintOutline(canvas, cell, Tone::Bad);
    if (!m_board.marks.wrong.empty())
        paintTag(canvas, {m_board.marks.wrong.front(), Tone::Bad, Tr::tr("wrong")});
    if (!m_board.cell)
        return;
    const QList<Marks::Read> &reads = m_board.marks.reads;
    for (const Marks::Read &read : reads) {
        paintOutline(canvas, read.cell, read.tone);
        if (read.isUnfilled && m_layout.drawsEachCell() && !table().isFilled(read.cell))
            canvas.label(m_layout.faceOf(read.cell), "?",
                         Font{static_cast<int>(m_layout.faceOf(read.cell).height() * 0.6), true},
                         theme().bad);
    }
    paintOutline(canvas, *m_board.cell, Tone::Plain);
    constexpr qsizetype kMostArrows = 4;
    const bool hasArrows = std::ranges::count(reads, QString(), &Marks::Read::tag) <= kMostArrows &&
                           m_layout.grid.cellSize().height() >= 2.8 * kLeastArrowRadius;
    for (const Marks::Read &read : reads) {
        if (!read.tag.isEmpty())
            paintTag(canvas, read);
        else if (hasArrows && areNeighbours(read.cell, *m_board.cell))
            paintBadge(canvas, read.cell, *m_board.cell, read.tone);
        else if (hasArrows)
            paintArrow(canvas, read.cell, *m_board.cell, read.tone);
    }
}

void TableMarks::paintOutline(const Canvas &canvas, Cell cell, Tone tone) const
{
    if (!m_layout.isVisible(cell) || (tone == Tone::Quiet && !m_layout.drawsEachCell()))
        return;
    const double width =
        std::clamp(m_layout.grid.cellSize().height() / 14, 2.0, std::max(2.0, m_style.text / 5)) *
        (tone == Tone::Quiet ? 0.5 : 1);
    // A cell too small to outline gets a ring around it.
    const double ring = m_style.text * (tone == Tone::Plain ? 0.55 : 0.3);
    const QRectF rect =
        m_layout.drawsEachCell() ? m_layout.faceOf(cell) : around(m_layout.faceOf(cell).center(), ring);
    const double radius = m_layout.drawsEachCell() ? m_layout.cornerRadius() : ring;
    // The halo keeps the line visible on any heat.
    canvas.box(inset(rect, width / 4), radius, {}, QPen(theme().card, width * 1.7));
    canvas.box(rect, radius, {}, theme().pen(tone, width));
}

void TableMarks::paintFormerValues(const Canvas &canvas) const
{
    const QRect cells = m_layout.grid.visibleCells();
    for (int i = cells.top(); i <= cells.bottom(); ++i) {
        for (Cell cell{i, std::max(i, cells.left())}; cell.j <= cells.right(); ++cell.j) {
            const std::optional<Value> former =
                table().isFilled(cell) ? table().formerValue(cell) : std::nullopt;
            if (!former)
                continue;
            canvas.box(inset(m_layout.faceOf(cell), 1), m_layout.cornerRadius(), {},
                       QPen(theme().colour(Tone::Changed), 2, Qt::DotLine));
            paintTag(canvas, {cell, Tone::Changed, say(Tr::tr("was %1"), *former)});
        }
    }
}

/// Astride the cell's top edge, in a size that leaves its number clear.
void TableMarks::paintTag(const Canvas &canvas, const Marks::Read &read) const
{
    const QRectF face = m_layout.faceOf(read.cell);
    const Font type =
        Font{static_cast<int>(std::min<double>(face.height() * 0.27, m_style.font(0.72).pixels)), true}
            .fitted(read.tag, face.width() * 0.8, 1);
    if (!m_layout.isVisible(read.cell) || type.pixels < std::max(8.0, 0.6 * m_style.least))
        return;
    const QRectF pill(face.left() + 0.2 * type.pixels, face.top() - 0.25 * type.pixels,
                      type.widthOf(read.tag) + 0.7 * type.pixels, 1.15 * type.pixels);
    canvas.box(pill, pill.height(), theme().colour(read.tone));
    canvas.text(pill.center(), Qt::AlignHCenter, read.tag, type, theme().textOn(theme().colour(read.tone)));
}

double TableMarks::badgeRadius() const
{
    return std::clamp(m_layout.grid.cellSize().height() / 5, kLeastArrowRadius,
                      std::max(kLeastArrowRadius, 0.8 * m_style.text));
}

/// Along a row an arrow keeps above the numbers, and along a column to their right.
QPointF TableMarks::offsetOfArrow(Cell from, Cell to) const
{
    return from.i == to.i   ? QPointF(0, -0.32 * m_layout.grid.cellSize().height())
           : from.j == to.j ? QPointF(0.39 * m_layout.grid.cellSize().width(), 0)
                            : QPointF();
}

/// A small arrow in a disc, on the edge between two neighbours.
void TableMarks::paintBadge(const Canvas &canvas, Cell from, Cell to, Tone tone) const
{
    const QSizeF cell = m_layout.grid.cellSize();
    const double radius = badgeRadius();
    const QLineF way(m_layout.grid.rectOf(from).center(), m_layout.grid.rectOf(to).center());
    const QPointF reach = (way.p2() - way.p1()) / way.length() * radius * 0.52;
    // In a tight cell, the middle of its edge is too close to the number.
    const double numberWidth = 0.25 * cell.height() * static_cast<double>(m_layout.widestText.size());
    const bool isTight =
        from.i == to.i ? cell.width() - numberWidth < 2.2 * radius : cell.height() < 3 * m_style.text;
    const QPointF centre = way.center() + (isTight ? offsetOfArrow(from, to) : QPointF());
    canvas.box(around(centre, radius), radius, theme().colour(tone), QPen(theme().card, radius / 7));
    canvas.arrow(centre - reach, centre + reach,
                 QPen(theme().card, radius / 6.5, Qt::SolidLine, Qt::RoundCap));
}

void TableMarks::paintArrow(const Canvas &canvas, Cell from, Cell to, Tone tone) const
{
    const QSizeF cell = m_layout.grid.cellSize();
    const auto sign = [](int difference) { return std::clamp(difference, -1, 1); };
    const QPointF inward(sign(to.j - from.j) * cell.width() * 0.3, sign(to.i - from.i) * cell.height() * 0.3);
    const QRectF bounds = inset(m_layout.grid.viewport(), -cell.width());
    const auto bounded = [&](QPointF point) {
        return QPointF(std::clamp(point.x(), bounds.left(), bounds.right()),
                       std::clamp(point.y(), bounds.top(), bounds.bottom()));
    };
    const QPointF tail = bounded(m_layout.grid.rectOf(from).center() + inward + offsetOfArrow(from, to));
    const QPointF tip = bounded(m_layout.grid.rectOf(to).center() - inward + offsetOfArrow(from, to));
    const double width = std::min(badgeRadius() / 5, cell.height() / 3);
    canvas.arrow(tail, tip, QPen(theme().card, 1.7 * width));
    canvas.arrow(tail, tip, QPen(theme().colour(tone), width));
    canvas.box(around(tail, 1.5 * width), 1.5 * width, theme().colour(tone), QPen(theme().card, width / 3));
}

} // namespace stonestep
