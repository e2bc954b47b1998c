#include "problems/random_rows.h"
#include "problems/telling_rows.h"
#include "support/checks.h"

#include <set>

using namespace stonestep;

namespace {

/// Every lead that greedy play can end with. Bit m of `ties` says which end is taken if move m is a tie.
std::set<Value> greedyLeads(const Row &stones, bool scoresTheRest)
{
    std::set<Value> leads;
    for (unsigned ties = 0; ties < 1U << stones.size(); ++ties) {
        Row row = stones;
        Value lead = 0;
        for (unsigned move = 0; !row.empty(); ++move) {
            const Value sum = std::accumulate(row.begin(), row.end(), Value{0});
            const Value left = scoresTheRest ? sum - row.front() : row.front();
            const Value right = scoresTheRest ? sum - row.back() : row.back();
            const bool takesLeft = left == right ? (ties >> move & 1U) != 0 : left > right;
            lead += (move % 2 == 0 ? 1 : -1) * std::max(left, right);
            row.erase(takesLeft ? row.begin() : row.end() - 1);
        }
        leads.insert(lead);
    }
    return leads;
}

/// Every cost that always merging a lightest pair can come to.
std::set<Value> greedyCosts(const Row &piles)
{
    if (piles.size() == 1)
        return {0};
    Row pairs;
    for (std::size_t k = 0; k + 1 < piles.size(); ++k)
        pairs.push_back(piles[k] + piles[k + 1]);
    std::set<Value> costs;
    for (int k = 0; k < std::ssize(pairs); ++k) {
        if (pairs[k] != std::ranges::min(pairs))
            continue;
        Row merged = piles;
        merged[k] = pairs[k];
        merged.erase(merged.begin() + k + 1);
        for (const Value rest : greedyCosts(merged))
            costs.insert(pairs[k] + rest);
    }
    return costs;
}

bool greedCanBeRight(const Problem &problem, const Row &row)
{
    const std::set<Value> answers =
        problem.isGame() ? greedyLeads(row, problem.id() == u"stone-game-vii") : greedyCosts(row);
    return answers.contains(bruteForce(problem, row));
}

} // namespace

class TestTellingRows : public QObject
{
    Q_OBJECT

private slots:
    void greedyFailsOnEveryRowHoweverItBreaksTies()
    {
        for (const char *id : {"stone-game-vii", "coins", "merge-stones"}) {
            const SharedProblem problem = problemWithId(id);
            const DrawnRows drawn = tellingRows(*problem, 5, 40, 7);
            QCOMPARE(drawn.shortfall, "");
            QCOMPARE(std::set(drawn.rows.begin(), drawn.rows.end()).size(), 40U);
            for (const Row &row : drawn.rows)
                QVERIFY2(!greedCanBeRight(*problem, row), qPrintable(problem->textOf(row)));
            QVERIFY(!greedCanBeRight(*problem, exerciseRow(*problem, 3)));
        }
    }

    void aRowIsTellingJustWhenGreedCannotBeRight()
    {
        for (const char *id : {"stone-game-vii", "coins", "merge-stones"}) {
            const SharedProblem problem = problemWithId(id);
            for (const Row &row : anyRows(*problem, 5, 300, 1))
                QCOMPARE(isTelling(*problem, *Solver(Setup{problem, row}.instance()).finish()),
                         !greedCanBeRight(*problem, row));
        }
    }

    void everyMoveOfTheBestGameIsTheOnlyBestOne()
    {
        const SharedProblem game;
        for (Row row : tellingRows(*game, 5, 20, 2).rows) {
            while (row.size() > 1) {
                const Row withoutLeft(row.begin() + 1, row.end());
                const Row withoutRight(row.begin(), row.end() - 1);
                const Value left = -row.front() - bruteForce(*game, withoutLeft);
                const Value right = -row.back() - bruteForce(*game, withoutRight);
                QVERIFY(left != right);
                row = left > right ? withoutLeft : withoutRight;
            }
        }
    }

    void tooFewAreFilledUpWithOthers()
    {
        // Of three piles, the lighter pair is always the one to merge first.
        const DrawnRows drawn = tellingRows(*problemWithId("merge-stones"), 3, 10, 1);
        QCOMPARE(drawn.rows.size(), 10U);
        VERIFY_CONTAINS(drawn.shortfall, "0 of the 10 rows");

        Problem ruleless = *SharedProblem();
        ruleless.mistakes.clear();
        VERIFY_CONTAINS(tellingRows(ruleless, 5, 2, 1).shortfall, "no greedy rule");
    }

    void theSearchCanBeStopped()
    {
        QVERIFY(tellingRows(*SharedProblem(), 5, 9, 1, [](double) { return false; }).rows.empty());
    }

    void anyRowsAreThoseOfTheFirstRelease()
    {
        QCOMPARE(anyRows(*SharedProblem(), 5, 1, 2027).front(), (Row{2, 7, 8, 2, 3}));
    }
};

QTEST_GUILESS_MAIN(TestTellingRows)
#include "test_telling_rows.moc"
