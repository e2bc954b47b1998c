#include "support/reference.h"

#include "model/names.h"

#include <numeric>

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

} // namespace

Value bruteForce(const Problem &problem, const Row &row)
{
    const QString id = problem.facts().id;
    if (id == u"stone-game-vii" || id == u"coins")
        return playOut(row, id == u"stone-game-vii", true);
    if (id == u"merge-stones")
        return mergeInEveryOrder(row);
    if (id == u"matrix-chain")
        return multiplyInEveryOrder(row);
    qFatal("Add a brute force for %s.", qPrintable(id));
}

Value bruteForce(const Problem &problem, const Row &row, Cell cell)
{
    return bruteForce(problem,
                      {row.begin() + cell.i, row.begin() + cell.j + 1 + problem.facts().extraValues});
}

Row awkwardRow(const Problem &problem, int size, QRandomGenerator &generator)
{
    const int reach = generator.bounded(2) == 0 ? 3 : 60;
    const int least = failureOf([&] { problem.checkRow({-1, -1}); }).isEmpty() ? -reach : 1;
    Row row(size + problem.facts().extraValues);
    for (Value &value : row)
        value = generator.bounded(least, reach + 1);
    return row;
}

QList<Setup> everySetup()
{
    QList<Setup> setups;
    for (const Problem *problem : problems()) {
        for (const Order order : {Order::Length, Order::RowsUp, Order::RowsDown})
            setups << Setup{.problem = problem, .order = order};
        for (const Method method : {Method::Memoized, Method::Recursive})
            setups << Setup{.problem = problem, .method = method};
    }
    return setups;
}

QByteArray nameOf(const Setup &setup)
{
    return say("%1 %2 %3", setup.problem->facts().id, idOf(setup.method), idOf(setup.order)).toUtf8();
}

} // namespace stonestep
