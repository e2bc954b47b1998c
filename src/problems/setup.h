#pragma once

#include "dp/solver.h"
#include "problems/problem.h"
#include "steps/step.h"

namespace stonestep {

/// What to solve, and how.
struct Setup {
    SharedProblem problem{};
    Row row = problem->row.example;
    Method method = Method::BottomUp;
    Order order = Order::Length; ///< Counts under bottom-up only.
    int firstIndex = problem->dialect.firstIndex;
    bool spellsSums = false;

    Plan plan() const { return {method, method == Method::BottomUp ? order : Order::Length, spellsSums}; }
    Filling filling() const { return plan().order == Order::RowsDown ? Filling::FromTop : Filling::Sound; }
    int itemCount() const { return problem->itemCountOf(row); }
    /// In the numbering that is shown.
    const Recurrence &recurrence() const { return *problem->numberings.at(firstIndex); }
    /// Throws InputError.
    Instance instance() const { return {problem->numberings.at(firstIndex), row}; }
    bool hasSameRow(const Setup &other) const { return problem == other.problem && row == other.row; }

    /// Why the method will not take on a row this long; empty if it will.
    QString methodRefusal() const;
    /// Throws InputError for all that can be seen without solving.
    void check() const;

    friend bool operator==(const Setup &, const Setup &) = default;

private:
    bool isTooHeavyForMethod() const;
};

/// "1,001,001", or "about 10^602" for a count that outgrows 15 digits.
QString countText(double count, double digits);

} // namespace stonestep
