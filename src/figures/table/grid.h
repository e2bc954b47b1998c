#pragma once

#include "base/cell.h"

#include <QRectF>

#include <optional>

namespace stonestep {

/// Which part of a table is in view.
struct Camera {
    double zoom = 1;  ///< 1 fits the whole table.
    QPointF centre{}; ///< In cells: x along j, y along i.
};

/// Where the cells of a table fall in a viewport.
class Grid
{
public:
    Grid() = default;
    /// Cells are never larger than `roomy` at zoom 1, and keep to about its shape.
    Grid(int size, const QRectF &room, QSizeF roomy, Camera camera);

    /// Fills the room with these cells, or the nearest that are in the table; x is j, and y is i.
    static Grid closeUp(int size, const QRectF &room, QRect cells);

    bool isCloseUp() const { return m_roomy.isEmpty(); }
    /// The part of the room that the table covers.
    QRectF viewport() const { return m_viewport; }
    QSizeF cellSize() const { return m_cell; }
    /// The camera as it was kept within bounds.
    Camera camera() const { return m_camera; }

    QRectF rectOf(Cell cell) const;
    std::optional<Cell> cellAt(QPointF point) const;
    /// x is j and y is i; may include cells below the diagonal.
    QRect visibleCells() const;

    /// Keeps what is under `anchor` where it is.
    Camera zoomed(double factor, QPointF anchor) const;
    Camera panned(QPointF pixels) const;
    /// Moves only if the cell, or a neighbour that it reads, is out of view.
    Camera showing(Cell cell) const;

private:
    QPointF inCells(QPointF point) const;

    int m_size = 0;
    QRectF m_room;
    QSizeF m_roomy;
    Camera m_camera;
    QSizeF m_cell;
    QRectF m_viewport;
    QPointF m_origin;
};

} // namespace stonestep
