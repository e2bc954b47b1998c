#include "problems/run.h"

#include "base/error.h"
#include "base/text.h"
#include "steps/work.h"

namespace stonestep {

Plan Setup::plan() const
{
    return {problem->form(), problem->sizeOf(row), method,
            method == Method::BottomUp ? order : Order::Length};
}

QString Setup::methodRefusal() const
{
    const Shape shape = problem->form().shape;
    const int size = problem->sizeOf(row);
    const int limit = sizeLimit(shape, method);
    const QString &items = problem->wording().items;
    if (size <= limit)
        return {};
    if (method == Method::BottomUp || size > sizeLimit(shape, Method::BottomUp))
        return say(Tr::tr("This row has %1 %2. The limit is %3."), grouped(size), items,
                   grouped(sizeLimit(shape, Method::BottomUp)));
    if (method == Method::Memoized)
        return say(Tr::tr("Memoized recursion would take %1 calls on %2 %3. Its limit is %4 %3."),
                   grouped(static_cast<Value>(work(shape, method, size))), grouped(size), items,
                   grouped(limit));
    return say(Tr::tr("Plain recursion would take %1 calls on %2 %3. Its limit is %4 %3."),
               plainCallsAsPower(shape, size), grouped(size), items, limit);
}

void Setup::check() const
{
    if (row.empty())
        throw InputError(say(Tr::tr("A row needs at least one %1."), problem->wording().item));
    if (const QString refusal = methodRefusal(); !refusal.isEmpty())
        throw InputError(refusal);
    problem->checkRow(row);
}

Run Run::solve(const Setup &setup)
{
    setup.check();
    return {setup.problem, std::make_shared<Timeline>(setup.plan()), solveTable(setup, setup.filling())};
}

std::shared_ptr<const Solution> solveTable(const Setup &setup, Filling filling, const Progress &progress)
{
    return Solution::solve(setup.problem->facts().recurrence, setup.row, setup.plan().size, filling,
                           progress);
}

QString plainCallsAsPower(Shape shape, int size)
{
    return shape == Shape::Ends ? say("2^%1 − 1", size) : say("3^%1", size - 1);
}

} // namespace stonestep
