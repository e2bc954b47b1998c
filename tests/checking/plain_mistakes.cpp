#include "plain_mistakes.h"

#include <algorithm>
#include <numeric>

namespace stonestep {
namespace {

using Mistakes = QMap<QString, std::vector<PlainAnswer>>;
constexpr Value kNone = std::numeric_limits<Value>::min();

/// One cell while it is being filled.
struct At {
    const Row &a;
    const std::vector<Row> &table;
    int i = 0;
    int j = 0;
    int k = 0;

    Value dp(int from, int to) const { return to < from ? 0 : table[from][to]; }
    Value sum(int from, int to) const
    {
        return to < from ? 0 : std::accumulate(&a[from], &a[to] + 1, Value{0});
    }
    Value padded(int index) const { return index < 0 || index >= std::ssize(a) ? 1 : a[index]; }
    /// The least or the greatest option for k from `first` to `last`, leaving out kNone; 0 if there is none.
    Value best(bool isMax, int first, int last, const std::function<Value(const At &)> &option) const
    {
        Value found = kNone;
        for (At round{a, table, i, j, first}; round.k <= last; ++round.k) {
            if (const Value value = option(round);
                value != kNone && (found == kNone || (value > found) == isMax))
                found = value;
        }
        return found == kNone ? 0 : found;
    }
};
using Rule = std::function<Value(const At &)>;

// A lambda of one expression, which reads as a line of a recurrence does.
#define RULE(...) Rule([=]([[maybe_unused]] const At &c) -> Value { return __VA_ARGS__; })

/// From the top, the diagonal is filled first if it holds base cases, and the cells below are still 0.
PlainAnswer filled(const Rule &rule, int extraValues = 0, bool fromTop = false, bool diagonalFirst = true)
{
    return [=](const Row &a) {
        const int n = static_cast<int>(a.size()) - extraValues;
        std::vector<Row> table(n, Row(n));
        for (int i = 0; diagonalFirst && i < n; ++i)
            table[i][i] = rule({a, table, i, i});
        for (int row = 0; row < n; ++row) {
            const int i = fromTop ? row : n - 1 - row;
            for (int j = i; j < n; ++j)
                table[i][j] = rule({a, table, i, j});
        }
        return table[0][n - 1];
    };
}

Mistakes ofGame(const Rule &last, const Rule &left, const Rule &right)
{
    const auto game = [&](const Rule &rule, bool fromTop = false) {
        return filled(RULE(c.i == c.j ? last(c) : rule(c)), 0, fromTop);
    };
    const Rule first = RULE(left(c) - c.dp(c.i + 1, c.j));
    const Rule second = RULE(right(c) - c.dp(c.i, c.j - 1));
    const auto greedy = [&](const Rule &tie) {
        return game(RULE(left(c) == right(c) ? tie(c) : left(c) > right(c) ? first(c) : second(c)));
    };
    return {
        {"The wrong fill order", {game(RULE(std::max(first(c), second(c))), true)}},
        {"Adding the opponent's lead",
         {game(RULE(std::max(left(c) + c.dp(c.i + 1, c.j), right(c) + c.dp(c.i, c.j - 1))))}},
        {"Forgetting the opponent's lead", {game(RULE(std::max(left(c), right(c))))}},
        {"Reading the other option's cell",
         {game(RULE(std::max(left(c) - c.dp(c.i, c.j - 1), right(c) - c.dp(c.i + 1, c.j))))}},
        {"Taking the minimum", {game(RULE(std::min(first(c), second(c))))}},
        {"The greedy move", {greedy(RULE(std::max(first(c), second(c)))), greedy(first), greedy(second)}}};
}

Mistakes ofGame(bool isCoins)
{
    const auto game = [](const Rule &last, const Rule &left, const Rule &right) {
        return filled(RULE(
            c.i == c.j ? last(c) : std::max(left(c) - c.dp(c.i + 1, c.j), right(c) - c.dp(c.i, c.j - 1))));
    };
    const auto sum = [](int ofI, int ofJ) { return RULE(c.sum(c.i + ofI, c.j + ofJ)); };
    const Rule zero = RULE(0);
    const Rule left = RULE(c.a[c.i]);
    const Rule right = RULE(c.a[c.j]);
    Mistakes all = isCoins ? ofGame(left, left, right) : ofGame(zero, sum(1, 0), sum(0, -1));
    all[isCoins ? "Scoring the coins that remain" : "Scoring the last stone"] = {
        game(left, sum(1, 0), sum(0, -1))};
    if (isCoins) {
        all["Leaving the last coin"] = {game(zero, left, right)};
        return all;
    }
    all["Scoring the stone taken"] = {game(zero, left, right), game(left, left, right)};
    all["A prefix index off by one"] = {game(zero, sum(1, -1), sum(0, -2)), game(zero, sum(2, 0), sum(1, -1)),
                                        game(zero, sum(0, 0), sum(0, 0))};
    return all;
}

/// Joins the two neighbours that cost least, the leftmost of equals, until one is left.
Value cheapestFirst(Row a, bool isChain)
{
    const auto costAt = [&](int k) { return isChain ? a[k - 1] * a[k] * a[k + 1] : a[k - 1] + a[k]; };
    Value total = 0;
    for (int items = static_cast<int>(a.size()) - (isChain ? 1 : 0); items > 1; --items) {
        int best = 1;
        for (int k = 2; k < items; ++k)
            best = costAt(k) < costAt(best) ? k : best;
        total += costAt(best);
        a[best - 1] += isChain ? 0 : a[best];
        a.erase(a.begin() + best);
    }
    return total;
}

Mistakes ofJoins(bool isChain)
{
    const auto joins = [&](const Rule &option, bool isMax = false, bool fromTop = false) {
        return filled(RULE(c.best(isMax, c.i, c.j - 1, option)), isChain ? 1 : 0, fromTop);
    };
    const Rule parts = RULE(c.dp(c.i, c.k) + c.dp(c.k + 1, c.j));
    const Rule cost = RULE(isChain ? c.a[c.i] * c.a[c.k + 1] * c.a[c.j + 1] : c.sum(c.i, c.j));
    const Rule both = RULE(parts(c) + cost(c));
    const QString join = isChain ? "product" : "merge";
    Mistakes all{
        {"The wrong fill order", {joins(both, false, true)}},
        {"Forgetting the last " + join, {joins(parts)}},
        {"Forgetting the two parts", {joins(cost)}},
        {"Taking the maximum", {joins(both, true)}},
        {"The cheapest " + join + " first", {[=](const Row &a) { return cheapestFirst(a, isChain); }}}};
    if (isChain) {
        const auto product = [&](int ofK, int ofJ) {
            return joins(RULE(parts(c) + c.a[c.i] * c.a[c.k + ofK] * c.a[c.j + ofJ]));
        };
        all["Leaving out the shared dimension"] = {joins(RULE(parts(c) + c.a[c.i] * c.a[c.j + 1]))};
        all["A dimension off by one"] = {product(0, 0), product(0, 1), product(1, 0)};
        return all;
    }
    all["A prefix index off by one"] = {joins(RULE(both(c) - c.a[c.j])), joins(RULE(both(c) - c.a[c.i]))};
    all["Splitting only at the ends"] = {joins(RULE(c.k == c.i || c.k == c.j - 1 ? both(c) : kNone))};
    all["Paying for a single pile"] = {
        filled(RULE(c.i == c.j ? c.a[c.i] : c.best(false, c.i, c.j - 1, both)))};
    return all;
}

Mistakes ofRoots(bool isTree)
{
    const Rule sides = RULE(c.dp(c.i, c.k - 1) + c.dp(c.k + 1, c.j));
    const auto roots = [&](const Rule &gain, bool isMax, bool fromTop = false) {
        const Rule option = RULE(gain(c) == kNone ? kNone : gain(c) + sides(c));
        return filled(RULE(c.best(isMax, c.i, c.j, option)), 0, fromTop, !fromTop);
    };
    const Rule gain = RULE(isTree ? c.sum(c.i, c.j) : c.padded(c.i - 1) * c.a[c.k] * c.padded(c.j + 1));
    const Rule ofLargest = RULE(c.a[c.k] == *std::max_element(&c.a[c.i], &c.a[c.j] + 1) ? gain(c) : kNone);
    if (isTree)
        return {
            {"The wrong fill order", {roots(gain, false, true)}},
            {"The heaviest key on top", {roots(ofLargest, false)}},
            {"Adding only the root's weight", {roots(RULE(c.a[c.k]), false)}},
            {"Leaving out the root's weight", {roots(RULE(gain(c) - c.a[c.k]), false)}},
            {"Never trying the last key", {roots(RULE(c.k == c.j && c.i < c.j ? kNone : gain(c)), false)}},
            {"Taking the maximum", {roots(gain, true)}}};
    return {
        {"The wrong fill order", {roots(gain, true, true)}},
        {"Bursting the smallest first", {roots(ofLargest, true)}},
        {"Bursting k first, not last", {roots(RULE(c.padded(c.k - 1) * c.a[c.k] * c.padded(c.k + 1)), true)}},
        {"Using the interval's own ends", {roots(RULE(c.a[c.i] * c.a[c.k] * c.a[c.j]), true)}},
        {"Forgetting the neighbours", {roots(RULE(c.a[c.k]), true)}},
        {"Taking the minimum", {roots(gain, false)}}};
}

Mistakes ofStick()
{
    const auto cuts = [](const Rule &option, bool isMax = false, bool sorts = true, bool fromTop = false) {
        return [=](Row marks) {
            std::sort(marks.begin(), sorts ? marks.end() : marks.begin());
            marks.insert(marks.begin(), 0);
            return filled(RULE(c.best(isMax, c.i + 1, c.j - 1, option)), 0, fromTop)(marks);
        };
    };
    const Rule cut = RULE(c.a[c.j] - c.a[c.i] + c.dp(c.i, c.k) + c.dp(c.k, c.j));
    const Rule offCentre = RULE(std::abs((c.a[c.k] - c.a[c.i]) - (c.a[c.j] - c.a[c.k])));
    return {{"The wrong fill order", {cuts(cut, false, true, true)}},
            {"Cutting nearest to the middle",
             {cuts(RULE(offCentre(c) == c.best(false, c.i + 1, c.j - 1, offCentre) ? cut(c) : kNone))}},
            {"Counting marks, not length", {cuts(RULE(c.j - c.i + c.dp(c.i, c.k) + c.dp(c.k, c.j)))}},
            {"Starting the right piece one mark late",
             {cuts(RULE(cut(c) - c.dp(c.k, c.j) + c.dp(c.k + 1, c.j)))}},
            {"Forgetting to sort", {cuts(cut, false, false)}},
            {"Taking the maximum", {cuts(cut, true)}}};
}

Mistakes ofPalindrome()
{
    const auto word = [](Value middle, const Rule &same, const Rule &other, bool fromTop = false) {
        return filled(RULE(c.i == c.j ? middle : c.a[c.i] == c.a[c.j] ? same(c) : other(c)), 0, fromTop);
    };
    const Rule pair = RULE(c.dp(c.i + 1, c.j - 1) + 2);
    const Rule strike = RULE(std::max(c.dp(c.i + 1, c.j), c.dp(c.i, c.j - 1)));
    const Rule copy = RULE(c.a[c.k] == c.a[c.i] ? c.k : kNone);
    const Rule lastCopy = RULE(c.best(true, c.i, c.j, copy));
    const Rule greedy =
        RULE(lastCopy(c) == c.i ? c.dp(c.i + 1, c.j) : 2 + c.dp(c.i + 1, static_cast<int>(lastCopy(c)) - 1));
    return {{"The wrong fill order", {word(1, pair, strike, true)}},
            {"Always pairing the first letter", {word(1, greedy, greedy)}},
            {"Counting a pair as one", {word(1, RULE(pair(c) - 1), strike)}},
            {"Striking out both ends", {word(1, pair, RULE(std::max<Value>(1, pair(c) - 2)))}},
            {"A substring, not a subsequence",
             {word(1, RULE(pair(c) == c.j - c.i + 1 ? pair(c) : strike(c)), strike)}},
            {"Forgetting the middle letter", {word(0, pair, strike)}},
            {"Taking the minimum", {word(1, pair, RULE(std::min(c.dp(c.i + 1, c.j), c.dp(c.i, c.j - 1))))}}};
}

Mistakes ofStrand()
{
    const Rule pairs = RULE(c.a[c.k] + c.a[c.j] == 'A' + 'U' || c.a[c.k] + c.a[c.j] == 'C' + 'G' ? 1 : 0);
    const auto folds = [](const Rule &mayPair, int before, int inside, int turn = 4, bool fromTop = false) {
        const Rule option =
            RULE(mayPair(c) == 0 ? kNone : 1 + before * c.dp(c.i, c.k - 1) + inside * c.dp(c.k + 1, c.j - 1));
        return filled(RULE(std::max(c.dp(c.i, c.j - 1), c.best(true, c.i, c.j - turn - 1, option))), 0,
                      fromTop);
    };
    const Rule nearest = [=](const At &c) {
        At round = c;
        for (round.k = c.j - 5; round.k >= c.i; --round.k) {
            if (pairs(round) != 0)
                return 1 + c.dp(c.i, round.k - 1) + c.dp(round.k + 1, c.j - 1);
        }
        return c.dp(c.i, c.j - 1);
    };
    return {{"The wrong fill order", {folds(pairs, 1, 1, 4, true)}},
            {"Always taking the nearest partner", {filled(nearest)}},
            {"Forgetting what lies before the pair", {folds(pairs, 0, 1)}},
            {"Forgetting what lies inside the pair", {folds(pairs, 1, 0)}},
            {"A turn that is too sharp", {folds(pairs, 1, 1, 3)}},
            {"Pairing any two bases", {folds(RULE(1), 1, 1)}}};
}

} // namespace

Mistakes plainMistakesOf(const QString &problemId)
{
    return QMap<QString, Mistakes>{
        {"stone-game-vii", ofGame(false)}, {"coins", ofGame(true)},
        {"merge-stones", ofJoins(false)},  {"matrix-chain", ofJoins(true)},
        {"optimal-bst", ofRoots(true)},    {"burst-balloons", ofRoots(false)},
        {"cut-stick", ofStick()},          {"palindromic-subsequence", ofPalindrome()},
        {"rna-folding", ofStrand()}}
        .value(problemId);
}

} // namespace stonestep
