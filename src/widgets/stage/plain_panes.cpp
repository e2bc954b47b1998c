#include "widgets/stage/plain_panes.h"

#include "figures/calls/cost_figure.h"
#include "figures/greedy_figure.h"
#include "figures/words/explanation_figure.h"

namespace stonestep {

void ExplanationPane::paintBoard(const Canvas &canvas, const Board &board)
{
    ExplanationFigure(board, m_style, content()).paint(canvas);
}

std::optional<QRectF> ExplanationPane::placeOf(const Board &board, const NumberPlace &where) const
{
    return ExplanationFigure(board, m_style, content()).placeOf(where);
}

CostPane::CostPane(Session &session, QWidget *parent) : PaneWidget(session, parent)
{
    addTabs(Pane::Cost, Pane::Code);
}

QString CostPane::spoken(const Board &board) const
{
    return CostFigure::counts(board);
}

void CostPane::paintBoard(const Canvas &canvas, const Board &board)
{
    if (!board.run.isEmpty())
        CostFigure(board, m_style, content()).paint(canvas);
}

QString GreedyPane::spoken(const Board &) const
{
    return Tr::tr("The greedy solution beside the best one");
}

void GreedyPane::paintBoard(const Canvas &canvas, const Board &board)
{
    if (!board.run.isEmpty())
        GreedyFigure(board, m_style, content()).paint(canvas);
}

} // namespace stonestep
