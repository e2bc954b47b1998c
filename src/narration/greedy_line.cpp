#include "narration/greedy_line.h"

#include "base/text.h"
#include "narration/solution_words.h"
#include "recurrence/forms.h"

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
    if (run.problem().isGame())
        return greedyGame(run.solution());
    // The two solutions are compared by their totals.
    if (!addsUpItsParts(run.instance().recurrence()))
        return std::nullopt;
    std::optional<Line> line;
    unlessRefused([&] {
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

GreedyAndBest::GreedyAndBest(const Run &run) : isTurnByTurn(run.problem().isGame())
{
    constexpr int kMostTurns = 12;
    const int most = isTurnByTurn ? kMostTurns : kMostGreedyItems;
    if (run.size() > most)
        throw InputError(
            say(Tr::tr("Greedy and best are compared for up to %1 %2."), most, run.problem().row.items));
    const std::optional<Line> line = greedyLineOf(run);
    if (!line)
        throw InputError(Tr::tr("There is no greedy solution to show here."));
    const auto sideOf = [this](const QString &title, const Line &moves) -> Side {
        return {title, moves, isTurnByTurn ? scoresAfter(moves).leadWorking() : totalOf(moves).text()};
    };
    greedy = sideOf(
        isTurnByTurn ? Tr::tr("Alice takes the most points now") : run.problem().greedyRule()->name, *line);
    best = sideOf(isTurnByTurn ? Tr::tr("Alice looks ahead") : Tr::tr("The best solution"),
                  run.analysis->bestLine);
    resultLabel = isTurnByTurn ? Tr::tr("Alice's lead") : Tr::tr("Total");
}

} // namespace stonestep
