#include "steps/recursion.h"

#include "steps/beats.h"

#include <algorithm>
#include <utility>

namespace stonestep {

/// Visits, in order, what a call does after its own Call step. `onCall(cell, step)` returns the number
/// of steps that the inner call takes, and `onBeat(beat, step)` returns 1; either returns 0 to stop.
template <typename OnCall, typename OnBeat>
void Recursion::walk(Cell cell, StepNumber firstStep, OnCall onCall, OnBeat onBeat) const
{
    const Beats beats(m_plan.form, cell.length());
    StepNumber step = firstStep + 1;
    const auto advance = [&](StepNumber steps) {
        step += steps;
        return steps > 0;
    };
    for (int index = 0; index < beats.count(); ++index) {
        const Beat beat = beats[index];
        if (beat.action == Action::Read) {
            for (const Cell read : m_plan.form.reads(cell, beat.option)) {
                if (!advance(onCall(read, step)))
                    return;
            }
        }
        if (!advance(onBeat(beat, step)))
            return;
    }
}

Recursion::Recursion(const Plan &plan, StepNumber firstStep)
    : m_plan(plan), m_firstStep(firstStep), m_firstCalls(plan.size)
{
    measure({0, plan.size - 1}, firstStep);
}

void Recursion::measure(Cell cell, StepNumber step)
{
    Tally size{.steps = 1, .calls = 1};
    const auto onCall = [&](Cell inner, StepNumber innerStep) {
        if (m_firstCalls[inner].step < 0)
            measure(inner, innerStep);
        const Tally innerSize = callAt(inner, innerStep).size;
        size += innerSize;
        return innerSize.steps;
    };
    if (!cell.isBase()) {
        walk(cell, step, onCall, [](Beat, StepNumber) { return 1; });
        size.steps += Beats(m_plan.form, cell.length()).count();
    }
    m_firstCalls[cell] = {step, size.steps, static_cast<std::uint32_t>(size.calls),
                          static_cast<std::uint32_t>(size.memoHits)};
}

Call Recursion::callAt(Cell cell, StepNumber step) const
{
    const FirstCall &first = m_firstCalls[cell];
    const bool isRepeat = step != first.step;
    const bool isMemoHit = isRepeat && m_plan.method == Method::Memoized && !cell.isBase();
    const Tally size =
        isMemoHit ? Tally{1, 1, 1, 1} : Tally{first.steps, first.calls, first.memoHits, first.calls};
    return {cell, step, size, isRepeat, isMemoHit};
}

std::vector<Call> Recursion::callsMadeBy(const Call &call) const
{
    std::vector<Call> calls;
    const auto onCall = [&](Cell cell, StepNumber step) {
        return calls.emplace_back(callAt(cell, step)).size.steps;
    };
    if (!call.isLeaf())
        walk(call.cell, call.firstStep, onCall, [](Beat, StepNumber) { return 1; });
    return calls;
}

Step Recursion::at(StepNumber number) const
{
    Step step{{}, number};
    for (std::optional<Call> open = root(); open;) {
        const Call call = *open;
        open.reset();
        step.cell = call.cell;
        if (call.isLeaf()) {
            step.action = call.isMemoHit ? Action::MemoHit : Action::Base;
            step.done += call.size;
            break;
        }
        step.action = Action::Call;
        ++step.done.calls;
        if (number == call.firstStep)
            break;
        const auto onCall = [&](Cell cell, StepNumber first) -> StepNumber {
            const Call inner = callAt(cell, first);
            if (inner.stretch().contains(number)) {
                step.callers.push_back(call.cell);
                open = inner;
                return 0;
            }
            step.done += inner.size;
            return inner.size.steps;
        };
        const auto onBeat = [&](Beat beat, StepNumber beatStep) {
            if (beatStep != number)
                return 1;
            step.action = beat.action;
            step.index = beat.option;
            step.done.settled += beat.action == Action::Choose ? 1 : 0;
            return 0;
        };
        walk(call.cell, call.firstStep, onCall, onBeat);
    }
    step.done.steps = number - m_firstStep + 1;
    return step;
}

std::vector<Call> Recursion::stackAt(StepNumber number) const
{
    std::vector<Call> stack{root()};
    for (std::size_t depth = 0; depth < stack.size(); ++depth) {
        for (const Call &inner : callsMadeBy(stack[depth])) {
            if (inner.stretch().contains(number))
                stack.push_back(inner);
        }
    }
    return stack;
}

Stretch Recursion::stretchOf(Cell cell) const
{
    const FirstCall &first = m_firstCalls[cell];
    return {first.step, first.step + first.steps - 1};
}

std::optional<StepNumber> Recursion::find(const Position &position) const
{
    std::vector<Cell> path = position.callers;
    path.push_back(position.cell);
    Call call;
    std::vector<Call> candidates{root()};
    for (const Cell cell : path) {
        const auto match = std::ranges::find(candidates, cell, &Call::cell);
        if (match == candidates.end())
            return std::nullopt;
        call = *match;
        candidates = callsMadeBy(call);
    }
    if (call.isLeaf() || position.action == Action::Call)
        return call.firstStep;

    std::optional<StepNumber> found;
    const auto onBeat = [&](Beat beat, StepNumber step) {
        if (beat.action == position.action && beat.option == position.index)
            found = step;
        return found ? 0 : 1;
    };
    walk(
        call.cell, call.firstStep, [&](Cell cell, StepNumber step) { return callAt(cell, step).size.steps; },
        onBeat);
    return found;
}

Triangle<StepNumber> Recursion::timesSolved(StepNumber number) const
{
    Triangle<StepNumber> times(m_plan.size);
    for (int length = 1; length <= m_plan.size; ++length)
        std::ranges::fill(times.diagonal(length), 0);

    // Count the largest subtrees that are finished, then hand each count down to the cells below it.
    for (std::vector<Call> calls{root()}; !calls.empty();) {
        for (const Call &call : std::exchange(calls, {})) {
            if (call.stretch().last <= number)
                ++times[call.cell];
            else if (call.firstStep <= number)
                calls = callsMadeBy(call);
        }
    }
    for (int length = m_plan.size; length > 1; --length) {
        for (Cell cell{0, length - 1}; cell.j < m_plan.size; ++cell.i, ++cell.j) {
            for (const Call &inner : callsMadeBy(callAt(cell, 0)))
                times[inner.cell] += times[cell];
        }
    }
    return times;
}

} // namespace stonestep
