#pragma once

#include "problems/mistakes.h"
#include "problems/run.h"

namespace stonestep {

/// The solution that the problem's greedy rule builds on this row. In a game only Alice is greedy, and Bob
/// plays his best. Nothing if there is no rule, if it fails on this row, or if the row is too long.
std::optional<Line> greedyLineOf(const Run &run);

/// The greedy solution and the best one, worded to stand side by side.
struct GreedyAndBest {
    struct Side {
        QString title;
        Line line;
        QString result; ///< "27 − 17 = 10"
    };

    /// Throws InputError if there is nothing to compare.
    explicit GreedyAndBest(const Run &run);

    Side greedy;
    Side best;
    QString resultLabel;
    bool isTurnByTurn = false; ///< Two players make the moves in turn.
};

} // namespace stonestep
