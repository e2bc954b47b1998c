#include "steps/bottom_up.h"

#include "dp/cases.h"
#include "steps/beats.h"

#include <algorithm>

namespace stonestep {
namespace {

Beats beatsOf(const Solution &solution, Cell cell)
{
    const Evaluator evaluator = solution.evaluator(cell);
    return {evaluator, evaluator.caseThatApplies()};
}

int mostBeatsIn(const Solution &solution, int length)
{
    int most = 1;
    const auto scanDiagonal = [&] {
        for (Cell cell{0, length - 1}; cell.j < solution.size(); ++cell.i, ++cell.j)
            most = std::max(most, beatsOf(solution, cell).count());
    };
    for (const Case *line : casesFor(solution.instance(), {length, length})) {
        try {
            if (std::ranges::any_of(line->options, hasUnevenLoop))
                scanDiagonal();
            else
                most = std::max(most, Beats(solution.evaluator(Cell{0, length - 1}), *line).count());
        } catch (const RecurrenceError &) {
            scanDiagonal(); // The table is solved, so the first cell does not come to this case. Others may.
        }
    }
    return most;
}

} // namespace

BottomUp::BottomUp(const Solution &solution, Order order, StepNumber firstStep)
    : m_solution(solution), m_order(order), m_firstStep(firstStep),
      m_baseLength(solution.instance().baseLength()), m_sweeps(solution.size() - m_baseLength),
      m_stepsIntoRow{0}
{
    for (int length = m_baseLength + 1; length <= solution.size(); ++length)
        m_stepsIntoRow.push_back(m_stepsIntoRow.back() + mostBeatsIn(solution, length));
    const StepNumber baseCells = cellsUpTo(m_baseLength, solution.size());
    Tally done{.steps = baseCells, .settled = baseCells};
    m_beforeSweep.push_back(done);
    for (int sweep = 0; sweep < m_sweeps; ++sweep) {
        done += {.steps = stepsIntoSweep({sweep, cellsIn(sweep)}), .settled = cellsIn(sweep)};
        m_beforeSweep.push_back(done);
    }
}

Cell BottomUp::cellAt(Place place) const
{
    if (m_order == Order::Length)
        return {place.rank, place.rank + place.sweep + m_baseLength};
    const int i = m_order == Order::RowsDown ? place.sweep : m_sweeps - 1 - place.sweep;
    return {i, i + place.rank + m_baseLength};
}

BottomUp::Place BottomUp::placeOf(Cell cell) const
{
    const int diagonal = cell.length() - m_baseLength - 1;
    if (m_order == Order::Length)
        return {diagonal, cell.i};
    return {m_order == Order::RowsDown ? cell.i : m_sweeps - 1 - cell.i, diagonal};
}

int BottomUp::cellsIn(int sweep) const
{
    return m_order == Order::RowsUp ? sweep + 1 : m_sweeps - sweep;
}

StepNumber BottomUp::numbersFor(int length) const
{
    return m_stepsIntoRow[length - m_baseLength] - m_stepsIntoRow[length - m_baseLength - 1];
}

StepNumber BottomUp::stepsIntoSweep(Place place) const
{
    return m_order == Order::Length ? place.rank * numbersFor(place.sweep + m_baseLength + 1)
                                    : m_stepsIntoRow[place.rank];
}

Step BottomUp::baseStep(StepNumber number) const
{
    const StepNumber before = number - m_firstStep;
    int length = 1;
    while (cellsUpTo(length, m_solution.size()) <= before)
        ++length;
    const int i = static_cast<int>(before - cellsUpTo(length - 1, m_solution.size()));
    return {{Action::Base, {i, i + length - 1}}, number, {.steps = before + 1, .settled = before + 1}};
}

Step BottomUp::at(StepNumber number) const
{
    const StepNumber before = number - m_firstStep;
    if (before < m_beforeSweep.front().steps)
        return baseStep(number);

    const auto sweep = std::ranges::upper_bound(m_beforeSweep, before, {}, &Tally::steps) - 1;
    const StepNumber into = before - sweep->steps;
    Place place{static_cast<int>(sweep - m_beforeSweep.begin()), 0};
    place.rank = static_cast<int>(m_order == Order::Length ? into / stepsIntoSweep({place.sweep, 1})
                                                           : std::ranges::upper_bound(m_stepsIntoRow, into) -
                                                                 1 - m_stepsIntoRow.begin());
    const Cell cell = cellAt(place);
    const Beats beats = beatsOf(m_solution, cell);
    const StepNumber firstBeat = stretchOf(cell).last - beats.count() + 1;
    number = std::max(number, firstBeat);
    const Beat beat = beats[static_cast<int>(number - firstBeat)];
    const StepNumber settled = sweep->settled + place.rank + (settlesCell(beat.action) ? 1 : 0);
    return {
        {beat.action, cell, beat.option}, number, {.steps = number - m_firstStep + 1, .settled = settled}};
}

Stretch BottomUp::stretchOf(Cell cell) const
{
    if (cell.length() <= m_baseLength) {
        const StepNumber only = m_firstStep + cellsUpTo(cell.length() - 1, m_solution.size()) + cell.i;
        return {only, only};
    }
    const Place place = placeOf(cell);
    const StepNumber first = m_firstStep + m_beforeSweep[place.sweep].steps + stepsIntoSweep(place);
    return {first, first + numbersFor(cell.length()) - 1};
}

std::optional<StepNumber> BottomUp::find(const Position &position) const
{
    if (!position.cell.isInTable(m_solution.size()))
        return std::nullopt;
    const Beats beats = beatsOf(m_solution, position.cell);
    const std::optional<int> beat = beats.indexOf(position);
    return beat ? std::optional(stretchOf(position.cell).last - beats.count() + 1 + *beat) : std::nullopt;
}

} // namespace stonestep
