#include "widgets/stage/plain_views.h"

#include "figures/cost_figure.h"
#include "figures/explanation_figure.h"

namespace stonestep {

void ExplanationView::paintBoard(const Canvas &canvas, const Board &board)
{
    ExplanationFigure(board, m_style, content()).paint(canvas);
}

CostView::CostView(Session &session, QWidget *parent) : PaneView(session, parent)
{
    addTabs(Pane::Cost, Pane::Code);
}

QString CostView::spoken(const Board &board) const
{
    return CostFigure::counts(board);
}

void CostView::paintBoard(const Canvas &canvas, const Board &board)
{
    CostFigure(board, m_style, content()).paint(canvas);
}

} // namespace stonestep
