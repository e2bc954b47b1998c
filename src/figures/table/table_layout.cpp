#include "figures/table/table_layout.h"

namespace stonestep {

TableLayout::TableLayout(const Board &board, const Style &style, TableLook look)
    : board(board), style(style), look(look), shading(board.table, *style.theme, look),
      widestText(shading.widestText()), headerType(style.font(0.9))
{
}

QRectF TableLayout::faceOf(Cell cell) const
{
    return inset(grid.rectOf(cell), std::clamp(grid.cellSize().height() / 30, 0.5, style.text / 7));
}

double TableLayout::cornerRadius() const
{
    constexpr int kMostRoundedCells = 450;
    const QRect cells = grid.visibleCells();
    return cells.width() * cells.height() > kMostRoundedCells
               ? 0
               : std::min(grid.cellSize().height() / 8, style.text / 2);
}

CellLettering TableLayout::lettering() const
{
    return {widestText, faceOf({}).size(), style,
            shading.showsValues() && board.table.size() <= kMostClassroomItems};
}

} // namespace stonestep
