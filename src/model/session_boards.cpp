// How a Session makes its board.
#include "model/session.h"
#include "model/view_board.h"
#include "problems/narration.h"

namespace stonestep {

std::optional<Board> Session::currentBoard() const
{
    if (run().isEmpty())
        return std::nullopt;
    Board board = m_game       ? m_game->board(m_view.playShowsTable, m_view.playShowsHints)
                  : m_practice ? m_practice->board()
                  : m_view.mode == Mode::Write
                      ? writingBoard(run())
                      : boardAt(run(), m_steps.number(), m_view.tableLook.showsAllCells);
    return asShown(std::move(board), m_view, m_shownLines);
}

std::vector<Board> Session::boardsFrom(const Board &shown) const
{
    if (m_view.mode == Mode::Learn) {
        const StepNumber last = shown.step.number;
        const bool isNext =
            last < m_steps.number() && m_steps.number() <= run().timeline->next(last, m_view.stepSize);
        return isNext && !m_view.isText() ? std::vector{shown} : std::vector<Board>();
    }
    const auto newMoves = m_game ? std::ssize(m_game->moves()) - std::ssize(shown.drawing.cells) : 0;
    if (newMoves == 2)
        return {shown, asShown(m_game->boardBefore(m_view.playShowsTable, m_view.playShowsHints), m_view, 0)};
    return newMoves == 1 ? std::vector{shown} : std::vector<Board>();
}

void Session::markChanges(Board &board) const
{
    const Run &before = m_edited.before;
    if (before.isEmpty() || before.size() != run().size())
        return;
    board.table.formerValue = [before, now = run()](Cell cell) {
        const Value former = before.solution().value(cell);
        return former == now.solution().value(cell) ? std::nullopt : std::optional(former);
    };
}

} // namespace stonestep
