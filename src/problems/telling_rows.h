#pragma once

#include "base/progress.h"
#include "dp/solution.h"
#include "problems/problem.h"

// A row is telling if the problem's greedy rule gets the wrong answer on it, however the rule breaks ties.

namespace stonestep {

/// False for a problem that has no greedy rule.
bool isTelling(const Problem &problem, const Solution &solution);

struct DrawnRows {
    std::vector<Row> rows;
    /// Tells the user that not all of them are telling. Empty if they are.
    QString shortfall{};
};

/// Different rows, the same for a seed on every platform. It prefers telling rows, then those with one best
/// solution, then those whose table takes a usual number of digits to write. There are no rows if `progress`
/// stops it. `count` is at most randomRowCount().
DrawnRows tellingRows(const Problem &problem, int size, int count, int seed, const Progress &progress = {});
/// The first different rows that the seed gives, whatever greed makes of them.
std::vector<Row> anyRows(const Problem &problem, int size, int count, int seed);

} // namespace stonestep
