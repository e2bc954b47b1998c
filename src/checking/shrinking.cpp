#include "checking/shrinking.h"

#include "checking/trial_rows.h"
#include "problems/random_rows.h"

#include <numeric>
#include <set>

namespace stonestep::checks {
namespace {

/// The smaller, the easier a row is to follow. Every step of shrinking lowers it, so shrinking ends.
auto difficultyOf(const Problem &problem, const Row &row)
{
    const bool isWord = problem.dialect.rowIsWord;
    const auto unusual = std::ranges::count_if(row, [](Value value) { return value <= 0; });
    const std::size_t repeats = isWord ? 0 : row.size() - std::set(row.begin(), row.end()).size();
    const Value total = std::accumulate(row.begin(), row.end(), Value{0},
                                        [](Value sum, Value value) { return sum + std::abs(value); });
    const auto digits = std::accumulate(row.begin(), row.end(), qsizetype{0}, [](qsizetype sum, Value value) {
        return sum + std::max<qsizetype>(QString::number(std::abs(value)).size(), 2);
    });
    return std::tuple(row.size(), unusual, isWord ? 0 : digits, repeats, total);
}

/// Without one value, or without two: a game may go wrong only on rows of even length.
std::vector<Row> shorterRows(const Row &row)
{
    const auto without = [](Row values, std::ptrdiff_t place) {
        values.erase(values.begin() + place);
        return values;
    };
    std::vector<Row> rows;
    rows.reserve(2 * row.size());
    for (std::ptrdiff_t place = 0; place < std::ssize(row); ++place)
        rows.push_back(without(row, place));
    for (std::ptrdiff_t place = 0; place + 1 < std::ssize(row); ++place)
        rows.push_back(without(without(row, place), place));
    return rows;
}

/// The same order with the plainest values, all values halved, and each value on its own made smaller.
std::vector<Row> smallerRows(const Problem &problem, const Row &row)
{
    const Value plain = plainestValue(problem);
    Row ranks;
    Row halves;
    for (std::size_t place = 0; place < row.size(); ++place) {
        Value rank = plain;
        for (std::size_t other = 0; other < row.size(); ++other)
            rank += std::pair(row[other], other) < std::pair(row[place], place) ? 1 : 0;
        ranks.push_back(rank);
        halves.push_back(row[place] - row[place] / 2);
    }
    std::vector<Row> rows{ranks, halves};
    for (std::size_t place = 0; place < row.size(); ++place) {
        const Value value = row[place];
        Row choices(row.size() + 1);
        std::iota(choices.begin(), choices.end(), plain);
        // Steps in the first digit keep a large value round, and are few.
        Value unit = 1;
        while (std::abs(value) > 10 * unit)
            unit *= 10;
        const Value step = value < 0 ? -unit : unit;
        choices.insert(choices.end(), {-value, step, value / 2, value - value % unit, value - step});
        for (const Value choice : choices)
            rows.emplace_back(row)[place] = choice;
    }
    return rows;
}

std::vector<Row> earlierWords(const Problem &problem, const Row &word)
{
    std::vector<Row> words;
    for (std::size_t place = 0; place < word.size(); ++place) {
        for (const QChar letter : problem.row.randomLetters)
            words.emplace_back(word)[place] = letter.unicode();
    }
    return words;
}

/// A fault may need its values to change together, which no single step does.
std::vector<Row> freshRows(const Problem &problem, std::size_t length, int count)
{
    QRandomGenerator generator(3);
    std::vector<Row> rows;
    for (int index = 0; index < count; ++index) {
        Row values(length + index % 6);
        std::iota(values.begin(), values.end(), plainestValue(problem));
        for (std::size_t place = 0; place < length; ++place)
            std::swap(values[place],
                      values[place + randomBelow(generator, static_cast<int>(values.size() - place))]);
        values.resize(length);
        rows.push_back(std::move(values));
    }
    std::ranges::stable_sort(rows, {}, [&](const Row &row) { return difficultyOf(problem, row); });
    return rows;
}

} // namespace

Row shrunk(Comparison &comparison, Row row, int tries)
{
    const Problem &problem = comparison.problem();
    const int lastTry = comparison.rowsTried() + tries;
    const bool hasAnswer = comparison.reply(row).answer.has_value();
    const auto improvesWith = [&](const std::vector<Row> &candidates) {
        const auto difficulty = difficultyOf(problem, row);
        const auto better = std::ranges::find_if(candidates, [&](const Row &candidate) {
            return comparison.rowsTried() < lastTry && difficultyOf(problem, candidate) < difficulty &&
                   comparison.isFault(candidate) && (!hasAnswer || comparison.reply(candidate).answer);
        });
        if (better != candidates.end())
            row = *better;
        return better != candidates.end();
    };
    const bool isWord = problem.dialect.rowIsWord;
    while (improvesWith(shorterRows(row)) ||
           improvesWith(isWord ? earlierWords(problem, row) : smallerRows(problem, row)) ||
           (!isWord && improvesWith(freshRows(problem, row.size(), tries / 8)))) {
    }
    return row;
}

} // namespace stonestep::checks
