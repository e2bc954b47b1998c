#include "exercises/random_rows.h"

#include "problems/run.h"

namespace stonestep {

int randomBelow(QRandomGenerator &generator, int count)
{
    return static_cast<int>(generator.generate() % static_cast<quint32>(count));
}

Row randomRow(const Problem &problem, int size, QRandomGenerator &generator)
{
    const ValueRange range = problem.facts().randomValues;
    Row row(size + problem.facts().extraValues);
    for (Value &value : row)
        value = range.low + randomBelow(generator, static_cast<int>(range.high - range.low + 1));
    return row;
}

Row rowWhereGreedyFails(const Problem &game, QRandomGenerator &generator)
{
    while (true) {
        const Setup setup{&game, randomRow(game, 4 + randomBelow(generator, 2), generator)};
        const auto solution = solveTable(setup, Filling::Sound);
        const std::optional<int> greedy = Problem::greedyOption(*solution, solution->whole());
        if (greedy && !solution->isBest(solution->whole(), *greedy))
            return setup.row;
    }
}

Row exerciseRow(const Problem &problem, int seed)
{
    QRandomGenerator generator(seed);
    return randomRow(problem, problem.isGame() ? 5 : 4, generator);
}

} // namespace stonestep
