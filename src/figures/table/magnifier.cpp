#include "figures/table/magnifier.h"

#include "base/text.h"
#include "figures/table/table_cells.h"

namespace stonestep {

std::unique_ptr<Magnifier> Magnifier::within(const QRectF &area, const TableLayout &whole)
{
    const QRectF view = whole.grid.viewport();
    const double unit = whole.headerType.pixels;
    QRectF frame(view.left() + 0.5 * unit, view.top() + 0.55 * view.height(),
                 0.52 * view.width() - 0.5 * unit, 0.45 * view.height());
    // A small table in a wide pane has more room beside it than in its empty half.
    const QRectF beside(area.left(), view.top(), std::min(view.left() - area.left() - 3.5 * unit, 20 * unit),
                        std::min(view.height(), 11 * unit));
    if (frame.height() < 8 * unit && beside.width() > frame.width())
        frame = beside;
    const QRectF room = inset(frame, 0.4 * unit)
                            .adjusted(whole.headerType.bold().widthOf(
                                          number(whole.board.table.indexOf(whole.board.table.size()))) +
                                          0.5 * unit,
                                      1.3 * unit, 0, 0);
    // As many cells as leave room for their numbers, with the current one in the top right corner but one.
    const QSizeF least(std::max(3.2 * unit, whole.style.font().bold().widthOf(whole.widestText) + 0.8 * unit),
                       2 * unit);
    const int columns = std::min(4, static_cast<int>(room.width() / least.width()));
    const int rows = std::min(4, static_cast<int>(room.height() / least.height()));
    if (!whole.board.cell || std::min(columns, rows) < 2 || whole.board.table.size() < 8)
        return nullptr;
    const QPoint corner(whole.board.cell->j - (columns > 2 ? columns - 2 : 1),
                        whole.board.cell->i - (rows > 2 ? 1 : 0));
    return std::make_unique<Magnifier>(
        whole, frame, Grid::closeUp(whole.board.table.size(), room, {corner, QSize(columns, rows)}));
}

Magnifier::Magnifier(TableLayout whole, const QRectF &frame, const Grid &closeUp)
    : Figure(whole.board, whole.style, frame), m_layout(std::move(whole))
{
    m_layout.grid = closeUp;
    m_layout.namesIndices = false;
    m_layout.headerGap = 0;
    m_layout.shading.suitNumbers();
}

void Magnifier::paint(const Canvas &canvas) const
{
    canvas.box(m_area, m_style.text / 2, theme().card,
               QPen(theme().mutedText, std::max(1.0, m_style.text / 12)));
    TableCells(m_layout).paint(canvas);
}

} // namespace stonestep
