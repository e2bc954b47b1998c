#include "modes/play/playing.h"

#include "base/text.h"

#include <QJsonArray>

namespace stonestep {

Playing::History Playing::historyIn(const QJsonObject &progress)
{
    History history;
    for (const auto &move : progress["moves"].toArray())
        history.push_back(move.toInt());
    return history;
}

QJsonObject Playing::progress() const
{
    QJsonArray moves;
    std::ranges::copy(history(), std::back_inserter(moves));
    return {{"moves", moves}};
}

Board Playing::boardFor(const Moment &now) const
{
    return board(now.view.playShowsTable, now.view.playShowsHints);
}

std::vector<Board> Playing::boardsSince(const Board &shown, const Moment &now) const
{
    const auto newMoves = std::ssize(m_moves) - std::ssize(shown.drawing.cells);
    if (newMoves == 2)
        return {shown, withLookOf(now.view, boardBefore(now.view.playShowsTable, now.view.playShowsHints))};
    return newMoves == 1 ? std::vector{shown} : std::vector<Board>();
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
    Board board = showsTable ? filledBoard(m_run) : blankBoard(m_run);
    board.drawing = drawingOf(m_run, m_moves, m_moves.size(), !isOver());
    board.drawing.summary.clear(); // It speaks of the best solution.
    board.table.hidesBestMoves = !showsHints;
    board.row.keepsRoomForBrackets = showsHints;
    board.row.hidesPosts = !showsHints && !showsTable;
    return board;
}

} // namespace stonestep
