#pragma once

#include "base/progress.h"
#include "dp/solution.h"
#include "steps/schedule.h"

namespace stonestep {

/// A node of the call tree.
struct Call {
    Cell cell;
    StepNumber firstStep = 0;
    Tally size;             ///< The work of this call and all below it.
    bool isRepeat = false;  ///< An earlier call had the same cell.
    bool isMemoHit = false; ///< Never a base case: that is tested first.
    bool isAnswer =
        false;      ///< No call, but an answer that makes several. It has no cell and no step of its own.
    int levels = 1; ///< The most calls, from this one down, that are ever on the stack together.

    Stretch stretch() const { return {firstStep, firstStep + size.steps - 1}; }
    bool isLeaf() const { return size.steps == 1 && !isAnswer; }
};

/// Plain or memoized recursion, which follows only the reads that happen. One pass over the cells learns the
/// size of each subtree; a step is then found by descending from the root.
class Recursion final : public Schedule
{
public:
    /// The solution outlives it. Nothing else may be asked until measure() has returned true.
    Recursion(const Solution &solution, Method method, StepNumber firstStep);
    /// Makes the one pass. Returns false if `progress` stops it, and goes on from there when it is called
    /// again. Throws InputError if there are too many steps to number.
    bool measure(const Progress &progress);

    Tally total() const override { return m_answer.size; }
    Step at(StepNumber number) const override;
    Stretch stretchOf(Cell cell) const override;
    std::optional<StepNumber> find(const Position &position) const override;

    /// The one call that the answer makes, or else the answer itself.
    Call root() const { return m_roots.size() == 1 ? callAt(m_roots.front(), m_answer.firstStep) : m_answer; }
    std::vector<Call> callsMadeBy(const Call &call) const;
    /// The calls that are open at a step of this schedule, from the root down.
    std::vector<Call> stackAt(StepNumber number) const;
    /// How many calls of each cell have returned by the end of a step. For plain recursion.
    Triangle<StepNumber> timesSolved(StepNumber number) const;
    /// Whether every cell is called, and returns after the one to its left.
    bool fillsInOrder() const { return m_fillsInOrder; }

private:
    /// Packed, as there is one per cell. Every call returns, so `settled` equals `calls`.
    struct FirstCall {
        StepNumber step = kNever;
        StepNumber steps = 1;
        StepNumber calls = 1;
        StepNumber memoHits = 0;
        int levels = 1;
    };

    /// A first call that is being measured. Rows are long, so these have a stack of their own.
    struct OpenCall {
        Call call; ///< Its size is that of the inner calls so far.
        /// Each with the step that it would have if the ones before it took none.
        std::vector<std::pair<Cell, StepNumber>> inner{};
        std::size_t next = 0;
        StepNumber ownSteps = 0;
    };

    Call callAt(Cell cell, StepNumber step) const;
    void open(const Call &call);
    void close();
    template <typename OnCall, typename OnBeat>
    void walk(const Call &call, OnCall onCall, OnBeat onBeat) const;

    const Solution &m_solution;
    Method m_method;
    Triangle<FirstCall> m_firstCalls;
    std::vector<Cell> m_roots;
    Call m_answer;
    std::vector<OpenCall> m_open;
    StepNumber m_measuredCells = 0;
    bool m_fillsInOrder = true;
};

} // namespace stonestep
