#include "widgets/stage/calls_pane.h"

#include "base/text.h"
#include "figures/cost_figure.h"

#include <QMouseEvent>

namespace stonestep {

CallsPane::CallsPane(Session &session, QWidget *parent) : PaneWidget(session, parent)
{
    setScrolling({.scroll = [this](int down) { scrollUp(-down); }});
}

void CallsPane::refresh()
{
    m_levelsUp = 0;
    PaneWidget::refresh();
}

std::optional<Call> CallsPane::callAt(QPointF point) const
{
    const Board *board = m_session.board();
    if (!board || board->run.isEmpty() || !board->run.timeline->recursion())
        return std::nullopt;
    return CallTreeFigure(*board, m_style, content(), m_levelsUp).callAt(point);
}

void CallsPane::scrollUp(int levels)
{
    m_levelsUp =
        std::clamp(m_levelsUp + levels, 0, static_cast<int>(m_session.steps().position().callers.size()));
}

void CallsPane::mousePressEvent(QMouseEvent *event)
{
    if (const std::optional<Call> call = callAt(event->position())) {
        m_session.steps().setPlaying(false);
        m_session.steps().seek(call->stretch().last);
    }
}

QString CallsPane::heading() const
{
    const Board *board = m_session.board();
    return board ? CostFigure::counts(*board) : Tr::tr("Calls");
}

QString CallsPane::spoken(const Board &board) const
{
    return CostFigure::counts(board);
}

QString CallsPane::tipAt(const Board &board, QPointF point) const
{
    const std::optional<Call> call = callAt(point);
    if (!call)
        return {};
    const QString name = call->isAnswer ? Tr::tr("The answer") : board.table.nameOf(call->cell);
    if (call->stretch().last > board.step.number)
        return say(Tr::tr("%1 has not returned yet."), name);
    return say(call->isMemoHit ? Tr::tr("%1 = %2, from the memo") : Tr::tr("%1 = %2"), name,
               call->isAnswer ? board.run.solution().answer() : board.run.solution().value(call->cell)) +
           u'\n' + say(Tr::tr("Calls, this one included: %1"), grouped(call->size.calls));
}

void CallsPane::paintBoard(const Canvas &canvas, const Board &board)
{
    if (!board.run.isEmpty() && board.run.timeline->recursion())
        CallTreeFigure(board, m_style, content(), m_levelsUp).paint(canvas);
}

} // namespace stonestep
