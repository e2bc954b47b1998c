#include "modes/play/game.h"

#include "base/text.h"
#include "narration/item_words.h"

namespace stonestep {

Game::Game(Run run, Players players, const History &history) : Playing(std::move(run)), m_players(players)
{
    for (const int option : history) {
        if (!isOver())
            take(std::clamp(option, 0, 1));
    }
    reply();
}

Game::History Game::history() const
{
    History options;
    for (const Move &move : m_moves)
        options.push_back(std::max(move.option, 0));
    return options;
}

Cell Game::position() const
{
    return m_moves.empty() ? m_run.solution().whole() : m_moves.back().parts.front();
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

void Game::goTowards(int side)
{
    if (isOver())
        return;
    take(side);
    reply();
}

void Game::pickItem(int item)
{
    if (!isOver() && (item == position().i || item == position().j))
        goTowards(item == position().i ? 0 : 1);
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
               itemText(m_run, m_run.shape().itemsLeftOut(made.cell, made.parts).front()), made.gain);
}

QString Game::makerOf(int move) const
{
    return m_players.opponent != Opponent::Person && !isComputer(move) ? Tr::tr("you")
                                                                       : nameOf(sideOfMove(move));
}

/// The computer's reply comes with the move that it answers.
QString Game::latestMoves() const
{
    const int last = static_cast<int>(m_moves.size()) - 1;
    return (last > 0 && isComputer(last) ? moveText(last - 1) + ". " : QString()) + moveText(last) + u'.';
}

Explanation Game::review() const
{
    Scores lost;
    for (int move = 0; move < std::ssize(m_moves); ++move)
        lost.of(sideOfMove(move)) += costOf(move).value_or(0);
    const ExactSum lead = scores().lead();
    const QString result = lead == 0 ? Tr::tr("A draw")
                                     : say(Tr::tr("%1 wins by %2"),
                                           nameOf(lead > 0 ? Side::Alice : Side::Bob), lead.magnitude());
    return {.caption = Tr::tr("Game over") + " · " + result,
            .headline = {{scores().text()}},
            .sentence = say(
                Tr::tr("With best play Alice finishes %1. Her moves gave away %2, and Bob's gave away %3."),
                standing(m_run.solution().answer()), lost.alice, lost.bob),
            .keyHint = Tr::tr("Choose a move in the list to see why."),
            .scores =
                scores().board(lead == 0 ? std::nullopt : std::optional(lead > 0 ? Side::Alice : Side::Bob))};
}

Board Game::board(bool showsTable, bool showsHints) const
{
    Board board = boardOfMoves(showsTable, showsHints);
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
                         .sentence = made == 0 ? m_run.problem().rules : latestMoves(),
                         .scores = scores().board(sideOfMove(made))};
    if (isComputer(made))
        board.explanation.keyHint = say(Tr::tr("%1 is thinking…"), nameOf(sideOfMove(made)));
    else if (!showsHints)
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
    if (!showsTable && !showsHints) // Indices belong to the table.
        board.marks.ends.clear();
    return board;
}

Board Game::boardBefore(bool showsTable, bool showsHints) const
{
    Game earlier = *this;
    earlier.m_moves.pop_back();
    return earlier.board(showsTable, showsHints);
}

} // namespace stonestep
