#pragma once

#include "figures/figure.h"
#include "figures/row/item_slots.h"

namespace stonestep {

/// Where the items of a row and all that goes with them lie: what the painters of its parts share.
struct RowLayout {
    struct Window {
        std::optional<int> scrolledTo{}; ///< An item to show in place of the current cell's ends.
        std::optional<Cell> only{};      ///< One line of a row that is set on several.
    };

    /// The board outlives it.
    RowLayout(const Board &board, const Style &style, const QRectF &area, const Window &window);

    static constexpr double kBracket = 1.17; ///< The height of one, in units of the small type.

    /// Of the item, or of the gap that stands for it.
    QRectF itemRect(int item) const;
    /// Where the item itself is drawn. One that has a size of its own takes only a part of its place.
    QRectF shapeOf(int item) const;
    QRectF postRect(int post) const;
    QRectF splitPointRect(int splitPoint) const;
    double middleOf(Cell items) const;
    double postX(int post) const;
    std::vector<int> visiblePosts() const;

    const Board &board;
    Style style;
    QRectF area;
    bool showsPosts;
    bool stacksPosts = false; ///< "P[3]" above its value, where they do not fit side by side.
    Font smallType;
    Font itemType;
    int capacity = 1; ///< How many items fit side by side.
    int labelStride = 1;
    std::vector<Slot> itemSlots;
    double left = 0;
    double pitch = 0;
    QSizeF itemSize;
    QSizeF postSize;
    double itemTop = 0;
    double labelMiddle = 0;
    double bracketTop = 0;
    QRectF shapes;

private:
    const RowFace &row() const { return board.row; }
    const Drawing &drawing() const { return board.drawing; }
    /// Whether the shapes stand over the items, which then have their labels below.
    bool hasShapesAbove() const { return drawing().hasShapes() && drawing().kind != SolutionKind::Joins; }
    void layOutAcross(const Window &window, const QString &widestItem);
    void layOutDown(const Window &window, const QString &widestItem);
    std::size_t slotIndexOf(int item) const;
};

/// Paints one part of a row. The layout outlives it.
class RowPart : public Figure
{
public:
    explicit RowPart(const RowLayout &layout)
        : Figure(layout.board, layout.style, layout.area), m_layout(layout)
    {
    }

protected:
    const RowFace &row() const { return m_board.row; }
    const Drawing &drawing() const { return m_board.drawing; }

    const RowLayout &m_layout;
};

} // namespace stonestep
