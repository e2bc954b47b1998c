#include "exercises/game.h"

#include "base/text.h"
#include "problems/item_words.h"

namespace stonestep {

Game::Game(Run run, Players players, const Progress &progress) : m_run(std::move(run)), m_players(players)
{
    for (const int option : progress) {
        if (!isOver())
            take(std::clamp(option, 0, 1));
    }
    reply();
}

Game::Progress Game::progress() const
{
    Progress options;
    for (const Move &move : m_moves)
        options.push_back(std::max(move.option, 0));
    return options;
}

Cell Game::position() const
{
    return m_moves.empty() ? m_run.solution().whole() : m_moves.back().parts.front();
}

Value Game::costOf(int move) const
{
    const Working working(m_run.solution(), m_moves[move].cell);
    return working.isBase() ? 0 : working.value() - working.total(m_moves[move].option).value_or(0);
}

bool Game::isComputer(std::size_t move) const
{
    return m_players.opponent != Opponent::Person && sideOfMove(move) != m_players.side;
}

void Game::take(int option)
{
    const Working working(m_run.solution(), position());
    m_moves.push_back(Move::of(working, working.isBase() ? -1 : option));
}

void Game::reply()
{
    if (isOver() || !isComputer(m_moves.size()))
        return;
    const Working working(m_run.solution(), position());
    take(m_players.opponent == Opponent::Perfect ? working.bestOption() : working.greedyOption().value_or(0));
}

void Game::play(int option)
{
    if (isOver())
        return;
    take(option);
    reply();
}

bool Game::canTakeBack() const
{
    return m_moves.size() > (isComputer(0) ? 1U : 0U);
}

void Game::takeBack()
{
    if (!canTakeBack())
        return;
    m_moves.pop_back();
    if (isComputer(m_moves.size()))
        m_moves.pop_back();
}

QString Game::moveText(int move) const
{
    const Move &made = m_moves[move];
    return say(Tr::tr("%1 took %2 and scored %3"), nameOf(sideOfMove(move)),
               itemText(m_run, m_run.itemsLeftOut(made.cell, made.parts).front()), made.gain);
}

QString Game::describeMove(int move) const
{
    QString text = say("%1. %2", move + 1, moveText(move));
    if (!isOver() || m_moves[move].option < 0)
        return text;
    if (costOf(move) == 0)
        return say(Tr::tr("%1: a best move"), text);
    const bool isUsers = m_players.opponent != Opponent::Person && !isComputer(move);
    return say(Tr::tr("%1: that cost %2 %3"), text, isUsers ? Tr::tr("you") : nameOf(sideOfMove(move)),
               costOf(move));
}

Explanation Game::review() const
{
    Scores lost;
    for (int move = 0; move < std::ssize(m_moves); ++move)
        (sideOfMove(move) == Side::Alice ? lost.alice : lost.bob) += costOf(move);
    const Value lead = scores().lead();
    const QString result =
        lead == 0 ? Tr::tr("A draw")
                  : say(Tr::tr("%1 wins by %2"), nameOf(lead > 0 ? Side::Alice : Side::Bob), std::abs(lead));
    return {.caption = Tr::tr("Game over") + " · " + scores().text(),
            .headline = {{result}},
            .sentence = say(
                Tr::tr("With best play Alice finishes %1. Her moves gave away %2, and Bob's gave away %3."),
                standing(m_run.solution().answer()), lost.alice, lost.bob),
            .keyHint = Tr::tr("Choose a move in the list to see why.")};
}

Board Game::board(bool showsTable, bool showsHints) const
{
    Board board = showsTable ? finishedBoard(m_run) : blankBoard(m_run);
    board.run = {};
    board.drawing = drawingOf(m_run, m_moves, m_moves.size());
    board.table.hidesBestMoves = !showsHints;
    if (isOver()) {
        board.marks.inPlay = Cell{0, -1};
        board.explanation = review();
        return board;
    }

    const CellWords words(m_run, position());
    const Working &working = words.working();
    const int made = static_cast<int>(m_moves.size());
    board.cell = position();
    board.explanation = {.caption = say(Tr::tr("Move %1 of %2 · %3 to move"), made + 1, m_run.size(),
                                        nameOf(sideOfMove(made))),
                         .headline = {{scores().text()}},
                         .sentence = made == 0 ? m_run.problem().rules : moveText(made - 1) + u'.'};
    if (!showsHints)
        board.explanation.keyHint =
            say(Tr::tr("Click a %1 at either end, or press L or R."), m_run.problem().row.item);
    QList<OptionMark> hints;
    for (int option = 0; showsHints && option < working.optionCount(); ++option) {
        hints << OptionMark{option, words.toneOf(option)};
        Card card = words.card(hints.last());
        card.isStressed = working.total(option) == working.value();
        if (card.isStressed)
            card.badge = working.total(1 - option) == working.value() ? Tr::tr("tie") : Tr::tr("best");
        board.explanation.cards << card;
        board.explanation.sentence.clear();
    }
    board.marks = marksOf(words, hints);
    return board;
}

} // namespace stonestep
