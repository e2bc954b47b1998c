#pragma once

#include "figures/figure.h"

namespace stonestep {

/// A solved run at a glance, for someone who is writing it: the row with its solution, the table and the
/// answer.
class OverviewFigure final : public Figure
{
public:
    /// The board is at its answer step.
    OverviewFigure(const Board &board, const Style &style, const QRectF &area, bool showsRecurrence)
        : Figure(board, style, area), m_showsRecurrence(showsRecurrence)
    {
    }

    void paint(const Canvas &canvas) const override;

private:
    bool m_showsRecurrence;
};

} // namespace stonestep
