#include "steps/timeline.h"

#include "steps/bottom_up.h"

#include <algorithm>

namespace stonestep {
namespace {

/// The first number in low..high that passes, where all later ones pass too; `high` if none before it does.
template <typename Number, typename Test>
Number firstThat(Number low, Number high, Test passes)
{
    while (low < high) {
        const Number middle = low + (high - low) / 2;
        if (passes(middle))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

} // namespace

Timeline::Timeline(const std::shared_ptr<const Solution> &solution, Plan plan, int moveCount)
    : Timeline(solution, plan)
{
    finish(moveCount, {});
}

Resumable<std::shared_ptr<const Timeline>> Timeline::making(const std::shared_ptr<const Solution> &solution,
                                                            Plan plan, int moveCount)
{
    return [timeline = std::shared_ptr<Timeline>(new Timeline(solution, plan)),
            moveCount](const Progress &progress) {
        return timeline->finish(moveCount, progress)
                   ? std::optional<std::shared_ptr<const Timeline>>(timeline)
                   : std::nullopt;
    };
}

Timeline::Timeline(std::shared_ptr<const Solution> solution, Plan plan)
    : m_solution(std::move(solution)), m_plan(plan),
      m_prefixSums(!plan.spellsSums && m_solution->instance().recurrence().usesPrefixSums()
                       ? static_cast<int>(m_solution->instance().prefix().size())
                       : 0)
{
    const StepNumber first = 1 + m_prefixSums;
    if (plan.method == Method::BottomUp)
        m_schedule = std::make_unique<BottomUp>(*m_solution, plan.order, first);
    else
        m_schedule = std::make_unique<Recursion>(*m_solution, plan.method, first);
    m_tableSteps.first = first;
}

bool Timeline::finish(int moveCount, const Progress &progress)
{
    if (auto *calls = dynamic_cast<Recursion *>(m_schedule.get()); calls && !calls->measure(progress))
        return false;
    m_tableSteps.last = m_tableSteps.first + totalWork().steps - 1;
    m_last = answerStep() + moveCount;

    // Diagonals and rows alike end in the last column.
    for (int i = 0; i < m_solution->size(); ++i)
        m_sweepEnds.push_back(m_schedule->stretchOf({i, m_solution->size() - 1}).last);
    std::ranges::sort(m_sweepEnds);
    return true;
}

Stretch Timeline::stretchOf(Cell cell) const
{
    const Stretch stretch = m_schedule->stretchOf(cell);
    return {recursion() ? stretch.first : at(stretch.first).number, stretch.last};
}

Step Timeline::at(StepNumber number) const
{
    if (m_tableSteps.contains(number))
        return m_schedule->at(number);
    if (number == 0)
        return {};
    if (number < m_tableSteps.first)
        return {{Action::PrefixSum, {}, static_cast<int>(number - 1)}, number};
    if (number == answerStep())
        return {{Action::Answer}, number, totalWork()};
    return {{Action::Move, {}, static_cast<int>(number - answerStep() - 1)}, number, totalWork()};
}

StepNumber Timeline::find(const Position &position) const
{
    switch (position.action) {
    case Action::Intro: return 0;
    case Action::PrefixSum: return std::min(StepNumber{1} + position.index, m_tableSteps.first - 1);
    case Action::Answer: return answerStep();
    case Action::Move: return std::min(answerStep() + 1 + position.index, m_last);
    default:
        if (const std::optional<StepNumber> found = m_schedule->find(position))
            return *found;
        const bool isWorkedOut =
            position.cell.isInTable(m_solution->size()) && isFilled(position.cell, m_last);
        return isWorkedOut ? stretchOf(position.cell).last : 0;
    }
}

int Timeline::filledTo(int i, StepNumber number) const
{
    return firstThat(i, m_solution->size(), [&](int j) { return !isFilled({i, j}, number); }) - 1;
}

StepNumber Timeline::before(StepNumber number) const
{
    if (recursion() || !m_tableSteps.contains(number - 1))
        return number - 1;
    const Step step = at(number - 1);
    return step.number < number ? step.number : m_schedule->stretchOf(step.cell).first - 1;
}

StepNumber Timeline::stopsUpTo(StepNumber number, StepSize size) const
{
    if (size == StepSize::Lookup || number < 0)
        return number + 1;
    const bool prefixSumsDone = m_prefixSums > 0 && number >= m_tableSteps.first - 1;
    const StepNumber opening = prefixSumsDone ? 2 : 1;
    const StepNumber closing = std::max(number - m_tableSteps.last, StepNumber{0});
    if (size == StepSize::Cell)
        return opening + at(number).done.settled + closing;
    const StepNumber sweeps = std::ranges::upper_bound(m_sweepEnds, number) - m_sweepEnds.begin();
    return opening + sweeps + std::min(closing, StepNumber{number == m_last ? 2 : 1});
}

/// Widens the search from `near`, since the stop is usually a few steps away.
StepNumber Timeline::findStop(StepNumber stop, StepNumber near, StepSize size) const
{
    const auto reached = [&](StepNumber number) { return stopsUpTo(number, size) >= stop; };
    Stretch around{near, near};
    for (StepNumber reach = 1; around.first > 0 && reached(around.first); reach *= 4)
        around.first = std::max(near - reach, StepNumber{0});
    for (StepNumber reach = 1; around.last < m_last && !reached(around.last); reach *= 4)
        around.last = std::min(near + reach, m_last);
    const StepNumber found = firstThat(around.first, around.last, reached);
    return recursion() ? found : at(found).number;
}

StepNumber Timeline::next(StepNumber number, StepSize size) const
{
    return findStop(stopsUpTo(number, size) + 1, number, size);
}

StepNumber Timeline::previous(StepNumber number, StepSize size) const
{
    return findStop(stopsUpTo(before(number), size), number, size);
}

Stretch Timeline::between(const Position &from, const Position &to) const
{
    const StepNumber first = find(from);
    return {first, std::max(first, find(to))};
}

StepNumber Timeline::stopCount(Stretch stretch, StepSize size) const
{
    constexpr StepNumber kMostCounted = 20'000;
    if (size == StepSize::Lookup && !recursion() && stretch.last - stretch.first <= kMostCounted) {
        StepNumber count = 0;
        forEachStop(stretch, size, [&](StepNumber) { return ++count > 0; });
        return count;
    }
    return stretch.first == stretch.last
               ? 1
               : 2 + stopsUpTo(before(stretch.last), size) - stopsUpTo(stretch.first, size);
}

bool Timeline::forEachStop(Stretch stretch, StepSize size, const std::function<bool(StepNumber)> &visit) const
{
    for (StepNumber number = stretch.first; number < stretch.last; number = next(number, size)) {
        if (!visit(number))
            return false;
    }
    return visit(stretch.last);
}

} // namespace stonestep
