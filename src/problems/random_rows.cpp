#include "problems/random_rows.h"

#include "problems/run.h"
#include "problems/telling_rows.h"

#include <cmath>
#include <set>

namespace stonestep {
namespace {

/// Values that all differ need a range with room to spare.
ValueRange rangeFor(const RowRules &rules, Value count)
{
    if (!rules.isDistinct)
        return rules.random;
    return {rules.random.low,
            std::min(rules.allowed.high, std::max(rules.random.high, rules.random.low + 2 * count))};
}

} // namespace

int randomBelow(QRandomGenerator &generator, int count)
{
    return static_cast<int>(generator.generate() % static_cast<quint32>(count));
}

Row randomRow(const Problem &problem, int size, QRandomGenerator &generator)
{
    const RowRules &rules = problem.row;
    Row row(size + problem.extraValues());
    const ValueRange range = rangeFor(rules, std::ssize(row));
    const int choices = static_cast<int>(range.high - range.low + 1);
    std::set<Value> used;
    for (Value &value : row) {
        if (problem.dialect.rowIsWord) {
            value = rules.randomLetters[randomBelow(generator, static_cast<int>(rules.randomLetters.size()))]
                        .unicode();
            continue;
        }
        do
            value = range.low + randomBelow(generator, choices);
        while (rules.isDistinct && std::ssize(used) < choices && !used.insert(value).second);
    }
    return row;
}

double randomRowCount(const Problem &problem, int size)
{
    const int values = size + problem.extraValues();
    const ValueRange range = rangeFor(problem.row, values);
    const QString &letters = problem.row.randomLetters;
    const Value choices = problem.dialect.rowIsWord ? std::ssize(std::set(letters.begin(), letters.end()))
                                                    : range.high - range.low + 1;
    double count = 1;
    for (int value = 0; value < values; ++value)
        count *= static_cast<double>(
            std::max<Value>(0, choices - (problem.row.isDistinct && !problem.dialect.rowIsWord ? value : 0)));
    return count;
}

std::optional<Row> rowWhereGreedyFails(const SharedProblem &problem, QRandomGenerator &generator)
{
    constexpr int kMostTries = 2000;
    std::optional<Row> found;
    for (int tries = 0; tries < kMostTries && !found; ++tries) {
        const Setup setup{problem, randomRow(*problem, 4 + randomBelow(generator, 2), generator)};
        unlessRefused([&] {
            const auto solution = Solver(setup.instance()).finish();
            const Working working(*solution, solution->whole());
            if (const std::optional<int> greedy = working.greedyOption();
                greedy && working.total(*greedy) != working.total(working.bestOption()))
                found = setup.row;
        });
    }
    return found;
}

Row exerciseRow(const Problem &problem, int seed)
{
    // A loop gives a cell more options, so fewer cells make as much work.
    const int usualSize = problem.recurrence().hasLoop() ? 4 : 5;
    const int size = problem.row.exerciseSize > 0 ? problem.row.exerciseSize : usualSize;
    return tellingRows(problem, size, 1, seed).rows.front();
}

} // namespace stonestep
