#pragma once

#include "boards/board.h"
#include "painting/canvas.h"

namespace stonestep {

/// A picture of a board. It lays itself out when it is made, paints only what is visible, and serves the
/// window and every export alike. The board outlives it.
class Figure
{
public:
    virtual ~Figure() = default;
    /// Nothing if this figure does not show it.
    virtual std::optional<QRectF> placeOf(const NumberPlace &) const { return std::nullopt; }
    virtual void paint(const Canvas &canvas) const = 0;

protected:
    Figure(const Board &board, const Style &style, const QRectF &area)
        : m_board(board), m_style(style), m_area(area)
    {
    }

    const Theme &theme() const { return *m_style.theme; }
    const TableFace &table() const { return m_board.table; }

    const Board &m_board;
    Style m_style;
    QRectF m_area;
};

} // namespace stonestep
