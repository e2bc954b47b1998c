#pragma once

#include "figures/figure.h"
#include "figures/words/recurrence_block.h"

namespace stonestep {

/// The lines of a text scene, as large as its area allows. Those still to come keep their room, so that
/// nothing moves as they appear.
class PointsFigure final : public Figure
{
public:
    PointsFigure(const Board &board, const Style &style, const QRectF &area);

    void paint(const Canvas &canvas) const override;

private:
    struct Block {
        double top = 0;
        QStringList lines{};
        std::optional<RecurrenceBlock> recurrence{};
    };

    /// Returns the height.
    double layOut();
    Font typeOf(const Point &point) const
    {
        return point.isFormula ? m_style.font(1.08).bold() : m_style.font();
    }
    double indent() const { return 1.1 * m_style.text; }

    std::vector<Block> m_blocks;
};

} // namespace stonestep
