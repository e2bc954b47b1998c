#pragma once

#include "figures/figure.h"
#include "narration/greedy_line.h"

namespace stonestep {

/// The greedy solution beside the best one: two games move by move, or two drawings on the row.
class GreedyFigure final : public Figure
{
public:
    /// The board is one of Learn.
    GreedyFigure(const Board &board, const Style &style, const QRectF &area) : Figure(board, style, area) {}

    void paint(const Canvas &canvas) const override;

private:
    void paintSide(const Canvas &canvas, QRectF area, const GreedyAndBest &both,
                   const GreedyAndBest::Side &side) const;
    void paintGame(const Canvas &canvas, const QRectF &area, const Line &line) const;
    void paintSolution(const Canvas &canvas, const QRectF &area, const Line &line) const;
};

} // namespace stonestep
