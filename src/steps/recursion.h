#pragma once

#include "dp/triangle.h"
#include "steps/schedule.h"

namespace stonestep {

/// A node of the call tree.
struct Call {
    Cell cell;
    StepNumber firstStep = 0;
    Tally size;             ///< The work of this call and all below it.
    bool isRepeat = false;  ///< An earlier call had the same cell.
    bool isMemoHit = false; ///< Never a base case: that is tested first.

    Stretch stretch() const { return {firstStep, firstStep + size.steps - 1}; }
    bool isLeaf() const { return size.calls == 1; }
};

/// Plain or memoized recursion. One pass over the cells learns the size of each subtree;
/// a step is then found by descending from the root.
class Recursion final : public Schedule
{
public:
    Recursion(const Plan &plan, StepNumber firstStep);

    Tally total() const override { return root().size; }
    Step at(StepNumber number) const override;
    Stretch stretchOf(Cell cell) const override;
    std::optional<StepNumber> find(const Position &position) const override;

    Call root() const { return callAt({0, m_plan.size - 1}, m_firstStep); }
    std::vector<Call> callsMadeBy(const Call &call) const;
    /// The calls that are open at a step of this schedule, outermost first.
    std::vector<Call> stackAt(StepNumber number) const;
    /// How many calls of each cell have returned by the end of a step. For plain recursion.
    Triangle<StepNumber> timesSolved(StepNumber number) const;

private:
    /// Packed, as there is one per cell. Every call returns, so `settled` equals `calls`.
    struct FirstCall {
        StepNumber step = -1;
        StepNumber steps = 0;
        std::uint32_t calls = 0;
        std::uint32_t memoHits = 0;
    };

    Call callAt(Cell cell, StepNumber step) const;
    void measure(Cell cell, StepNumber step);
    template <typename OnCall, typename OnBeat>
    void walk(Cell cell, StepNumber firstStep, OnCall onCall, OnBeat onBeat) const;

    Plan m_plan;
    StepNumber m_firstStep;
    Triangle<FirstCall> m_firstCalls;
};

} // namespace stonestep
