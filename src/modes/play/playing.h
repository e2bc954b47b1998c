#pragma once

#include "modes/activity.h"
#include "narration/solution_words.h"

namespace stonestep {

/// What goes on in Play: a game against an opponent, or making the joins of a split problem.
class Playing : public Activity
{
public:
    /// The moves so far, in a form that each kind can replay.
    using History = std::vector<int>;

    static History historyIn(const QJsonObject &progress);
    QJsonObject progress() const override;
    std::vector<Board> boardsSince(const Board &shown, const Moment &now) const override;

    const Line &moves() const { return m_moves; }
    virtual History history() const = 0;
    virtual bool isOver() const = 0;
    /// How much worse a move was for its player than the best one. Nothing if that would take long to find.
    virtual std::optional<ExactSum> costOf(int move) const;
    /// A line of the move list. Once it is over, this also gives the move's cost.
    QString describeMove(int move) const;
    virtual Board board(bool showsTable, bool showsHints) const = 0;
    /// As it was before the latest move.
    virtual Board boardBefore(bool showsTable, bool showsHints) const = 0;

    // What the user can do. Each does nothing where it makes no sense.
    /// 0 is left, and 1 is right.
    virtual void goTowards(int side) = 0;
    virtual void pickItem(int item) = 0;
    /// Without a number, the split point that is aimed at.
    virtual void pickSplitPoint(std::optional<int>) {}
    virtual bool canTakeBack() const = 0;
    /// Undoes the last move that a person made, and any reply to it.
    virtual void takeBack() = 0;

protected:
    explicit Playing(Run run) : m_run(std::move(run)) {}

    Board boardFor(const Moment &now) const override;
    virtual QString moveText(int move) const = 0;
    /// "you", or a player's name.
    virtual QString makerOf(int move) const = 0;
    /// With the moves so far drawn, and no words.
    Board boardOfMoves(bool showsTable, bool showsHints) const;

    Run m_run;
    Line m_moves;
};

} // namespace stonestep
