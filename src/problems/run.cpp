#include "problems/run.h"

#include "base/text.h"
#include "problems/mistakes.h"

namespace stonestep {

Solved::Solved(const Setup &setup, std::shared_ptr<const Solution> table)
    : solution(std::move(table)), asWritten(solution, &solution->instance()), growth(solution->instance()),
      bestLine(bestLineOf(*solution,
                          setup.problem->buildsPartsFirst ? LineOrder::PartsFirst : LineOrder::WholeFirst,
                          setup.problem->isGame)),
      greedyAnswer(quickGreedyAnswer(*setup.problem, *solution))
{
    const Problem &problem = *setup.problem;
    if (setup.firstIndex != problem.dialect.firstIndex)
        asWritten =
            std::make_shared<const Instance>(problem.numberings.at(problem.dialect.firstIndex), setup.row);
    addsUp = totalOf(bestLine) == solution->answer();
}

namespace {

struct Solving {
    std::optional<Run> proceed(const Progress &progress)
    {
        if (!solver && !solved)
            start();
        // A game or an exercise has the right table, whatever order Learn is set to.
        Plan plan = setup.plan();
        if (plan.order == Order::RowsDown && filling == Filling::Sound)
            plan.order = Order::Length;
        if (!solved && !fill(progress))
            return std::nullopt;
        if (solved == earlier.solved && earlier.plan() == plan)
            return Run{setup, solved, earlier.timeline};
        if (!steps)
            steps = Timeline::making(solved->solution, plan, static_cast<int>(solved->bestLine.size()));
        const std::optional<std::shared_ptr<const Timeline>> timeline = steps(progress);
        return timeline ? std::optional(Run{setup, solved, *timeline}) : std::nullopt;
    }

    void start()
    {
        setup.check();
        if (earlier.hasTableOf(setup, filling)) {
            solved = earlier.solved;
            return;
        }
        earlier = {};
        solver = std::make_unique<Solver>(setup.instance(), filling);
    }

    bool fill(const Progress &progress)
    {
        std::shared_ptr<const Solution> solution = solver->finish(progress);
        if (!solution)
            return false;
        if (solution->size() == 0)
            throw InputError(Tr::tr("On this row the answer reads only empty intervals, so there is no table "
                                    "to show. Use a longer row."));
        solved = std::make_shared<const Solved>(setup, std::move(solution));
        return true;
    }

    Setup setup;
    Filling filling;
    Run earlier;
    std::unique_ptr<Solver> solver{};
    std::shared_ptr<const Solved> solved{};
    Resumable<std::shared_ptr<const Timeline>> steps{};
};

} // namespace

Resumable<Run> Run::solving(Setup setup, Filling filling, Run earlier)
{
    const auto state = std::make_shared<Solving>(Solving{std::move(setup), filling, std::move(earlier)});
    return [state](const Progress &progress) { return state->proceed(progress); };
}

Run Run::solve(const Setup &setup, Filling filling, const Run &earlier, const Progress &progress)
{
    return solving(setup, filling, earlier)(progress).value_or(Run{setup});
}

bool Run::hasTableOf(const Setup &other, Filling filling) const
{
    return !isEmpty() && setup.hasSameRow(other) && setup.firstIndex == other.firstIndex &&
           solution().filling() == filling;
}

Listing Run::listing(Language language) const
{
    const bool namesItsRow = !problem().source.id.isEmpty() || !problem().source.file.isEmpty();
    return {instance(),
            plan(),
            language,
            {problem().functionName, namesItsRow ? problem().dialect.rowNames.value(0) : QString()}};
}

} // namespace stonestep
