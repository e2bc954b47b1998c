#include "steps/recursion.h"

#include "base/text.h"
#include "dp/working.h"
#include "steps/beats.h"

#include <algorithm>
#include <utility>

namespace stonestep {
namespace {

constexpr Tally kLeaf{.steps = 1, .calls = 1, .settled = 1};

/// Leaves room for a search to reach past the last step.
constexpr StepNumber kMostSteps = 1'000'000'000'000'000'000;

void requireCountable(StepNumber steps)
{
    if (steps > kMostSteps)
        throw InputError(Tr::tr("Plain recursion would take more than 10¹⁸ steps here. Use a shorter row."));
}

bool passBeat(Beat, StepNumber)
{
    return true;
}

} // namespace

/// Visits, in order, what a call does after its own Call step. `onCall(cell, step)` returns the number of
/// steps that the inner call takes, or 0 to stop; `onBeat(beat, step)` returns false to stop.
template <typename OnCall, typename OnBeat>
void Recursion::walk(const Call &call, OnCall onCall, OnBeat onBeat) const
{
    struct {
        StepNumber step;
        bool goesOn = true;
    } now{call.firstStep + (call.isAnswer ? 0 : 1)};
    const Working::CellVisit makeCall = [&now, &onCall](Cell cell) {
        const StepNumber steps = now.goesOn ? onCall(cell, now.step) : 0;
        now = {now.step + steps, steps > 0};
    };
    if (call.isAnswer) {
        std::ranges::for_each(m_roots, makeCall);
        return;
    }
    const Working working(m_solution, call.cell);
    const Beats beats(working.evaluator(), working.usedCase());
    working.forEachConditionRead(makeCall);
    for (int index = 0; index < beats.count() && now.goesOn; ++index) {
        const Beat beat = beats[index];
        if (beat.action == Action::Read)
            working.forEachRead(beat.option, makeCall);
        if (beat.action == Action::Choose)
            working.forEachSharedRead(Follow::Actual, makeCall);
        now.goesOn = now.goesOn && onBeat(beat, now.step++);
    }
}

Recursion::Recursion(const Solution &solution, Method method, StepNumber firstStep)
    : m_solution(solution), m_method(method), m_firstCalls(solution.size()),
      m_answer{.cell = solution.whole(), .firstStep = firstStep, .size = {}, .isAnswer = true}
{
    solution.evaluator().forEachRead(*solution.instance().recurrence().answer, 0, Follow::Actual,
                                     [&](Cell root) { m_roots.push_back(root); });
    open(m_answer);
}

void Recursion::open(const Call &call)
{
    OpenCall &opened = m_open.emplace_back(OpenCall{call});
    // The walk is told that each inner call takes one step, which is taken off again.
    const auto onCall = [&](Cell inner, StepNumber step) {
        opened.inner.emplace_back(inner, step - std::ssize(opened.inner));
        return 1;
    };
    walk(call, onCall, [&](Beat beat, StepNumber) {
        // A base case that calls nothing is a single step.
        opened.ownSteps += beat.action == Action::Base && opened.inner.empty() ? 0 : 1;
        return true;
    });
}

void Recursion::close()
{
    const OpenCall &done = m_open.back();
    const Tally &size = done.call.size;
    if (done.call.isAnswer) {
        m_answer = done.call;
        m_answer.levels = std::max(1, m_answer.levels - 1);
    } else {
        m_firstCalls[done.call.cell] = {done.call.firstStep, size.steps + done.ownSteps + 1, size.calls + 1,
                                        size.memoHits, done.call.levels};
    }
    m_open.pop_back();
}

bool Recursion::measure(const Progress &progress)
{
    constexpr int kCellsInSlice = 64;
    const int size = m_solution.size();
    while (!m_open.empty()) {
        OpenCall &caller = m_open.back();
        if (caller.next == caller.inner.size()) {
            close();
            continue;
        }
        const auto [cell, offset] = caller.inner[caller.next];
        const StepNumber step = offset + caller.call.size.steps;
        if (!cell.isEmpty() && m_firstCalls[cell].step == kNever) {
            open({cell, step, {}});
            ++m_measuredCells;
            if (m_measuredCells % kCellsInSlice == 0 && progress &&
                !progress(static_cast<double>(m_measuredCells) / static_cast<double>(cellsUpTo(size, size))))
                return false;
            continue;
        }
        const Call inner = callAt(cell, step);
        requireCountable(step + inner.size.steps);
        caller.call.size += inner.size;
        caller.call.levels = std::max(caller.call.levels, inner.levels + 1);
        ++caller.next;
    }
    for (int length = 1; length <= size && m_fillsInOrder; ++length) {
        for (Cell cell{0, length - 1}; cell.j < size; ++cell.i, ++cell.j) {
            const StepNumber done = stretchOf(cell).last;
            m_fillsInOrder &= done != kNever && (length == 1 || stretchOf({cell.i, cell.j - 1}).last < done);
        }
    }
    return true;
}

Call Recursion::callAt(Cell cell, StepNumber step) const
{
    if (cell.isEmpty())
        return {cell, step, kLeaf};
    const FirstCall &first = m_firstCalls[cell];
    const bool isRepeat = step != first.step;
    const bool isMemoHit = isRepeat && m_method == Method::Memoized && first.steps > 1;
    const Tally size =
        isMemoHit ? Tally{1, 1, 1, 1} : Tally{first.steps, first.calls, first.memoHits, first.calls};
    return {cell, step, size, isRepeat, isMemoHit, false, isMemoHit ? 1 : first.levels};
}

std::vector<Call> Recursion::callsMadeBy(const Call &call) const
{
    std::vector<Call> calls;
    if (!call.isLeaf())
        walk(
            call,
            [&](Cell cell, StepNumber step) { return calls.emplace_back(callAt(cell, step)).size.steps; },
            passBeat);
    return calls;
}

Step Recursion::at(StepNumber number) const
{
    Step step{{}, number};
    std::vector<Cell> earlier; // The calls that the open one has made so far.
    for (std::optional<Call> open = m_answer; open;) {
        const Call call = *open;
        open.reset();
        step.cell = call.cell;
        if (call.isLeaf()) {
            step.action = call.isMemoHit ? Action::MemoHit : Action::Base;
            step.done += call.size;
            break;
        }
        step.action = Action::Call;
        step.done.calls += call.isAnswer ? 0 : 1;
        if (number == call.firstStep && !call.isAnswer)
            break;
        earlier.clear();
        const auto onCall = [&](Cell cell, StepNumber first) -> StepNumber {
            const Call inner = callAt(cell, first);
            if (!inner.stretch().contains(number)) {
                earlier.push_back(cell);
                step.done += inner.size;
                return inner.size.steps;
            }
            if (!call.isAnswer)
                step.callers.push_back(call.cell);
            step.twins.push_back(static_cast<int>(std::ranges::count(earlier, cell)));
            open = inner;
            return 0;
        };
        walk(call, onCall, [&](Beat beat, StepNumber beatStep) {
            if (beatStep != number)
                return true;
            step.action = beat.action;
            step.index = beat.option;
            step.done.settled += settlesCell(beat.action) ? 1 : 0;
            return false;
        });
    }
    if (std::ranges::count(step.twins, 0) == std::ssize(step.twins))
        step.twins.clear();
    step.done.steps = number - m_answer.firstStep + 1;
    return step;
}

std::vector<Call> Recursion::stackAt(StepNumber number) const
{
    std::vector<Call> stack{root()};
    for (std::size_t depth = 0; depth < stack.size() && !stack[depth].isLeaf(); ++depth) {
        const auto onCall = [&](Cell cell, StepNumber step) -> StepNumber {
            const Call inner = callAt(cell, step);
            if (inner.stretch().contains(number))
                stack.push_back(inner);
            return inner.stretch().last < number ? inner.size.steps : 0;
        };
        walk(Call(stack[depth]), onCall, passBeat);
    }
    return stack;
}

Stretch Recursion::stretchOf(Cell cell) const
{
    const FirstCall &first = m_firstCalls[cell];
    return {first.step, first.step + (first.steps - 1)};
}

std::optional<StepNumber> Recursion::find(const Position &position) const
{
    std::vector<Cell> path = position.callers;
    path.push_back(position.cell);
    Call call = m_answer;
    for (std::size_t depth = 0; depth < path.size(); ++depth) {
        std::vector<Call> matches = callsMadeBy(call);
        std::erase_if(matches, [&](const Call &inner) { return inner.cell != path[depth]; });
        const std::size_t twin = depth < position.twins.size() ? position.twins[depth] : 0;
        if (twin >= matches.size())
            return std::nullopt;
        call = matches[twin];
    }
    if (call.isLeaf() || position.action == Action::Call)
        return call.firstStep;

    std::optional<StepNumber> found;
    walk(
        call, [&](Cell cell, StepNumber step) { return callAt(cell, step).size.steps; },
        [&](Beat beat, StepNumber step) {
            if (beat.action == position.action && beat.option == position.index)
                found = step;
            return !found;
        });
    return found;
}

Triangle<StepNumber> Recursion::timesSolved(StepNumber number) const
{
    const int size = m_solution.size();
    Triangle<StepNumber> times(size);
    for (int length = 1; length <= size; ++length)
        std::ranges::fill(times.diagonal(length), 0);
    const auto add = [&](const Call &call, StepNumber count) {
        if (!call.cell.isEmpty())
            times[call.cell] += count;
    };

    // Count the largest subtrees that are finished, then hand each count down to the cells below it.
    for (std::vector<Call> calls = callsMadeBy(m_answer); !calls.empty();) {
        for (const Call &call : std::exchange(calls, {})) {
            if (call.stretch().last <= number)
                add(call, 1);
            else if (call.firstStep <= number)
                calls = callsMadeBy(call);
        }
    }
    for (int length = size; length > 1; --length) {
        for (Cell cell{0, length - 1}; cell.j < size; ++cell.i, ++cell.j) {
            for (const Call &inner : times[cell] > 0 ? callsMadeBy(callAt(cell, 0)) : std::vector<Call>())
                add(inner, times[cell]);
        }
    }
    return times;
}

} // namespace stonestep
