#include "problems/greedy_line.h"

namespace stonestep {
namespace {

Line greedyGame(const Solution &solution)
{
    Line line;
    for (Cell cell = solution.whole();; cell = line.back().parts.front()) {
        const Working working(solution, cell);
        const int best = working.bestOption();
        line.push_back(
            Move::of(working, line.size() % 2 == 0 ? working.greedyOption().value_or(best) : best));
        if (line.back().parts.empty())
            return line;
    }
}

} // namespace

std::optional<Line> greedyLineOf(const Run &run)
{
    const Mistake *rule = run.problem().greedyRule();
    if (!rule || run.size() > kMostGreedyItems || run.isMistake())
        return std::nullopt;
    if (run.problem().isGame)
        return greedyGame(run.solution());
    std::optional<Line> line;
    failureOf([&] {
        if (rule->recurrences.empty()) {
            line = bestJoinsFirst(run.solution(), run.solution().whole());
            return;
        }
        const auto solution = Solver({rule->recurrences.front(), run.setup.row}).finish();
        if (solution->size() == run.size())
            line = bestLineOf(*solution,
                              run.problem().buildsPartsFirst ? LineOrder::PartsFirst : LineOrder::WholeFirst,
                              false);
    });
    return line;
}

} // namespace stonestep
