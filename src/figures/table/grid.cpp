#include "figures/table/grid.h"

#include <algorithm>
#include <cmath>

namespace stonestep {

Grid::Grid(int size, const QRectF &room, QSizeF roomy, Camera camera)
    : m_size(size), m_room(room.topLeft(), room.size().expandedTo({1, 1})), m_roomy(roomy), m_camera(camera)
{
    constexpr double kLargestScale = 1.5;
    constexpr double kPlainAspect = 1.5;
    const double height = std::min({m_room.height() / size, m_room.width() / size, roomy.height()});
    // Only cells that are tall enough for numbers are widened for them.
    const double width =
        std::min(m_room.width() / size, height > roomy.height() / 6 ? roomy.width() : height * kPlainAspect);

    m_camera.zoom = std::clamp(camera.zoom, 1.0, std::max(1.0, kLargestScale * roomy.width() / width));
    m_cell = {width * m_camera.zoom, std::min(height * m_camera.zoom, kLargestScale * roomy.height())};

    const QSizeF shown = (m_cell * size).boundedTo(m_room.size());
    m_viewport = {m_room.center() - QPointF(shown.width(), shown.height()) / 2, shown};
    const auto bounded = [size](double centre, double half) {
        return std::clamp(centre, half, std::max(half, size - half));
    };
    m_camera.centre = {bounded(camera.centre.x(), shown.width() / m_cell.width() / 2),
                       bounded(camera.centre.y(), shown.height() / m_cell.height() / 2)};
    m_origin = m_viewport.center() -
               QPointF(m_camera.centre.x() * m_cell.width(), m_camera.centre.y() * m_cell.height());
}

Grid Grid::closeUp(int size, const QRectF &room, QRect cells)
{
    cells.moveTo(std::clamp(cells.x(), 0, size - cells.width()),
                 std::clamp(cells.y(), 0, size - cells.height()));
    Grid grid;
    grid.m_size = size;
    grid.m_room = grid.m_viewport = room;
    grid.m_cell = {room.width() / cells.width(), room.height() / cells.height()};
    grid.m_camera = {static_cast<double>(size) / cells.width(), QRectF(cells).center()};
    grid.m_origin =
        room.topLeft() - QPointF(cells.x() * grid.m_cell.width(), cells.y() * grid.m_cell.height());
    return grid;
}

QRectF Grid::rectOf(Cell cell) const
{
    return {m_origin + QPointF(cell.j * m_cell.width(), cell.i * m_cell.height()), m_cell};
}

QPointF Grid::inCells(QPointF point) const
{
    return {(point.x() - m_origin.x()) / m_cell.width(), (point.y() - m_origin.y()) / m_cell.height()};
}

std::optional<Cell> Grid::cellAt(QPointF point) const
{
    if (!m_viewport.contains(point))
        return std::nullopt;
    const Cell cell{static_cast<int>(inCells(point).y()), static_cast<int>(inCells(point).x())};
    return cell.isInTable(m_size) ? std::optional(cell) : std::nullopt;
}

QRect Grid::visibleCells() const
{
    const QPointF hair(0.01, 0.01); // Rounding must not bring in a cell that only touches the edge.
    return QRectF(inCells(m_viewport.topLeft() + hair), inCells(m_viewport.bottomRight() - hair))
               .toAlignedRect() &
           QRect(0, 0, m_size, m_size);
}

Camera Grid::zoomed(double factor, QPointF anchor) const
{
    const Grid closer(m_size, m_room, m_roomy, {m_camera.zoom * factor, m_camera.centre});
    return {closer.m_camera.zoom, closer.m_camera.centre + inCells(anchor) - closer.inCells(anchor)};
}

Camera Grid::panned(QPointF pixels) const
{
    return {m_camera.zoom, inCells(m_viewport.center() - pixels)};
}

Camera Grid::showing(Cell cell) const
{
    const QRectF wanted = rectOf(cell) | rectOf({std::min(cell.i + 1, m_size - 1), std::max(cell.j - 1, 0)});
    if (m_viewport.adjusted(-1, -1, 1, 1).contains(wanted))
        return m_camera;
    return {m_camera.zoom, inCells(wanted.center())};
}

} // namespace stonestep
