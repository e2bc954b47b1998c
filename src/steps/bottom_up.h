#pragma once

#include "dp/solution.h"
#include "steps/schedule.h"

namespace stonestep {

/// The base cases, then the other cells in sweeps: a diagonal or a row at a time.
class BottomUp final : public Schedule
{
public:
    /// The solution outlives it.
    BottomUp(const Solution &solution, Order order, StepNumber firstStep);

    Tally total() const override { return m_beforeSweep.back(); }
    Step at(StepNumber number) const override;
    Stretch stretchOf(Cell cell) const override;
    std::optional<StepNumber> find(const Position &position) const override;

private:
    struct Place {
        int sweep = 0;
        int rank = 0; ///< Within the sweep.
    };

    Cell cellAt(Place place) const;
    Place placeOf(Cell cell) const;
    int cellsIn(int sweep) const;
    StepNumber stepsIntoSweep(Place place) const;
    /// How many numbers each cell of that length has: as many as the one with the most steps needs.
    StepNumber numbersFor(int length) const;
    Step baseStep(StepNumber number) const;

    const Solution &m_solution;
    Order m_order;
    StepNumber m_firstStep;
    int m_baseLength;
    int m_sweeps;
    std::vector<StepNumber> m_stepsIntoRow; ///< By rank; all rows start with the same lengths.
    std::vector<Tally> m_beforeSweep;
};

} // namespace stonestep
