#include "widgets/stage/calls_view.h"

#include "base/text.h"
#include "figures/cost_figure.h"

#include <QMouseEvent>

namespace stonestep {

CallsView::CallsView(Session &session, QWidget *parent) : PaneView(session, parent)
{
    setScrolling({.scroll = [this](int down) { scrollUp(-down); }});
}

void CallsView::refresh()
{
    m_levelsUp = 0;
    PaneView::refresh();
}

std::optional<Call> CallsView::callAt(QPointF point) const
{
    const Board *board = m_session.board();
    if (!board || !board->run.timeline->recursion())
        return std::nullopt;
    return CallTreeFigure(*board, m_style, content(), m_levelsUp).callAt(point);
}

void CallsView::scrollUp(int levels)
{
    m_levelsUp =
        std::clamp(m_levelsUp + levels, 0, static_cast<int>(m_session.steps().position().callers.size()));
}

void CallsView::mousePressEvent(QMouseEvent *event)
{
    if (const std::optional<Call> call = callAt(event->position())) {
        m_session.steps().setPlaying(false);
        m_session.steps().seek(call->stretch().last);
    }
}

QString CallsView::heading() const
{
    const Board *board = m_session.board();
    return board ? CostFigure::counts(*board) : Tr::tr("Calls");
}

QString CallsView::spoken(const Board &board) const
{
    return CostFigure::counts(board);
}

QString CallsView::tipAt(const Board &board, QPointF point) const
{
    const std::optional<Call> call = callAt(point);
    if (!call)
        return {};
    if (call->stretch().last > board.step.number)
        return say(Tr::tr("%1 has not returned yet."), call->cell);
    return say(call->isMemoHit ? Tr::tr("%1 = %2, from the memo") : Tr::tr("%1 = %2"), call->cell,
               board.run.solution->value(call->cell)) +
           u'\n' + say(Tr::tr("Calls, this one included: %1"), grouped(call->size.calls));
}

void CallsView::paintBoard(const Canvas &canvas, const Board &board)
{
    if (board.run.timeline->recursion())
        CallTreeFigure(board, m_style, content(), m_levelsUp).paint(canvas);
}

} // namespace stonestep
