#pragma once

#include "base/cell.h"

#include <limits>
#include <vector>

namespace stonestep {

using StepNumber = std::int64_t;

/// The step of a cell that recursion never calls.
constexpr StepNumber kNever = std::numeric_limits<StepNumber>::max();

enum class Method { BottomUp, Memoized, Recursive };
enum class Order { Length, RowsUp, RowsDown };

enum class StepSize {
    Lookup,   ///< Every step.
    Cell,     ///< Steps that give a cell its value.
    Diagonal, ///< Steps that finish a diagonal, or a row where the table fills by rows.
};

enum class Action { Intro, PrefixSum, Call, Base, MemoHit, Lookup, Read, Choose, Answer, Move };

/// Whether the action is part of working out the table, and so has a cell.
constexpr bool worksOnCell(Action action)
{
    return action != Action::Intro && action != Action::PrefixSum && action != Action::Answer &&
           action != Action::Move;
}

constexpr bool settlesCell(Action action)
{
    return action == Action::Base || action == Action::MemoHit || action == Action::Choose;
}

/// A step named by what it does, which outlasts a change in how steps are numbered.
struct Position {
    Action action = Action::Intro;
    Cell cell{};
    int index = 0;               ///< The option of a Lookup or Read; the number of a PrefixSum or Move.
    std::vector<Cell> callers{}; ///< Under recursion, the stack above `cell`, outermost first.
    /// Where a call makes the same call more than once: for each of `callers` and for `cell`, how many such
    /// came before it. Empty if none did.
    std::vector<int> twins{};

    friend bool operator==(const Position &, const Position &) = default;
};

/// Counts of work.
struct Tally {
    StepNumber steps = 0;
    StepNumber calls = 0;
    StepNumber memoHits = 0;
    StepNumber settled = 0; ///< Cells filled, or calls that returned.

    Tally &operator+=(const Tally &other)
    {
        steps += other.steps;
        calls += other.calls;
        memoHits += other.memoHits;
        settled += other.settled;
        return *this;
    }
};

struct Step : Position {
    StepNumber number = 0;
    Tally done{}; ///< The work on the table so far, this step included.
};

/// The steps first..last, both included.
struct Stretch {
    StepNumber first = 0;
    StepNumber last = 0;

    bool contains(StepNumber step) const { return first <= step && step <= last; }
};

/// How a table is worked out.
struct Plan {
    Method method = Method::BottomUp;
    Order order = Order::Length; ///< Counts under bottom-up only.
    bool spellsSums = false;     ///< Adds the items up, as before prefix sums are taught.

    friend bool operator==(const Plan &, const Plan &) = default;
};

} // namespace stonestep
