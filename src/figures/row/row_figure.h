#pragma once

#include "figures/figure.h"
#include "figures/row/item_slots.h"

namespace stonestep {

/// The row of items, with the prefix sums standing between them, a bracket for each lookup or part, and the
/// shapes of a solution. A row that does not fit shows the items that matter, with gaps for the rest; under
/// a solution's shapes it shows them all, as small as it must.
class RowFigure final : public Figure
{
public:
    struct Window {
        std::optional<int> scrolledTo{}; ///< An item to show in place of the current cell's ends.
        std::optional<Cell> only{};      ///< One line of a row that is set on several.
    };

    RowFigure(const Board &board, const Style &style, const QRectF &area, const Window &window);
    RowFigure(const Board &board, const Style &style, const QRectF &area)
        : RowFigure(board, style, area, Window())
    {
    }

    /// The height of a row without shapes, in units of Style::text.
    static constexpr double kPlainHeight = 10;
    /// The height that this board's row needs, in those units.
    static double naturalHeight(const Board &board);
    /// How many items fit side by side.
    int capacity() const { return m_capacity; }

    std::optional<Slot> slotAt(QPointF point) const;
    /// Or a split point, which has the number of the post that would stand there.
    std::optional<int> postAt(QPointF point) const;
    /// Of the item, or of the gap that stands for it.
    QRectF itemRect(int item) const;
    QRectF postRect(int post) const;
    QRectF splitPointRect(int splitPoint) const;

    std::optional<QRectF> placeOf(const NumberPlace &where) const override;
    void paint(const Canvas &canvas) const override;

private:
    const RowFace &row() const { return m_board.row; }
    const Drawing &drawing() const { return m_board.drawing; }
    /// Whether the shapes stand over the items, which then have their labels below.
    bool hasShapesAbove() const { return drawing().hasShapes() && drawing().kind != SolutionKind::Joins; }

    void layOutAcross(const Window &window, const QString &widestItem);
    void layOutDown(const Window &window, const QString &widestItem);
    std::size_t slotIndexOf(int item) const;
    double middleOf(Cell items) const;
    double postX(int post) const;
    std::vector<int> visiblePosts() const;
    bool isInPlay(int item) const;
    const Drawing::Caption *captionOf(int item) const;
    QRectF shapeOf(int item) const;

    void paintLabel(const Canvas &canvas, const Slot &slot) const;
    void paintItem(const Canvas &canvas, int item) const;
    void paintLifted(const Canvas &canvas, int item) const;

    // In row_marks.cpp.
    static constexpr double kBracket = 1.17; ///< The height of one, in units of the small type.
    static std::optional<Tone> toneOf(const QList<Marks::Index> &marks, int index);
    void paintSplitPoints(const Canvas &canvas) const;
    void paintPosts(const Canvas &canvas) const;
    void paintBracket(const Canvas &canvas, const Marks::Bracket &bracket) const;

    // In row_solution.cpp.
    QPen penOf(bool isCurrent) const;
    void paintSolution(const Canvas &canvas) const;
    void paintJoins(const Canvas &canvas) const;
    void paintTree(const Canvas &canvas) const;
    void paintArcs(const Canvas &canvas) const;

    bool m_showsPosts;
    bool m_stacksPosts = false; ///< "P[3]" above its value, where they do not fit side by side.
    Font m_small;
    Font m_itemType;
    int m_capacity = 1;
    int m_labelStride = 1;
    std::vector<Slot> m_slots;
    double m_left = 0;
    double m_pitch = 0;
    QSizeF m_itemSize;
    QSizeF m_postSize;
    double m_itemTop = 0;
    double m_labelMiddle = 0;
    double m_bracketTop = 0;
    QRectF m_shapes;
};

} // namespace stonestep
