#include "support/reference.h"

#include "problems/random_rows.h"
#include "support/engine/programs.h"
#include "view/names.h"

#include <QDir>

#include <numeric>
#include <set>

namespace stonestep {
namespace {

/// Alice's final score minus Bob's. Alice raises it and Bob keeps it down.
Value playOut(const Row &row, bool scoresRest, bool isAlice)
{
    if (row.empty())
        return 0;
    Row results;
    for (const bool takesLeft : {true, false}) {
        const Row rest(row.begin() + (takesLeft ? 1 : 0), row.end() - (takesLeft ? 0 : 1));
        const Value taken = takesLeft ? row.front() : row.back();
        const Value score = scoresRest ? std::reduce(rest.begin(), rest.end()) : taken;
        results.push_back((isAlice ? score : -score) + playOut(rest, scoresRest, !isAlice));
    }
    return isAlice ? std::ranges::max(results) : std::ranges::min(results);
}

Value mergeInEveryOrder(const Row &piles)
{
    Row costs;
    for (std::ptrdiff_t first = 0; first + 1 < std::ssize(piles); ++first) {
        Row merged = piles;
        merged[first] += merged[first + 1];
        merged.erase(merged.begin() + first + 1);
        costs.push_back(merged[first] + mergeInEveryOrder(merged));
    }
    return costs.empty() ? 0 : std::ranges::min(costs);
}

Value multiplyInEveryOrder(const Row &dimensions)
{
    Row costs;
    for (std::ptrdiff_t shared = 1; shared + 1 < std::ssize(dimensions); ++shared) {
        Row rest = dimensions;
        rest.erase(rest.begin() + shared);
        costs.push_back(dimensions[shared - 1] * dimensions[shared] * dimensions[shared + 1] +
                        multiplyInEveryOrder(rest));
    }
    return costs.empty() ? 0 : std::ranges::min(costs);
}

/// Calls `visit` with every order of the numbers from 0 to `count` - 1.
void forEachOrder(std::size_t count, const std::function<void(const std::vector<int> &)> &visit)
{
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    do
        visit(order);
    while (std::ranges::next_permutation(order).found);
}

/// Every search tree comes from inserting its keys in some order.
Value insertInEveryOrder(const Row &weights)
{
    Row costs;
    forEachOrder(weights.size(), [&](const std::vector<int> &keys) {
        Row levels(weights.size());
        const auto isInserted = [](Value level) { return level > 0; };
        for (const int key : keys) {
            // A new key hangs under the deeper of its two neighbours.
            const auto next = std::find_if(levels.begin() + key, levels.end(), isInserted);
            const auto previous = std::find_if(levels.rend() - key, levels.rend(), isInserted);
            levels[key] =
                1 + std::max(next == levels.end() ? 0 : *next, previous == levels.rend() ? 0 : *previous);
        }
        costs.push_back(std::inner_product(levels.begin(), levels.end(), weights.begin(), Value{0}));
    });
    return std::ranges::min(costs);
}

Value cutInEveryOrder(Row cuts)
{
    std::ranges::sort(cuts);
    Row costs;
    forEachOrder(cuts.size() - 1, [&](const std::vector<int> &order) {
        Row ends{0, cuts.back()};
        Value &cost = costs.emplace_back();
        for (const int cut : order) {
            const auto after = std::ranges::upper_bound(ends, cuts[cut]);
            cost += *after - *std::prev(after);
            ends.insert(after, cuts[cut]);
        }
    });
    return std::ranges::min(costs);
}

Value burstInEveryOrder(const Row &balloons)
{
    Row totals;
    for (std::ptrdiff_t burst = 0; burst < std::ssize(balloons); ++burst) {
        Row rest = balloons;
        rest.erase(rest.begin() + burst);
        const Value left = burst > 0 ? rest[burst - 1] : 1;
        const Value right = burst < std::ssize(rest) ? rest[burst] : 1;
        totals.push_back(left * balloons[burst] * right + burstInEveryOrder(rest));
    }
    return totals.empty() ? 0 : std::ranges::max(totals);
}

Value tryEverySubsequence(const Row &word)
{
    Value longest = 0;
    for (unsigned chosen = 0; chosen < 1U << word.size(); ++chosen) {
        Row kept;
        for (std::size_t letter = 0; letter < word.size(); ++letter) {
            if ((chosen >> letter & 1U) != 0)
                kept.push_back(word[letter]);
        }
        if (std::equal(kept.begin(), kept.end(), kept.rbegin()))
            longest = std::max<Value>(longest, std::ssize(kept));
    }
    return longest;
}

/// Tries every string of dots and brackets from `next` on, given the bases that are still `open`. Returns -1
/// if they cannot all be closed.
Value foldInEveryWay(const Row &bases, int next = 0, std::vector<int> open = {})
{
    if (std::ssize(open) > std::ssize(bases) - next)
        return -1;
    if (next == std::ssize(bases))
        return 0;
    Value most = foldInEveryWay(bases, next + 1, open);
    if (!open.empty() && next - open.back() > 4) {
        const std::set<Value> pair{bases[open.back()], bases[next]};
        if (pair == std::set<Value>{'A', 'U'} || pair == std::set<Value>{'C', 'G'}) {
            if (const Value rest = foldInEveryWay(bases, next + 1, {open.begin(), open.end() - 1}); rest >= 0)
                most = std::max(most, rest + 1);
        }
    }
    open.push_back(next);
    return std::max(most, foldInEveryWay(bases, next + 1, open));
}

} // namespace

Value bruteForce(const Problem &problem, const Row &row)
{
    const QString id = problem.id();
    if (id == u"stone-game-vii" || id == u"coins")
        return playOut(row, id == u"stone-game-vii", true);
    if (id == u"merge-stones")
        return mergeInEveryOrder(row);
    if (id == u"matrix-chain")
        return multiplyInEveryOrder(row);
    if (id == u"optimal-bst")
        return insertInEveryOrder(row);
    if (id == u"cut-stick")
        return cutInEveryOrder(row);
    if (id == u"burst-balloons")
        return burstInEveryOrder(row);
    if (id == u"palindromic-subsequence")
        return tryEverySubsequence(row);
    if (id == u"rna-folding")
        return foldInEveryWay(row);
    qFatal("Add a brute force for %s.", qPrintable(id));
}

bool cellsAreSubRows(const Problem &problem)
{
    return problem.id() != u"cut-stick" && problem.id() != u"burst-balloons";
}

Value bruteForce(const Problem &problem, const Row &row, Cell cell)
{
    if (cell.isEmpty())
        return 0;
    return bruteForce(problem, {row.begin() + cell.i, row.begin() + cell.j + 1 + problem.extraValues()});
}

Value expectedValue(const Run &run, Cell cell)
{
    return cellsAreSubRows(run.problem()) ? bruteForce(run.problem(), run.setup.row, cell)
                                          : run.solution().value(cell);
}

Row awkwardRow(const Problem &problem, int size, QRandomGenerator &generator)
{
    if (problem.dialect.rowIsWord || problem.row.isDistinct)
        return randomRow(problem, size, generator);
    const int reach = generator.bounded(2) == 0 ? 3 : 60;
    const auto least = static_cast<int>(std::max<Value>(-reach, problem.row.allowed.low));
    Row row(size + problem.extraValues());
    for (Value &value : row)
        value = generator.bounded(least, reach + 1);
    return row;
}

QList<Setup> everySetup()
{
    QList<Setup> setups;
    for (const SharedProblem &problem : problems()) {
        for (const Order order : {Order::Length, Order::RowsUp, Order::RowsDown})
            setups << Setup{.problem = problem, .order = order};
        for (const Method method : {Method::Memoized, Method::Recursive})
            setups << Setup{.problem = problem, .method = method};
    }
    return setups;
}

QByteArray nameOf(const Setup &setup)
{
    return say("%1 %2 %3", setup.problem->id(), idOf(setup.method), idOf(setup.order)).toUtf8();
}

QString problemFileText(const QString &id)
{
    const QDir folder(STONESTEP_SOURCE_DIR "/resources/problems");
    return textOfFile(folder.filePath(folder.entryList({say("*-%1.toml", id)}).value(0)));
}

} // namespace stonestep
