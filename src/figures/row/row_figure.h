#pragma once

#include "figures/row/row_layout.h"

namespace stonestep {

/// The row of items, with the prefix sums standing between them, a bracket for each lookup or part, and the
/// shapes of a solution. A row that does not fit shows the items that matter, with gaps for the rest; under
/// a solution's shapes it shows them all, as small as it must.
class RowFigure final : public Figure
{
public:
    using Window = RowLayout::Window;

    RowFigure(const Board &board, const Style &style, const QRectF &area, const Window &window);
    RowFigure(const Board &board, const Style &style, const QRectF &area)
        : RowFigure(board, style, area, Window())
    {
    }

    /// The height of a row without shapes, in units of Style::text.
    static constexpr double kPlainHeight = 10;
    /// The height that this board's row needs, in those units.
    static double naturalHeight(const Board &board);

    const RowLayout &layout() const { return m_layout; }
    std::optional<Slot> slotAt(QPointF point) const;
    /// Or a split point, which has the number of the post that would stand there.
    std::optional<int> postAt(QPointF point) const;

    std::optional<QRectF> placeOf(const NumberPlace &where) const override;
    void paint(const Canvas &canvas) const override;

private:
    const RowFace &row() const { return m_board.row; }
    const Drawing &drawing() const { return m_board.drawing; }
    bool isInPlay(int item) const;
    const Drawing::Caption *captionOf(int item) const;

    void paintLabel(const Canvas &canvas, const Slot &slot) const;
    void paintItem(const Canvas &canvas, int item) const;
    void paintLifted(const Canvas &canvas, int item) const;

    RowLayout m_layout;
};

} // namespace stonestep
