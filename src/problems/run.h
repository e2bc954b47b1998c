#pragma once

#include "dp/best_line.h"
#include "problems/setup.h"
#include "steps/growth.h"
#include "steps/timeline.h"

namespace stonestep {

/// A solved table, with all else about it that is worked out once and is the same under every method.
struct Analysis {
    Analysis(const Setup &setup, std::shared_ptr<const Solution> table);

    std::shared_ptr<const Solution> solution;
    /// In the numbering of the problem's own text, which its sentences are written in.
    std::shared_ptr<const Instance> asWritten;
    Growth growth;
    Line bestLine;
    /// Whether the gains of that line add up to the answer.
    bool addsUp = false;
    /// What the problem's greedy rule comes to, where that is quick to find.
    std::optional<Value> greedyAnswer;
};

/// A solved setup with its steps. Cheap to copy. It is empty while a large table is being solved.
struct Run {
    Setup setup{};
    std::shared_ptr<const Analysis> analysis{};
    std::shared_ptr<const Timeline> timeline{};

    /// Checks the setup and solves it on this thread. Throws InputError.
    static Run solve(const Setup &setup) { return solve(setup, setup.filling(), {}, {}); }
    /// Takes what it can from `earlier`. The run is empty if `progress`, which is asked after every slice of
    /// the work, stops it.
    static Run solve(const Setup &setup, Filling filling, const Run &earlier, const Progress &progress);
    /// The same, a slice at a time. A table of `earlier` that is of no use is let go before the new one is
    /// made.
    static Resumable<Run> solving(Setup setup, Filling filling, Run earlier);

    bool isEmpty() const { return !timeline; }
    bool hasTableOf(const Setup &other, Filling filling) const;

    const Problem &problem() const { return *setup.problem; }
    const Solution &solution() const { return *analysis->solution; }
    const Instance &instance() const { return solution().instance(); }
    const TableShape &shape() const { return instance().shape(); }
    const Plan &plan() const { return timeline->plan(); }
    int size() const { return solution().size(); }
    bool isMistake() const { return solution().filling() == Filling::FromTop; }
};

} // namespace stonestep
