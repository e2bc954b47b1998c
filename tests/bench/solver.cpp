#include "dp/solver.h"
#include "base/text.h"
#include "bench.h"

#include <QRandomGenerator>

#include <numeric>

namespace stonestep {
namespace {

/// The loops as textbooks give them. `Number` is as narrow as the problem's answers allow.
template <typename Number, typename Best>
Value textbook(int n, Number base, const Best &best)
{
    std::vector<std::vector<Number>> dp(n, std::vector<Number>(n));
    for (int i = 0; i < n; ++i)
        dp[i][i] = base;
    for (int length = 2; length <= n; ++length) {
        for (int i = 0; i + length <= n; ++i)
            dp[i][i + length - 1] = best(dp, i, i + length - 1);
    }
    return dp[0][n - 1];
}

template <typename Cost>
Value cheapestSplits(int n, Cost cost)
{
    return textbook(n, Value{0}, [&](const auto &dp, int i, int j) {
        Value best = std::numeric_limits<Value>::max();
        for (int k = i; k < j; ++k)
            best = std::min(best, dp[i][k] + dp[k + 1][j] + cost(i, k, j));
        return best;
    });
}

using Items = std::vector<int>;

int countOf(const Items &items)
{
    return static_cast<int>(items.size());
}

Items prefixSumsOf(const Items &a)
{
    Items p(a.size() + 1);
    std::partial_sum(a.begin(), a.end(), p.begin() + 1);
    return p;
}

Value stoneGame(const Items &a)
{
    return textbook(countOf(a), 0, [p = prefixSumsOf(a)](const auto &dp, int i, int j) {
        return std::max(p[j + 1] - p[i + 1] - dp[i + 1][j], p[j] - p[i] - dp[i][j - 1]);
    });
}

Value mergeStones(const Items &a)
{
    return cheapestSplits(countOf(a), [p = prefixSumsOf(a)](int i, int, int j) { return p[j + 1] - p[i]; });
}

Value matrixChain(const Items &d)
{
    return cheapestSplits(countOf(d) - 1,
                          [&](int i, int k, int j) { return Value{d[i]} * d[k + 1] * d[j + 1]; });
}

Value palindrome(const Items &s)
{
    return textbook(countOf(s), 1, [&](const auto &dp, int i, int j) {
        return s[i] == s[j] ? dp[i + 1][j - 1] + 2 : std::max(dp[i + 1][j], dp[i][j - 1]);
    });
}

Value rnaFolding(const Items &s)
{
    return textbook(countOf(s), 0, [&](const auto &dp, int i, int j) {
        int best = dp[i][j - 1];
        for (int k = i; k < j - 4; ++k) {
            if (s[k] + s[j] == 'A' + 'U' || s[k] + s[j] == 'C' + 'G')
                best = std::max(best, 1 + (k > i ? dp[i][k - 1] : 0) + dp[k + 1][j - 1]);
        }
        return best;
    });
}

struct Contest {
    QString name;
    Value (*textbookAnswer)(const Items &);
    QString bases;
    QStringList spellings; ///< Of the value of the other cells.
    double target = 1;     ///< How many times as fast as the textbook.
    int size = 1000;
    Purpose purpose = Purpose::Showing;
};

void run(const Contest &contest)
{
    for (int spelling = 0; spelling < contest.spellings.size(); ++spelling) {
        const auto recurrence = std::make_shared<const Recurrence>(
            Recurrence::read(contest.bases + "\ndp[i][j] = " + contest.spellings[spelling]));
        Items items(contest.size + (recurrence->rowIsBetweenItems ? 1 : 0));
        QRandomGenerator &random = *QRandomGenerator::global();
        std::ranges::generate(items, [&] {
            return recurrence->takesWord ? "ACGU"[random.bounded(4)] : random.bounded(1, 1001);
        });
        const Row row(items.begin(), items.end());

        const int runs = recurrence->hasLoop() || contest.size > 1000 ? 3 : 41;
        Value expected = 0;
        Value answer = 0;
        const double baseline = timeOf(runs, [&] { expected = contest.textbookAnswer(items); });
        const double ours = timeOf(runs, [&] {
            answer = Solver({recurrence, row}, Filling::Sound, contest.purpose).finish()->answer();
        });
        if (answer != expected)
            qFatal("The textbook loop gives another answer.");
        report(say("fill %1 (%2), n = %3", contest.name, spelling + 1, grouped(contest.size)),
               say("%1 ms, textbook %2 ms: %3 times as fast", rounded(ours), rounded(baseline),
                   rounded(baseline / ours)),
               baseline / ours >= contest.target);
    }
}

} // namespace

void benchSolver()
{
    const QString zero = "dp[i][i] = 0";
    const QStringList games{"max(sum(i+1, j) - dp[i+1][j], sum(i, j-1) - dp[i][j-1])",
                            "max(P[j+1] - P[i+1] - dp[i+1][j], -dp[i][j-1] + P[j] - P[i])",
                            "sum(i, j) - min(a[i] + dp[i+1][j], a[j] + dp[i][j-1])"};
    run({"stone-game-vii", stoneGame, zero, games, 2});
    run({"merge-stones",
         mergeStones,
         zero,
         {"sum(i, j) + min(dp[i][k] + dp[k+1][j] for i <= k < j)",
          "min(dp[i][k] + P[j+1] - P[i] + dp[k+1][j] for k in range(i, j))",
          "min(dp[i][k-1] + dp[k][j] + sum(i, j) for i < k <= j)"},
         2});
    run({"matrix-chain",
         matrixChain,
         "n = len(a) - 1\n" + zero,
         {"min(dp[i][k] + dp[k+1][j] + a[i] * a[k+1] * a[j+1] for i <= k < j)",
          "min(a[k] * (a[j+1] * a[i]) + dp[i][k-1] + dp[k][j] for i < k <= j)"},
         2});
    run({"palindrome",
         palindrome,
         "dp[i][i-1] = 0\ndp[i][i] = 1",
         {"dp[i+1][j-1] + 2 if s[i] == s[j] else max(dp[i+1][j], dp[i][j-1])",
          "max(dp[i+1][j], dp[i][j-1], 2 + dp[i+1][j-1] if s[i] == s[j])"}});
    run({"rna-folding",
         rnaFolding,
         "pairs = ['AU', 'UA', 'CG', 'GC']\ndp[i][j] = 0 if j - i <= 4",
         {"max(dp[i][j-1], 1 + dp[i][k-1] + dp[k+1][j-1] for i <= k < j - 4 if s[k] + s[j] in pairs)",
          "max(dp[i][j-1], dp[i][k-1] + dp[k+1][j-1] + 1 for i <= k < j if j - k > 4 and s[k] + s[j] in "
          "pairs)"},
         2});
    run({"stone-game-vii", stoneGame, zero, games.mid(0, 1), 2, 10'000});
    run({"for the answer", stoneGame, zero, games.mid(0, 2), 4, 10'000, Purpose::Answering});
}

} // namespace stonestep
