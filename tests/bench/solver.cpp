#include "base/text.h"
#include "bench.h"

#include <cstring>

namespace stonestep {
namespace {

/// The loops as textbooks give them. `Number` is as narrow as the problem's answers allow.
template <typename Number, typename Best>
Value textbook(int n, const Row &base, Best best)
{
    std::vector<std::vector<Number>> dp(n, std::vector<Number>(n));
    for (int i = 0; i < n; ++i)
        dp[i][i] = static_cast<Number>(base[i]);
    for (int length = 2; length <= n; ++length) {
        for (int i = 0; i + length <= n; ++i)
            dp[i][i + length - 1] = best(dp, i, i + length - 1);
    }
    return dp[0][n - 1];
}

Value textbookAnswer(const Setup &setup)
{
    const int n = setup.plan().size;
    const QString id = setup.problem->facts().id;
    const Input input(setup.row);
    const std::vector<int> a(input.row.begin(), input.row.end());
    const std::vector<int> p(input.prefix.begin(), input.prefix.end());
    const auto splits = [&](auto cost) {
        return textbook<Value>(n, Row(n), [&](const auto &dp, int i, int j) {
            Value best = std::numeric_limits<Value>::max();
            for (int k = i; k < j; ++k)
                best = std::min(best, dp[i][k] + dp[k + 1][j] + cost(i, k, j));
            return best;
        });
    };
    if (id == u"merge-stones")
        return splits([&](int i, int, int j) { return p[j + 1] - p[i]; });
    if (id == u"matrix-chain")
        return splits([&](int i, int k, int j) { return Value{a[i]} * a[k + 1] * a[j + 1]; });
    if (id == u"coins")
        return textbook<int>(n, input.row, [&](const auto &dp, int i, int j) {
            return std::max(a[i] - dp[i + 1][j], a[j] - dp[i][j - 1]);
        });
    return textbook<int>(n, Row(n), [&](const auto &dp, int i, int j) {
        return std::max(p[j + 1] - p[i + 1] - dp[i + 1][j], p[j] - p[i] - dp[i][j - 1]);
    });
}

void writeFreshMemory(std::size_t bytes)
{
    void *memory = ::operator new(bytes);
    void *(*volatile const fill)(void *, int, std::size_t) =
        std::memset; // Hides the write from the optimiser.
    fill(memory, 1, bytes);
    ::operator delete(memory);
}

} // namespace

void benchSolver()
{
    for (const Problem *problem : problems()) {
        const Setup setup{problem, freshRow(*problem, 1000)};
        const int runs = problem->isGame() ? 41 : 3;
        // A first run of each, so that both find the allocator in the same state.
        Value expected = textbookAnswer(setup);
        Value answer = solveTable(setup, Filling::Sound)->answer();
        const double baseline = timeOf(runs, [&] { expected = textbookAnswer(setup); });
        const double ours = timeOf(runs, [&] { answer = solveTable(setup, Filling::Sound)->answer(); });
        if (answer != expected)
            qFatal("The textbook loop gives another answer.");
        report(say("fill %1, n = 1,000", problem->facts().id),
               say("%1 ms, textbook %2 ms: %3 times as fast", rounded(ours), rounded(baseline),
                   rounded(baseline / ours)),
               baseline / ours >= (problem->isGame() ? 4 : 2));
        if (!problem->isGame())
            continue;

        const Setup large{problem, freshRow(*problem, 10'000)};
        const double memory = timeOf(7, [] { writeFreshMemory(sizeof(Value) * 10'000 * 10'001 / 2); });
        const double fill = timeOf(7, [&] { solveTable(large, Filling::Sound); });
        report(say("fill %1, n = 10,000", problem->facts().id),
               say("%1 ms, fresh memory %2 ms: %3 times its cost", rounded(fill), rounded(memory),
                   rounded(fill / memory)),
               fill / memory <= 1.5);
    }
}

} // namespace stonestep
