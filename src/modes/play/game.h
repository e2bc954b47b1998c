#pragma once

#include "modes/play/playing.h"

namespace stonestep {

/// A game being played. The computer replies at once, so it is always a person's turn.
class Game final : public Playing
{
public:
    /// The history has the option of each move so far.
    Game(Run run, Players players, const History &history = {});

    History history() const override;
    bool isOver() const override { return std::ssize(m_moves) == m_run.size(); }
    /// The items that are left, until the game is over.
    Cell position() const;
    Scores scores() const { return scoresAfter(m_moves); }
    Board board(bool showsTable, bool showsHints) const override;
    Board boardBefore(bool showsTable, bool showsHints) const override;

    /// Takes the item at that end.
    void goTowards(int side) override;
    void pickItem(int item) override;
    bool canTakeBack() const override;
    void takeBack() override;

private:
    bool isComputer(std::size_t move) const;
    void take(int option);
    void reply();
    QString moveText(int move) const override;
    QString makerOf(int move) const override;
    QString latestMoves() const;
    Explanation review() const;

    Players m_players;
};

} // namespace stonestep
