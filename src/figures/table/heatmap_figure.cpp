#include "figures/table/heatmap_figure.h"

#include "base/text.h"
#include "figures/table/table_cells.h"
#include "figures/table/table_key.h"
#include "narration/step_words.h"

namespace stonestep {
namespace {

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
    : Figure(board, grownToFill(style, area, board.table.size()), area), m_layout(board, m_style, look)
{
    if (look.showsChoices && !look.showsBestMoves && table().isOpen())
        addChoices(camera);
    layOut(camera);
    if (showsNumbers())
        m_layout.shading.suitNumbers();
    else if (m_layout.grid.camera().zoom <= 1 && !m_holdsLegend)
        m_magnifier = Magnifier::within(m_area, m_layout);
}

void HeatmapFigure::addChoices(Camera camera)
{
    QRectF second = m_area;
    const double heading = 1.6 * m_layout.headerType.pixels;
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
        m_board, m_style, second,
        TableLook{.showsBestMoves = true, .showsBestPath = m_layout.look.showsBestPath}, camera);
    m_choices->m_heading = table().choiceMeaning();
    m_choices->hideCaption();
    m_heading = Tr::tr("The value of each cell");
}

void HeatmapFigure::layOut(Camera camera)
{
    const int size = table().size();
    const double unit = m_layout.headerType.pixels;
    const Font numbers = m_style.font(1.35).bold();
    const QSizeF roomy(
        std::max(5.8 * m_style.text, numbers.widthOf(m_layout.widestText) + 1.4 * m_style.text),
        4 * m_style.text);

    // Where room is short, cells that show their own numbers do without a key to their colours.
    const bool isNarrow = m_area.width() < 22 * m_style.text;
    const bool hasLegend =
        size > TableLayout::kMostClassroomItems ||
        !(m_choices || isNarrow || (m_layout.look.showsBestMoves && table().choosesInLoop()));
    for (const Shading::Tick &tick :
         hasLegend ? m_layout.shading.ticks(true) + m_layout.shading.ticks(false) : QList<Shading::Tick>())
        m_legendWidth = std::max(m_legendWidth, m_layout.headerType.widthOf(tick.label) + 2.1 * unit);

    const QString lastIndex(number(table().indexOf(size - 1)).size(), u'0');
    const double namedWidth = m_layout.headerType.bold().widthOf("j = " + lastIndex) + 0.5 * unit;
    m_layout.namesIndices = (m_area.width() - m_legendWidth - namedWidth) / size >= namedWidth + 0.3 * unit;
    const double left =
        m_layout.namesIndices ? namedWidth : m_layout.headerType.bold().widthOf(lastIndex) + 1.1 * unit;
    // The ring around a tiny cell reaches past the table's edge.
    m_layout.headerGap = m_area.height() / size < TableLayout::kLeastDrawnCell + 1 ? 0.5 * m_style.text : 0;
    const double top = unit * (table().isMistake() ? 2.9 : 1.4) + m_layout.headerGap;
    // Where that lets the numbers be large enough, the legend moves into the empty lower triangle.
    const double neededWidth =
        size * (m_style.font(0).widthOf(m_layout.widestText) * 1.07 + 0.25 * m_style.least);
    const double width = m_area.width() - left;
    m_holdsLegend = camera.zoom <= 1 && size >= 6 && neededWidth > width - m_legendWidth &&
                    (neededWidth < 1.2 * width || size <= TableLayout::kMostClassroomItems) &&
                    m_area.height() > 9 * unit;
    m_layout.grid =
        Grid(size, m_area.adjusted(left, top, m_holdsLegend ? 0 : -m_legendWidth, 0), roomy, camera);
}

std::optional<Cell> HeatmapFigure::cellAt(QPointF point) const
{
    const std::optional<Cell> cell = m_layout.grid.cellAt(point);
    if (m_magnifier && m_magnifier->frame().contains(point))
        return m_magnifier->layout().grid.cellAt(point);
    return cell || !m_choices ? cell : m_choices->cellAt(point);
}

std::optional<QRectF> HeatmapFigure::placeOf(const NumberPlace &where) const
{
    const TableLayout &layout =
        m_magnifier && m_magnifier->layout().isVisible(where.cell) ? m_magnifier->layout() : m_layout;
    return where.kind == NumberPlace::Kind::Table && layout.isVisible(where.cell)
               ? std::optional(layout.faceOf(where.cell))
               : std::nullopt;
}

bool HeatmapFigure::showsNumbers() const
{
    return m_layout.drawsEachCell() && m_layout.lettering().isLegible();
}

void HeatmapFigure::paint(const Canvas &canvas) const
{
    TableCells(m_layout).paint(canvas);
    if (m_legendWidth > 0)
        paintLegend(canvas, m_layout, m_holdsLegend);
    if (m_magnifier)
        m_magnifier->paint(canvas);
    else if (m_showsCaption && m_layout.grid.camera().zoom <= 1 && !m_holdsLegend)
        paintCaption(canvas, m_layout);
    if (table().isMistake()) {
        const double unit = m_layout.headerType.pixels;
        canvas.label({m_area.left(), m_layout.grid.viewport().top() - 2.9 * unit - m_layout.headerGap,
                      m_area.width(), 1.4 * unit},
                     mistakeLabel(), m_layout.headerType.bold(), theme().bad);
    }
    if (!m_heading.isEmpty()) {
        const double above = (table().isMistake() ? 3.9 : 2.4) * m_layout.headerType.pixels;
        canvas.label(
            centredOn({m_area.center().x(), m_layout.grid.viewport().top() - above}, {m_area.width(), 1}),
            m_heading, m_layout.headerType.bold(), theme().text);
    }
    if (m_choices)
        m_choices->paint(canvas);
}

} // namespace stonestep
