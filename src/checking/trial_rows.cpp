#include "checking/trial_rows.h"

#include "checking/exercising_rows.h"
#include "problems/random_rows.h"

#include <deque>
#include <mutex>
#include <set>

namespace stonestep::checks {
namespace {

/// Small values reach this far past the plainest, so that no classroom answer comes near a million.
constexpr Value kSmallSpread = 29;
/// In items. Plain recursion has time to answer on these.
constexpr int kLongestUsualRow = 10;

/// The values that a random row is drawn from.
struct Palette {
    ValueRange range;
    int choices = 0;       ///< If not 0, each row repeats this many values.
    bool isUneven = false; ///< Most values are at the low end, so that one can outweigh several.
};

std::vector<Palette> palettesFor(const Problem &problem, RowKind kind)
{
    const Value plain = plainestValue(problem);
    const ValueRange allowed = problem.row.allowed;
    switch (kind) {
    case RowKind::Small:
    case RowKind::Long:
        return {{{plain, plain + 8}},
                {{plain, plain + kSmallSpread}},
                {{plain, plain + 8}, 2},
                {{plain, plain + 15}, 0, true}};
    case RowKind::Large:
        return {{{plain, plain + 99}},
                {{plain, plain + 999}},
                {{plain, plain + 99'999}},
                {{plain, allowed.high}},
                {problem.row.random}};
    case RowKind::NotPositive: break;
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
        const int halvings = palette.isUneven && !isDistinct ? randomBelow(generator, 4) : 0;
        const int choices = std::max(1, static_cast<int>(high - low + 1) >> halvings);
        const Value value =
            repeats ? row[randomBelow(generator, palette.choices)] : low + randomBelow(generator, choices);
        if (!isDistinct || std::ssize(row) > high - low || std::ranges::count(row, value) == 0)
            row.push_back(value);
    }
    return row;
}

/// A repetitive word has only two different letters, which makes many matches.
Row randomWord(const Problem &problem, int size, bool isRepetitive, QRandomGenerator &generator)
{
    Row word = randomRow(problem, size, generator);
    for (int place = 2; isRepetitive && place < size; ++place)
        word[place] = word[randomBelow(generator, 2)];
    return word;
}

/// Of `size` items, or a word that is a third longer. Empty if the problem allows no values of that kind.
Row randomTrial(const Problem &problem, int size, int turn, RowKind kind, QRandomGenerator &generator)
{
    if (problem.dialect.rowIsWord)
        return randomWord(problem, size + size / 3, turn % 4 == 3, generator);
    const std::vector<Palette> palettes = palettesFor(problem, kind);
    return palettes.empty()
               ? Row()
               : randomValues(problem, size + problem.extraValues(), palettes[turn % palettes.size()],
                              problem.row.isDistinct, generator);
}

/// Every row over a few values, for as many whole lengths as `most` has room for.
std::vector<Row> shortRows(const Problem &problem, int most)
{
    Row values;
    for (const QChar letter : problem.row.randomLetters.left(problem.dialect.rowIsWord ? 4 : 0))
        values.push_back(letter.unicode());
    for (int step = 0; !problem.dialect.rowIsWord && step < (problem.row.isDistinct ? 5 : 3); ++step) {
        if (plainestValue(problem) + step <= problem.row.allowed.high)
            values.push_back(plainestValue(problem) + step);
    }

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

std::vector<Trial> drawTrials(const Problem &problem, const Effort &effort, const Pace &pace)
{
    std::vector<Trial> trials;
    std::set<Row> seen;
    const auto add = [&](const Row &row, RowKind kind) {
        if (!row.empty() && isAllowed(problem, row) && seen.insert(row).second)
            trials.push_back({row, kind, rightAnswerOf(problem, row, pace)});
    };
    for (const Row &row : shortRows(problem, effort.shortRows))
        add(row, RowKind::Small);
    for (const Row &row : exercisingRows(problem, effort.rowsEach, pace))
        add(row, RowKind::Small);

    QRandomGenerator generator(1);
    for (const RowKind kind : {RowKind::Small, RowKind::Large, RowKind::NotPositive}) {
        for (int turn = 0; turn < effort.randomRows; ++turn)
            add(randomTrial(problem, 1 + turn * kLongestUsualRow / effort.randomRows, turn, kind, generator),
                problem.dialect.rowIsWord ? RowKind::Small : kind);
    }
    for (int turn = 0; turn < effort.longRows; ++turn) {
        const int size = kLongestUsualRow + 1 + turn * (effort.longest - kLongestUsualRow) / effort.longRows;
        add(randomTrial(problem, size, turn, RowKind::Long, generator), RowKind::Long);
    }
    std::ranges::stable_sort(trials, {},
                             [](const Trial &trial) { return std::pair(trial.kind, trial.row.size()); });
    return trials;
}

} // namespace

Value plainestValue(const Problem &problem)
{
    const ValueRange allowed = problem.row.allowed;
    return std::max<Value>(allowed.low, allowed.high > 1 ? 1 : allowed.high - 8);
}

bool isAllowed(const Problem &problem, const Row &row)
{
    return isAccepted([&] { problem.checkRow(row); });
}

std::shared_ptr<const std::vector<Trial>> trialRows(const SharedProblem &problem, const Effort &effort,
                                                    const Pace &pace)
{
    constexpr int kMostKept = 16;
    static std::mutex mutex;
    static std::deque<std::tuple<SharedProblem, Effort, std::shared_ptr<const std::vector<Trial>>>> kept;
    std::unique_lock lock(mutex);
    for (const auto &[itsProblem, itsEffort, trials] : kept) {
        if (itsProblem == problem && itsEffort == effort)
            return trials;
    }
    lock.unlock(); // A check that waited for another's search could not be stopped.
    auto trials = std::make_shared<const std::vector<Trial>>(drawTrials(*problem, effort, pace));
    lock.lock();
    kept.emplace_front(problem, effort, trials);
    if (kept.size() > kMostKept)
        kept.pop_back();
    return trials;
}

std::vector<Trial> sampleRows(const Problem &problem, const Pace &pace)
{
    constexpr int kSamples = 16;
    QRandomGenerator generator(3);
    std::vector<Trial> samples;
    for (int turn = 0; turn < kSamples; ++turn) {
        const int size = (problem.dialect.rowIsWord ? 5 : 2) + turn % 6;
        const Row row = randomTrial(problem, size, turn % 2, RowKind::Small, generator);
        if (const std::optional<Value> expected = rightAnswerOf(problem, row, pace))
            samples.push_back({row, RowKind::Small, expected});
    }
    return samples;
}

Row rowToSearch(const Problem &problem, int turn, QRandomGenerator &generator)
{
    const int count = 2 * longestSampleOf(problem);
    if (problem.dialect.rowIsWord)
        return randomWord(problem, count, turn % 4 == 3, generator);
    const Value plain = plainestValue(problem);
    const std::array<Palette, 4> palettes{{{{plain, plain + 8}},
                                           {{plain, plain + 7}, 0, true},
                                           {{plain, plain + 15}, 0, true},
                                           {{plain, plain + 7}, 0, true}}};
    return randomValues(problem, count, palettes.at(turn % palettes.size()), problem.row.isDistinct,
                        generator);
}

int longestSampleOf(const Problem &problem)
{
    return problem.dialect.rowIsWord ? 16 : kLongestUsualRow;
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
