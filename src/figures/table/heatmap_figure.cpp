#include "figures/table/heatmap_figure.h"

#include "base/text.h"
#include "narration/step_words.h"

namespace stonestep {
namespace {

constexpr double kLeastDrawnCell = 11;
constexpr int kMostRoundedCells = 450;

Style grownToFill(const Style &style, const QRectF &area, int size)
{
    const int cells = std::max(size, 4);
    const double fitting = std::min(area.width() / (5.8 * cells + 10), area.height() / (4 * cells + 4));
    // Larger text must not swell the labels at the cost of the cells.
    const Style fitted = style.shrunkTo(std::max(1.45 * style.least, fitting));
    return fitted.grownBy(fitting / fitted.text);
}

} // namespace

HeatmapFigure::HeatmapFigure(const Board &board, const Style &style, const QRectF &area, TableLook look,
                             Camera camera)
    : Figure(board, grownToFill(style, area, board.table.size()), area), m_look(look),
      m_shading(board.table, theme(), look), m_widestText(m_shading.widestText()),
      m_headerType(m_style.font(0.9))
{
    if (look.showsChoices && !look.showsBestMoves && table().isOpen())
        addChoices(camera);
    layOut(camera);
    if (showsNumbers())
        m_shading.suitNumbers();
    else if (m_grid.camera().zoom <= 1 && !m_holdsLegend)
        addMagnifier();
}

void HeatmapFigure::addChoices(Camera camera)
{
    QRectF second = m_area;
    const double heading = 1.6 * m_headerType.pixels;
    if (m_area.width() > 1.2 * m_area.height()) {
        m_area.setWidth(m_area.width() * 0.56);
        second.setLeft(m_area.right() + m_style.text);
    } else {
        m_area.setHeight(m_area.height() / 2);
        second.setTop(m_area.bottom());
    }
    m_area.setTop(m_area.top() + heading);
    second.setTop(second.top() + heading);
    m_choices = std::make_unique<HeatmapFigure>(
        m_board, m_style, second, TableLook{.showsBestMoves = true, .showsBestPath = m_look.showsBestPath},
        camera);
    m_choices->m_heading = table().choiceMeaning();
    m_choices->hideCaption();
    m_heading = Tr::tr("The value of each cell");
}

void HeatmapFigure::layOut(Camera camera)
{
    const int size = table().size();
    const double unit = m_headerType.pixels;
    const Font numbers = m_style.font(1.35).bold();
    const QSizeF roomy(std::max(5.8 * m_style.text, numbers.widthOf(m_widestText) + 1.4 * m_style.text),
                       4 * m_style.text);

    // Where room is short, cells that show their own numbers do without a key to their colours.
    const bool isNarrow = m_area.width() < 22 * m_style.text;
    const bool hasLegend = size > kMostClassroomItems ||
                           !(m_choices || isNarrow || (m_look.showsBestMoves && table().choosesInLoop()));
    for (const Shading::Tick &tick :
         hasLegend ? m_shading.ticks(true) + m_shading.ticks(false) : QList<Shading::Tick>())
        m_legendWidth = std::max(m_legendWidth, m_headerType.widthOf(tick.label) + 2.1 * unit);

    const QString lastIndex(number(table().indexOf(size - 1)).size(), u'0');
    const double namedWidth = m_headerType.bold().widthOf("j = " + lastIndex) + 0.5 * unit;
    m_namesIndices = (m_area.width() - m_legendWidth - namedWidth) / size >= namedWidth + 0.3 * unit;
    const double left = m_namesIndices ? namedWidth : m_headerType.bold().widthOf(lastIndex) + 1.1 * unit;
    // The ring around a tiny cell reaches past the table's edge.
    m_headerGap = m_area.height() / size < kLeastDrawnCell + 1 ? 0.5 * m_style.text : 0;
    const double top = unit * (table().isMistake() ? 2.9 : 1.4) + m_headerGap;
    // Where that lets the numbers be large enough, the legend moves into the empty lower triangle.
    const double neededWidth = size * (m_style.font(0).widthOf(m_widestText) * 1.07 + 0.25 * m_style.least);
    const double width = m_area.width() - left;
    m_holdsLegend = camera.zoom <= 1 && size >= 6 && neededWidth > width - m_legendWidth &&
                    (neededWidth < 1.2 * width || size <= kMostClassroomItems) && m_area.height() > 9 * unit;
    m_grid = Grid(size, m_area.adjusted(left, top, m_holdsLegend ? 0 : -m_legendWidth, 0), roomy, camera);
}

std::optional<Cell> HeatmapFigure::cellAt(QPointF point) const
{
    const std::optional<Cell> cell = m_grid.cellAt(point);
    if (m_magnifier && m_magnifier->m_area.contains(point))
        return m_magnifier->cellAt(point);
    return cell || !m_choices ? cell : m_choices->cellAt(point);
}

std::optional<QRectF> HeatmapFigure::placeOf(const NumberPlace &where) const
{
    if (m_magnifier && m_magnifier->isVisible(where.cell))
        return m_magnifier->placeOf(where);
    return where.kind == NumberPlace::Kind::Table && isVisible(where.cell) ? std::optional(faceOf(where.cell))
                                                                           : std::nullopt;
}

bool HeatmapFigure::drawsEachCell() const
{
    return m_grid.cellSize().height() >= kLeastDrawnCell;
}

QRectF HeatmapFigure::faceOf(Cell cell) const
{
    return inset(m_grid.rectOf(cell), std::clamp(m_grid.cellSize().height() / 30, 0.5, m_style.text / 7));
}

double HeatmapFigure::cornerRadius() const
{
    const QRect cells = m_grid.visibleCells();
    return cells.width() * cells.height() > kMostRoundedCells
               ? 0
               : std::min(m_grid.cellSize().height() / 8, m_style.text / 2);
}

CellLettering HeatmapFigure::lettering() const
{
    return {m_widestText, faceOf({}).size(), m_style,
            m_shading.showsValues() && table().size() <= kMostClassroomItems};
}

bool HeatmapFigure::showsNumbers() const
{
    return drawsEachCell() && lettering().isLegible();
}

void HeatmapFigure::paintTable(const Canvas &canvas) const
{
    const QRect viewport = inset(m_grid.viewport(), -2).toRect();
    canvas.within(m_grid.camera().zoom > 1 ? std::optional(viewport) : std::nullopt,
                  [&] { paintInside(canvas); });
}

void HeatmapFigure::paintInside(const Canvas &canvas) const
{
    if (drawsEachCell())
        paintCells(canvas);
    else
        paintBlocks(canvas);
    paintStack(canvas);
    const bool showsBest = m_look.showsBestPath && m_board.drawing.cells.empty();
    const Drawing best = showsBest ? table().bestPath() : Drawing();
    const Drawing &path = showsBest ? best : m_board.drawing;
    paintPath(canvas, path, showsBest);
    paintMarks(canvas);
    paintEdges(canvas, path, showsBest);
    if (table().formerValue && drawsEachCell() && m_shading.showsValues())
        paintFormerValues(canvas);
}

void HeatmapFigure::paint(const Canvas &canvas) const
{
    paintTable(canvas);

    paintHeaders(canvas);
    paintLegend(canvas);
    if (m_magnifier)
        m_magnifier->paintAsMagnifier(canvas);
    else if (m_showsCaption && m_grid.camera().zoom <= 1 && !m_holdsLegend)
        paintCaption(canvas);
    if (table().isMistake()) {
        const double unit = m_headerType.pixels;
        canvas.label(
            {m_area.left(), m_grid.viewport().top() - 2.9 * unit - m_headerGap, m_area.width(), 1.4 * unit},
            mistakeLabel(), m_headerType.bold(), theme().bad);
    }
    if (!m_heading.isEmpty()) {
        const double above = (table().isMistake() ? 3.9 : 2.4) * m_headerType.pixels;
        canvas.label(centredOn({m_area.center().x(), m_grid.viewport().top() - above}, {m_area.width(), 1}),
                     m_heading, m_headerType.bold(), theme().text);
    }
    if (m_choices)
        m_choices->paint(canvas);
}

QColor HeatmapFigure::colourOf(Cell cell) const
{
    const auto order = [](Cell each) { return std::pair{each.length(), each.i}; };
    const bool isWrong = std::ranges::binary_search(m_board.marks.wrong, order(cell), {}, order);
    return isWrong ? mix(theme().card, theme().bad, 0.14) : m_shading.colour(cell);
}

void HeatmapFigure::paintCells(const Canvas &canvas) const
{
    const CellLettering numbers = lettering();
    const double radius = cornerRadius();
    const QColor outline = mix(theme().border, theme().mutedText, radius > 0 ? 0.25 : 0);
    const QRect cells = m_grid.visibleCells();
    for (int i = cells.top(); i <= cells.bottom(); ++i) {
        const int filledTo = table().filledTo(i);
        for (Cell cell{i, std::max(i, cells.left())}; cell.j <= cells.right(); ++cell.j) {
            const QRectF rect = canvas.snapped(faceOf(cell));
            const bool isFilled = cell.j <= filledTo && table().isFilledIfReached(cell);
            const QColor colour = isFilled ? colourOf(cell) : outline;
            if (radius > 0 && isFilled) {
                canvas.box(rect, radius, colour);
            } else if (radius > 0) {
                canvas.box(inset(rect, 0.5), radius, {}, colour);
            } else {
                canvas.fill(rect, colour);
                if (!isFilled)
                    canvas.fill(canvas.snapped(inset(rect, 1)), theme().card);
            }
            if (isFilled && numbers.isLegible())
                numbers.paint(canvas, rect.center(), m_shading.text(cell), theme().textOn(colour));
        }
    }
}

void HeatmapFigure::paintHeader(const Canvas &canvas, Qt::Orientation side, int index, bool isCurrent) const
{
    const QRectF view = m_grid.viewport();
    const QPointF centre = m_grid.rectOf({index, index}).center();
    const double unit = m_headerType.pixels;
    const Font type = isCurrent ? m_headerType.bold() : m_headerType;
    const QColor ink = isCurrent ? theme().text : theme().mutedText;
    const auto label = [&](const char *letter) {
        return m_namesIndices ? say("%1 = %2", letter, table().indexOf(index))
                              : number(table().indexOf(index));
    };
    if (side == Qt::Horizontal && view.contains(centre.x(), view.top()))
        canvas.text({centre.x(), view.top() - 0.8 * unit - m_headerGap}, Qt::AlignHCenter, label("j"), type,
                    ink);
    if (side == Qt::Vertical && view.contains(view.left(), centre.y()))
        canvas.text({view.left() - 0.45 * unit - m_headerGap / 2, centre.y()}, Qt::AlignRight, label("i"),
                    type, ink);
}

void HeatmapFigure::paintHeaders(const Canvas &canvas) const
{
    const QRect cells = m_grid.visibleCells();
    const double unit = m_headerType.pixels;
    const double widest =
        m_headerType.bold().widthOf(number(table().indexOf(table().size() - 1))) + 0.4 * unit;
    const Cell current = m_board.cell.value_or(Cell{-1, -1});
    const auto paintSide = [&](Qt::Orientation side, int first, int last, int stressed, double pitch,
                               double room) {
        const int stride = roundStride(pitch >= room ? 1 : 1.6 * room / pitch);
        for (int index = first - static_cast<int>(table().indexOf(first) % stride); index <= last;
             index += stride) {
            if (index >= 0 && (stressed < 0 || std::abs(index - stressed) * pitch >= room))
                paintHeader(canvas, side, index, false);
        }
        if (stressed >= 0)
            paintHeader(canvas, side, stressed, true);
    };
    paintSide(Qt::Horizontal, cells.left(), cells.right(), current.j, m_grid.cellSize().width(), widest);
    paintSide(Qt::Vertical, cells.top(), cells.bottom(), current.i, m_grid.cellSize().height(), 1.1 * unit);
    if (!m_namesIndices && !m_grid.isCloseUp())
        canvas.text(m_grid.viewport().topLeft() - QPointF(widest, 0.8 * unit + m_headerGap), Qt::AlignHCenter,
                    "i \\ j", m_headerType, theme().mutedText);
}

} // namespace stonestep
