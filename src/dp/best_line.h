#pragma once

#include "base/exact_sum.h"
#include "dp/working.h"

namespace stonestep {

/// An option taken in a cell.
struct Move {
    Cell cell;
    int option = -1; ///< -1 in a base case.
    Value gain = 0;
    std::vector<Cell> parts{}; ///< What is left to solve after it, or what it puts together.

    static Move of(const Working &working, int option)
    {
        return {working.cell(), option, working.gain(option), working.partsOf(option)};
    }
};

using Line = std::vector<Move>;

/// The sum of their gains.
ExactSum totalOf(std::span<const Move> moves);

enum class LineOrder {
    WholeFirst, ///< As a game is played.
    PartsFirst, ///< As piles are merged.
};

/// One best solution, in the order in which its moves are made. A base case is a move if it is worth
/// something, or if `keepsEveryBase`. Empty if the table adds options up, or if parts share more than an end:
/// then it holds no one solution.
Line bestLineOf(const Solution &solution, LineOrder order, bool keepsEveryBase);

} // namespace stonestep
