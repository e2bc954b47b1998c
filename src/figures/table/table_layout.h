#pragma once

#include "figures/figure.h"
#include "figures/table/cell_lettering.h"
#include "figures/table/grid.h"
#include "figures/table/shading.h"

namespace stonestep {

/// Where the cells of one table lie and how they are shaded: what the painters of its parts share.
struct TableLayout {
    /// The grid is left to be set. The board outlives it.
    TableLayout(const Board &board, const Style &style, TableLook look);

    /// In pixels. Smaller cells are averaged, since their alternation would beat against the pixels.
    static constexpr double kLeastSingleCell = 4;
    static constexpr double kLeastDrawnCell = 11;
    /// Up to this size, a number that is too long for its cell is set on several lines.
    static constexpr int kMostClassroomItems = 12;

    bool drawsEachCell() const { return grid.cellSize().height() >= kLeastDrawnCell; }
    bool isVisible(Cell cell) const
    {
        return !cell.isEmpty() && grid.visibleCells().contains(cell.j, cell.i);
    }
    QRectF faceOf(Cell cell) const;
    double cornerRadius() const;
    CellLettering lettering() const;

    const Board &board;
    Style style;
    TableLook look;
    Shading shading;
    QString widestText;
    Font headerType;
    Grid grid;
    bool namesIndices = true; ///< "i = 3" and not just "3".
    double headerGap = 0;
};

/// Paints one part of a table. The layout outlives it.
class TablePart : public Figure
{
public:
    explicit TablePart(const TableLayout &layout)
        : Figure(layout.board, layout.style, layout.grid.viewport()), m_layout(layout)
    {
    }

protected:
    const TableLayout &m_layout;
};

} // namespace stonestep
