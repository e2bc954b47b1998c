#pragma once

#include "problems/registry.h"
#include "steps/timeline.h"

namespace stonestep {

/// What to solve, and how.
struct Setup {
    const Problem *problem = problems().first();
    Row row = problem->facts().defaultRow;
    Method method = Method::BottomUp;
    Order order = Order::Length; ///< Counts under bottom-up only.

    Plan plan() const;
    Filling filling() const { return plan().order == Order::RowsDown ? Filling::FromTop : Filling::Sound; }
    bool hasSameRow(const Setup &other) const { return problem == other.problem && row == other.row; }

    /// Why the method will not take on a row this long; empty if it will.
    QString methodRefusal() const;
    /// Throws InputError unless this can be solved.
    void check() const;

    friend bool operator==(const Setup &, const Setup &) = default;
};

/// A solved setup with its steps. Cheap to copy.
struct Run {
    const Problem *problem = nullptr;
    std::shared_ptr<const Timeline> timeline{};
    std::shared_ptr<const Solution> solution{}; ///< Null while a large table is being solved.

    /// Checks the setup and solves it on this thread.
    static Run solve(const Setup &setup);

    const Plan &plan() const { return timeline->plan(); }
    bool isMistake() const { return solution->filling() == Filling::FromTop; }
};

/// Solves a checked setup. Returns null if `progress` stops it.
std::shared_ptr<const Solution> solveTable(const Setup &setup, Filling filling,
                                           const Progress &progress = {});

/// The calls that plain recursion makes, which outgrow any number type: "2^40 − 1".
QString plainCallsAsPower(Shape shape, int size);

} // namespace stonestep
