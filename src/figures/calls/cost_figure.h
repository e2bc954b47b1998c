#pragma once

#include "figures/figure.h"

namespace stonestep {

/// The work done so far, and a plot of work against n for the three methods.
class CostFigure final : public Figure
{
public:
    CostFigure(const Board &board, const Style &style, const QRectF &area);

    /// The live counts, as one line of text.
    static QString counts(const Board &board);
    /// The same, with less said if it would be wider than `width`.
    static QString counts(const Board &board, Font type, double width);
    void paint(const Canvas &canvas) const override;

private:
    QPen penOf(Method method) const;
    void paintPlot(const Canvas &canvas, const QRectF &area) const;
    void paintKey(const Canvas &canvas, const QRectF &area) const;

    Font m_type;
};

} // namespace stonestep
