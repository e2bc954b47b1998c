#include "problems/run.h"

#include "base/text.h"
#include "problems/mistakes.h"

namespace stonestep {

Analysis::Analysis(const Setup &setup, std::shared_ptr<const Solution> table)
    : solution(std::move(table)), asWritten(solution, &solution->instance()), growth(solution->instance()),
      bestLine(bestLineOf(*solution,
                          setup.problem->buildsPartsFirst ? LineOrder::PartsFirst : LineOrder::WholeFirst,
                          setup.problem->isGame())),
      greedyAnswer(quickGreedyAnswer(*setup.problem, *solution))
{
    const Problem &problem = *setup.problem;
    if (setup.firstIndex != problem.dialect.firstIndex)
        asWritten =
            std::make_shared<const Instance>(problem.numberings.at(problem.dialect.firstIndex), setup.row);
    addsUp = totalOf(bestLine) == solution->answer();
}

namespace {

struct RunMaker {
    std::optional<Run> proceed(const Progress &progress)
    {
        if (!solver && !analysis)
            start();
        // A game or an exercise has the right table, whatever order Learn is set to.
        Plan plan = setup.plan();
        if (plan.order == Order::RowsDown && filling == Filling::Sound)
            plan.order = Order::Length;
        if (!analysis && !fill(progress))
            return std::nullopt;
        if (analysis == earlier.analysis && earlier.plan() == plan)
            return Run{setup, analysis, earlier.timeline};
        if (!steps)
            steps = Timeline::making(analysis->solution, plan, static_cast<int>(analysis->bestLine.size()));
        const std::optional<std::shared_ptr<const Timeline>> timeline = steps(progress);
        return timeline ? std::optional(Run{setup, analysis, *timeline}) : std::nullopt;
    }

    void start()
    {
        setup.check();
        if (earlier.hasTableOf(setup, filling)) {
            analysis = earlier.analysis;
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
        analysis = std::make_shared<const Analysis>(setup, std::move(solution));
        return true;
    }

    Setup setup;
    Filling filling;
    Run earlier;
    std::unique_ptr<Solver> solver{};
    std::shared_ptr<const Analysis> analysis{};
    Resumable<std::shared_ptr<const Timeline>> steps{};
};

} // namespace

Resumable<Run> Run::solving(Setup setup, Filling filling, Run earlier)
{
    const auto state = std::make_shared<RunMaker>(RunMaker{std::move(setup), filling, std::move(earlier)});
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

} // namespace stonestep
