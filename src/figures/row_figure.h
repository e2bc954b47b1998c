#pragma once

#include "figures/figure.h"
#include "figures/item_slots.h"

namespace stonestep {

/// The row of items, with the prefix sums standing between them, a bracket for each lookup or split, and
/// the joins of a solution. A row that does not fit shows the items that matter, with gaps for the rest.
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

    /// The height that it needs, in units of Style::text.
    static double naturalHeight(const Problem &problem);
    /// How many items fit side by side.
    int capacity() const { return m_capacity; }

    std::optional<Slot> slotAt(QPointF point) const;
    std::optional<int> postAt(QPointF point) const;
    /// Of the item, or of the gap that stands for it.
    QRectF itemRect(int item) const;
    QRectF postRect(int post) const;

    void paint(const Canvas &canvas) const override;

private:
    struct Bracket {
        Cell items;
        QString label;
        Tone tone = Tone::First;
        int level = 0;
        bool isLookup = false; ///< It hangs from two posts.
    };

    std::vector<int> anchors() const;
    QList<Bracket> brackets() const;
    std::size_t slotIndexOf(int item) const;
    double postX(int post) const;
    std::vector<int> visiblePosts() const;
    QString captionOf(int item) const;
    std::optional<Tone> toneOfItem(int item) const;

    void paintItems(const Canvas &canvas) const;
    void paintPosts(const Canvas &canvas) const;
    void paintBracket(const Canvas &canvas, const Bracket &bracket) const;
    void paintJoins(const Canvas &canvas) const;

    bool m_showsJoins;
    bool m_showsPosts;
    bool m_stacksPosts = false; ///< "P[3]" above its value, where they do not fit side by side.
    Font m_small;
    int m_capacity = 1;
    std::vector<Slot> m_slots;
    QList<Bracket> m_brackets;
    double m_left = 0;
    double m_pitch = 0;
    QSizeF m_itemSize;
    QSizeF m_postSize;
    double m_itemTop = 0;
    double m_bracketTop = 0;
};

} // namespace stonestep
