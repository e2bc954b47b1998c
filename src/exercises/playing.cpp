#include "exercises/playing.h"

#include "base/text.h"
#include "exercises/game.h"
#include "exercises/joining.h"

namespace stonestep {

bool canBePlayed(const Problem &problem)
{
    const Recurrence &recurrence = problem.recurrence();
    return problem.isGame || (problem.solutionLook == SolutionLook::Joins && recurrence.hasLoop() &&
                              recurrence.answer->op == Op::Read && problem.source.recurrence.isEmpty());
}

std::unique_ptr<Playing> Playing::resume(const Run &run, Players players, const Progress &progress)
{
    if (run.problem().isGame)
        return std::make_unique<Game>(run, players, progress);
    return std::make_unique<Joining>(run, progress);
}

std::optional<ExactSum> Playing::costOf(int move) const
{
    const Working working(m_run.solution(), m_moves[move].cell);
    const auto totalOf = [&](int option) { return ExactSum(working.total(option).value_or(0)); };
    return working.isBase() ? 0 : (totalOf(working.bestOption()) - totalOf(m_moves[move].option)).magnitude();
}

QString Playing::describeMove(int move) const
{
    QString text = say("%1. %2", move + 1, moveText(move));
    const std::optional<ExactSum> cost = isOver() && m_moves[move].option >= 0 ? costOf(move) : std::nullopt;
    if (!cost)
        return text;
    if (cost == 0)
        return say(Tr::tr("%1: a best move"), text);
    return say(Tr::tr("%1: that cost %2 %3"), text, makerOf(move), *cost);
}

Board Playing::boardOfMoves(bool showsTable, bool showsHints) const
{
    Board board = showsTable ? finishedBoard(m_run) : blankBoard(m_run);
    board.run = {};
    board.drawing = drawingOf(m_run, m_moves, m_moves.size(), !isOver());
    board.drawing.summary.clear(); // It speaks of the best solution.
    board.table.hidesBestMoves = !showsHints;
    board.row.keepsRoomForBrackets = showsHints;
    board.row.hidesPosts = !showsHints && !showsTable;
    return board;
}

} // namespace stonestep
