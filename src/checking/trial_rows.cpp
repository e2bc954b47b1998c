#include "checking/trial_rows.h"

#include "exercises/random_rows.h"

#include <set>

namespace stonestep::checks {
namespace {

/// Small values reach this far past the plainest, so that no classroom answer comes near a million.
constexpr Value kSmallSpread = 29;

/// The values that a random row is drawn from.
struct Palette {
    ValueRange range;
    int choices = 0; ///< If not 0, each row repeats this many values.
};

std::vector<Palette> palettesFor(const Problem &problem, ValueKind kind)
{
    const Value plain = plainestValue(problem);
    const ValueRange allowed = problem.row.allowed;
    switch (kind) {
    case ValueKind::Small:
        return {{{plain, plain + 8}}, {{plain, plain + kSmallSpread}}, {{plain, plain + 8}, 2}};
    case ValueKind::Large:
        return {{{plain, plain + 99}},
                {{plain, plain + 999}},
                {{plain, plain + 99'999}},
                {{plain, allowed.high}},
                {problem.row.random}};
    case ValueKind::NotPositive: break;
    }
    return allowed.low > 0 ? std::vector<Palette>() : std::vector<Palette>{{{0, 3}}, {{-9, 9}}, {{-99, 99}}};
}

Row randomValues(const Problem &problem, int count, Palette palette, bool isDistinct,
                 QRandomGenerator &generator)
{
    const ValueRange allowed = problem.row.allowed;
    const Value low = std::clamp(palette.range.low, allowed.low, allowed.high);
    const Value high =
        std::clamp(std::max(palette.range.high, isDistinct ? low + count : low), low, allowed.high);
    Row row;
    while (std::ssize(row) < count) {
        const bool repeats = !isDistinct && palette.choices > 0 && std::ssize(row) >= palette.choices;
        const Value value = repeats ? row[randomBelow(generator, palette.choices)]
                                    : low + randomBelow(generator, static_cast<int>(high - low + 1));
        if (!isDistinct || std::ssize(row) > high - low || std::ranges::count(row, value) == 0)
            row.push_back(value);
    }
    return row;
}

/// Every other word has only two different letters, which makes many matches.
Row randomWord(const Problem &problem, int size, bool isRepetitive, QRandomGenerator &generator)
{
    Row word = randomRow(problem, size, generator);
    for (int place = 2; isRepetitive && place < size; ++place)
        word[place] = word[randomBelow(generator, 2)];
    return word;
}

/// Every row over a few values, for as many whole lengths as `most` has room for.
std::vector<Row> shortRows(const Problem &problem, int most)
{
    Row values;
    for (const QChar letter : problem.row.randomLetters.left(problem.dialect.rowIsWord ? 4 : 0))
        values.push_back(letter.unicode());
    for (int step = 0; !problem.dialect.rowIsWord && step < (problem.row.isDistinct ? 5 : 3); ++step)
        values.push_back(plainestValue(problem) + step);

    constexpr int kLongest = 8;
    std::vector<Row> all;
    std::vector<Row> shorter{{}};
    for (int length = 1; length <= kLongest; ++length) {
        std::vector<Row> longer;
        for (const Row &start : shorter) {
            for (const Value value : values) {
                if (!problem.row.isDistinct || std::ranges::count(start, value) == 0)
                    longer.emplace_back(start).push_back(value);
            }
        }
        if (std::ssize(all) + std::ssize(longer) > most)
            break;
        all.insert(all.end(), longer.begin(), longer.end());
        shorter = std::move(longer);
    }
    return all;
}

} // namespace

Value plainestValue(const Problem &problem)
{
    return std::clamp<Value>(1, problem.row.allowed.low, problem.row.allowed.high);
}

bool isAllowed(const Problem &problem, const Row &row)
{
    return failureOf([&] { problem.checkRow(row); }).isEmpty();
}

std::vector<Trial> trialRows(const Problem &problem, const Effort &effort)
{
    std::vector<Trial> trials;
    std::set<Row> seen;
    const auto add = [&](const Row &row, ValueKind kind) {
        if (isAllowed(problem, row) && seen.insert(row).second)
            trials.push_back({row, kind});
    };
    for (const Row &row : shortRows(problem, effort.shortRows))
        add(row, ValueKind::Small);

    QRandomGenerator generator(1);
    const auto addRandom = [&](int size, int turn, ValueKind kind) {
        const std::vector<Palette> palettes = palettesFor(problem, kind);
        if (problem.dialect.rowIsWord)
            add(randomWord(problem, size + size / 3 + static_cast<int>(kind), turn % 4 == 3, generator),
                ValueKind::Small);
        else if (!palettes.empty())
            add(randomValues(problem, size + problem.extraValues(), palettes[turn % palettes.size()],
                             problem.row.isDistinct, generator),
                kind);
    };
    for (const ValueKind kind : {ValueKind::Small, ValueKind::Large, ValueKind::NotPositive}) {
        for (int index = 0; index < effort.randomRows; ++index)
            addRandom(1 + index * effort.longest / effort.randomRows, index, kind);
    }
    for (int index = 0; index < effort.longRows; ++index)
        addRandom(2 * effort.longest + index * effort.longest / effort.longRows, 0, ValueKind::Small);
    std::ranges::stable_sort(trials, {},
                             [](const Trial &trial) { return std::pair(trial.kind, trial.row.size()); });
    return trials;
}

std::vector<Row> tellingRows(const Problem &problem, const Row &fault)
{
    constexpr int kRandomRows = 200;
    const Value plain = plainestValue(problem);
    QRandomGenerator generator(2);
    const auto random = [&](int turn) {
        return problem.dialect.rowIsWord ? randomWord(problem, 4 + turn % 11, false, generator)
                                         : randomValues(problem, 2 + turn % 7 + problem.extraValues(),
                                                        {{plain, plain + kSmallSpread}}, true, generator);
    };
    std::vector<Row> rows{fault};
    for (int turn = 0; turn < kRandomRows; ++turn)
        rows.push_back(random(turn));
    for (std::ptrdiff_t place = 0; place <= std::ssize(fault); ++place) {
        Row &longer = rows.emplace_back(fault);
        longer.insert(longer.begin() + place, random(0).front());
    }
    std::set<Row> seen;
    std::erase_if(rows, [&](const Row &row) { return !isAllowed(problem, row) || !seen.insert(row).second; });
    return rows;
}

} // namespace stonestep::checks
