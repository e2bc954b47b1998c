#pragma once

#include "steps/recursion.h"

#include <functional>
#include <memory>

namespace stonestep {

/// Every step of a run: the introduction, the prefix sums, the table, the answer and the best solution.
class Timeline
{
public:
    /// The table is within the method's limit, and the best solution has that many moves.
    /// Throws InputError if plain recursion has too many steps to number.
    Timeline(const std::shared_ptr<const Solution> &solution, Plan plan, int moveCount);
    /// The same, a slice at a time.
    static Resumable<std::shared_ptr<const Timeline>> making(const std::shared_ptr<const Solution> &solution,
                                                             Plan plan, int moveCount);

    const Plan &plan() const { return m_plan; }
    const Solution &solution() const { return *m_solution; }
    /// Null under bottom-up.
    const Recursion *recursion() const { return dynamic_cast<const Recursion *>(m_schedule.get()); }

    Stretch all() const { return {0, m_last}; }
    Stretch tableSteps() const { return m_tableSteps; }
    StepNumber answerStep() const { return m_tableSteps.last + 1; }
    Tally totalWork() const { return m_schedule->total(); }

    /// A Move step has only its index. Cells of one length have the same count of numbers, and one with fewer
    /// steps passes over its first numbers: such a number gives the next step, with that step's own number.
    Step at(StepNumber number) const;
    /// See Schedule::stretchOf().
    Stretch stretchOf(Cell cell) const;
    /// The step at `position`. One from another run gives the nearest in meaning: its cell, or the start.
    StepNumber find(const Position &position) const;

    bool isFilled(Cell cell, StepNumber number) const { return m_schedule->stretchOf(cell).last <= number; }
    /// Whether each row fills from left to right, and whole. Recursion may leave gaps.
    bool fillsInOrder() const { return !recursion() || recursion()->fillsInOrder(); }
    /// If so: the last j that row `i` has filled by the end of step `number`; i - 1 if it has none.
    int filledTo(int i, StepNumber number) const;

    /// The nearest step of that size after or before `number`, or `number` at the end of the run.
    StepNumber next(StepNumber number, StepSize size) const;
    StepNumber previous(StepNumber number, StepSize size) const;

    /// Never runs backwards.
    Stretch between(const Position &from, const Position &to) const;
    /// Stepping through a stretch stops at both its ends, and at every step of that size between them.
    /// Past a few thousand, the count includes the numbers that are passed over.
    StepNumber stopCount(Stretch stretch, StepSize size) const;
    /// Stops, and returns false, as soon as `visit` does.
    bool forEachStop(Stretch stretch, StepSize size, const std::function<bool(StepNumber)> &visit) const;

private:
    /// Leaves the rest to finish().
    Timeline(std::shared_ptr<const Solution> solution, Plan plan);
    bool finish(int moveCount, const Progress &progress);

    /// The nearest number below this one that is not passed over.
    StepNumber before(StepNumber number) const;
    /// How many steps of that size there are up to and including `number`.
    StepNumber stopsUpTo(StepNumber number, StepSize size) const;
    StepNumber findStop(StepNumber stop, StepNumber near, StepSize size) const;

    std::shared_ptr<const Solution> m_solution;
    Plan m_plan;
    int m_prefixSums;
    std::unique_ptr<Schedule> m_schedule;
    Stretch m_tableSteps;
    StepNumber m_last = 0;
    std::vector<StepNumber> m_sweepEnds; ///< The steps that finish a diagonal or a row, in order.
};

} // namespace stonestep
