#pragma once

#include "problems/board.h"
#include "problems/solution_words.h"

namespace stonestep {

enum class Opponent { Perfect, Greedy, Person };

struct Players {
    Side side = Side::Alice; ///< The user's.
    Opponent opponent = Opponent::Perfect;

    friend bool operator==(Players, Players) = default;
};

/// Whether Play has anything to offer on this problem.
inline bool canBePlayed(const Problem &problem)
{
    return problem.isGame;
}

/// A game being played. The computer replies at once, so it is always a person's turn.
class Game
{
public:
    /// The option of each move so far.
    using Progress = std::vector<int>;

    /// `run` has the row's sound solution.
    Game(Run run, Players players, const Progress &progress = {});

    Progress progress() const;

    const Line &moves() const { return m_moves; }
    bool isOver() const { return std::ssize(m_moves) == m_run.size(); }
    /// The items that are left, until the game is over.
    Cell position() const;
    Scores scores() const { return scoresAfter(m_moves); }
    /// How much worse a move was for its player than the best one.
    Value costOf(int move) const;

    /// 0 takes the left item, 1 the right.
    void play(int option);
    bool canTakeBack() const;
    /// Undoes the last move that a person made, and the reply to it.
    void takeBack();

    /// A line of the move list. Once the game is over it also gives the move's cost.
    QString describeMove(int move) const;
    Board board(bool showsTable, bool showsHints) const;

private:
    bool isComputer(std::size_t move) const;
    void take(int option);
    void reply();
    QString moveText(int move) const;
    Explanation review() const;

    Run m_run;
    Players m_players;
    Line m_moves;
};

} // namespace stonestep
