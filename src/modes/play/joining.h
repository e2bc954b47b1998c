#pragma once

#include "modes/play/playing.h"

#include <map>
#include <set>

namespace stonestep {

/// A split problem, solved by hand against the best total. A move is made at a split point, which has the
/// number of the item to its right: it joins the two parts that meet there or, where the whole comes first,
/// cuts there.
class Joining final : public Playing
{
public:
    /// The history has the split point of each move so far, and last the split point that is aimed at.
    explicit Joining(Run run, const History &history = {});

    History history() const override;
    bool isOver() const override { return m_open.empty(); }
    ExactSum total() const;
    std::optional<ExactSum> costOf(int move) const override;
    Board board(bool showsTable, bool showsHints) const override;
    Board boardBefore(bool showsTable, bool showsHints) const override;

    /// Aims at the next split point on that side.
    void goTowards(int side) override;
    /// Aims at the split point after it.
    void pickItem(int item) override;
    void pickSplitPoint(std::optional<int> splitPoint) override;
    bool canTakeBack() const override { return !m_moves.empty(); }
    void takeBack() override;

private:
    /// Nothing if the problem does not allow it.
    std::optional<Move> moveAt(int splitPoint) const;
    std::optional<Move> moveIn(Cell items, int splitPoint) const;
    /// What the best way to finish adds, once that many of the joins have been made.
    std::optional<ExactSum> bestRest(int made) const;
    void aimNear(int splitPoint);
    QString titleOf(const Move &move) const;
    QString moveText(int move) const override;
    QString makerOf(int move) const override;
    Explanation outlook(bool showsHints) const;
    Explanation review() const;

    std::vector<int> m_played;
    std::set<int> m_open;
    int m_aim = 1;
    mutable std::map<int, std::optional<ExactSum>> m_bestRests;
};

} // namespace stonestep
