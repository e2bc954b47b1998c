#include "steps/bottom_up.h"

#include "steps/beats.h"

#include <algorithm>

namespace stonestep {

BottomUp::BottomUp(const Plan &plan, StepNumber firstStep)
    : m_plan(plan), m_firstStep(firstStep), m_stepsIntoRow{0}
{
    for (int length = 2; length <= plan.size; ++length)
        m_stepsIntoRow.push_back(m_stepsIntoRow.back() + Beats(plan.form, length).count());
    Tally done{.steps = plan.size, .settled = plan.size};
    m_beforeSweep.push_back(done);
    for (int sweep = 0; sweep < plan.size - 1; ++sweep) {
        done += {.steps = stepsIntoSweep({sweep, cellsIn(sweep)}), .settled = cellsIn(sweep)};
        m_beforeSweep.push_back(done);
    }
}

Cell BottomUp::cellAt(Place place) const
{
    if (m_plan.order == Order::Length)
        return {place.rank, place.rank + place.sweep + 1};
    const int i = m_plan.order == Order::RowsDown ? place.sweep : m_plan.size - 2 - place.sweep;
    return {i, i + place.rank + 1};
}

BottomUp::Place BottomUp::placeOf(Cell cell) const
{
    if (m_plan.order == Order::Length)
        return {cell.length() - 2, cell.i};
    return {m_plan.order == Order::RowsDown ? cell.i : m_plan.size - 2 - cell.i, cell.length() - 2};
}

int BottomUp::cellsIn(int sweep) const
{
    return m_plan.order == Order::RowsUp ? sweep + 1 : m_plan.size - 1 - sweep;
}

StepNumber BottomUp::stepsIntoSweep(Place place) const
{
    if (m_plan.order == Order::Length)
        return StepNumber{place.rank} * Beats(m_plan.form, place.sweep + 2).count();
    return m_stepsIntoRow[place.rank];
}

Step BottomUp::at(StepNumber number) const
{
    const StepNumber before = number - m_firstStep;
    if (before < m_plan.size) {
        const int i = static_cast<int>(before);
        return {{Action::Base, {i, i}}, number, {.steps = before + 1, .settled = before + 1}};
    }

    const auto sweep = std::ranges::upper_bound(m_beforeSweep, before, {}, &Tally::steps) - 1;
    const StepNumber into = before - sweep->steps;
    Place place{static_cast<int>(sweep - m_beforeSweep.begin()), 0};
    place.rank =
        static_cast<int>(m_plan.order == Order::Length
                             ? into / stepsIntoSweep({place.sweep, 1})
                             : std::ranges::upper_bound(m_stepsIntoRow, into) - 1 - m_stepsIntoRow.begin());
    const Cell cell = cellAt(place);
    const Beat beat = Beats(m_plan.form, cell.length())[static_cast<int>(into - stepsIntoSweep(place))];
    const StepNumber settled = sweep->settled + place.rank + (beat.action == Action::Choose ? 1 : 0);
    return {{beat.action, cell, beat.option}, number, {.steps = before + 1, .settled = settled}};
}

Stretch BottomUp::stretchOf(Cell cell) const
{
    if (cell.isBase())
        return {m_firstStep + cell.i, m_firstStep + cell.i};
    const Place place = placeOf(cell);
    const StepNumber first = m_firstStep + m_beforeSweep[place.sweep].steps + stepsIntoSweep(place);
    return {first, first + Beats(m_plan.form, cell.length()).count() - 1};
}

std::optional<StepNumber> BottomUp::find(const Position &position) const
{
    const StepNumber first = stretchOf(position.cell).first;
    if (position.cell.isBase())
        return position.action == Action::Base ? std::optional(first) : std::nullopt;
    const std::optional<int> beat = Beats(m_plan.form, position.cell.length()).indexOf(position);
    return beat ? std::optional(first + *beat) : std::nullopt;
}

} // namespace stonestep
