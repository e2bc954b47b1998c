// Faults that few rows show must be found with the fewest rows that any work gets, which are a command's.

#include "checking/search.h"
#include "problems/catalogue.h"
#include "problems/random_rows.h"
#include "support/engine/verify.h"

using namespace stonestep;
using namespace stonestep::checks;

namespace {

constexpr const char *kStoneGameV = R"(
recurrence = """
dp[i][i] = 0
dp[i][j] = max(sum(i,k) + dp[i][k] for i <= k < j if sum(i,k) <= sum(k+1,j),
               sum(k+1,j) + dp[k+1][j] for i <= k < j if sum(i,k) >= sum(k+1,j))
"""
[row]
least = 1
)";

using Answer = std::function<Value(const Row &)>;
using Read = std::function<Value(int i, int j)>;
/// One cell of a student's program. Slip 0 is none, and each other is one changed line.
using CellRule = Value (*)(const Row &a, int i, int j, const Read &dp, int slip);

Value sumOf(const Row &a, int i, int j)
{
    return std::accumulate(a.begin() + i, a.begin() + j + 1, Value{0});
}

Value halves(const Row &a, int i, int j, const Read &dp, int slip)
{
    Value top = 0;
    for (int k = i; k < j; ++k) {
        const Value left = sumOf(a, i, k);
        const Value right = sumOf(a, k + 1, j);
        Value kept = left < right ? dp(i, k) : dp(k + 1, j);
        if (left == right && slip != 1)
            kept = slip == 2 ? dp(i, k) : std::max(dp(i, k), dp(k + 1, j));
        top = std::max(left == right && slip == 3 ? 0 : top, std::min(left, right) + kept);
        if ((left == right && slip == 4) || (left > right && slip == 5))
            break;
    }
    return top;
}

Value folding(const Row &s, int i, int j, const Read &dp, int slip)
{
    const QString ends = QString(QChar(static_cast<int>(s[i]))) + QChar(static_cast<int>(s[j]));
    const bool pairs = j - i > 4 && QStringList{"AU", "UA", "CG", slip == 1 ? "CG" : "GC"}.contains(ends);
    const Value inside = dp(i + 1, j - 1) + (pairs ? 1 : 0);
    if (pairs && slip == 2)
        return inside;
    Value top = std::max({dp(i + 1, j), dp(i, j - 1), inside});
    for (int k = i + 1; k < j - 1 && slip != 3; ++k) {
        if (slip != 4 || k == (i + j) / 2)
            top = std::max(top, dp(i, k) + dp(slip == 5 ? k + 2 : k + 1, j));
    }
    return top;
}

Value merging(const Row &a, int i, int j, const Read &dp, int slip)
{
    Value least = i == j ? 0 : std::numeric_limits<Value>::max();
    for (int k = i; k < j; ++k) {
        const bool isInner = k > i && k < j - 1;
        const Value total = dp(i, k) + dp(k + 1, j) + sumOf(a, i, j);
        if ((slip == 1 && isInner) || (slip == 2 && k == j - 1 && j - i > 2) || (slip == 3 && k > i + 2))
            continue;
        if ((slip == 4 && total > least) || (slip == 5 && total == least))
            break;
        least = std::min(least, total);
    }
    return least;
}

Answer programOf(CellRule rule, int slip)
{
    return [=](const Row &row) {
        const int n = static_cast<int>(row.size());
        std::vector<Row> table(n, Row(n));
        const Read dp = [&](int i, int j) { return i > j ? 0 : table[i][j]; };
        for (int i = n - 1; i >= 0; --i) {
            for (int j = i; j < n; ++j)
                table[i][j] = rule(row, i, j, dp, slip);
        }
        return table[0][n - 1];
    };
}

Finding checkedAsCommand(const SharedProblem &problem, const Answer &answer)
{
    Pace pace({});
    Comparison comparison(problem, 0, [&](const Row &row) { return Reply{answer(row)}; }, pace);
    return searchForFault(comparison, kCommandEffort, [](Finding &) {});
}

SharedProblem problemCalled(const QString &id)
{
    return id == u"stone-game-v" ? problemFrom({.file = kStoneGameV}) : problemWithId(id);
}

/// The problem's recurrence with one option's round left out under a seeded condition.
QString withoutSomeRounds(QString text, QRandomGenerator &generator)
{
    const QStringList conditions{"k != i",
                                 "k != j - 1",
                                 "k != i + 1",
                                 "k == i or k >= j - 1",
                                 "2 * k != i + j",
                                 "dp[i][k-1] == 0",
                                 "dp[k+1][j] == 0 or k == i",
                                 "k < i + 3"};
    const QRegularExpression loop(R"(for i <=? k <=? j(?: - 4)?( if)?)");
    QList<QRegularExpressionMatch> loops;
    for (const auto &match : loop.globalMatch(text))
        loops << match;
    const QRegularExpressionMatch &picked = loops[randomBelow(generator, static_cast<int>(loops.size()))];
    // Cells with few rounds keep them all, so that no short row gives the fault away.
    const QString condition =
        say("(j - i < 4 or %1)", conditions[randomBelow(generator, static_cast<int>(conditions.size()))]);
    return text.insert(picked.capturedEnd(),
                       picked.hasCaptured(1) ? say(" %1 and", condition) : " if " + condition);
}

} // namespace

class TestRowChoice : public QObject
{
    Q_OBJECT

private slots:
    void everySlipInAProgramIsFound()
    {
        for (const auto &[id, rule] : {std::pair<QString, CellRule>{"stone-game-v", halves},
                                       {"rna-folding", folding},
                                       {"merge-stones", merging}}) {
            const Answer right = programOf(rule, 0);
            QCOMPARE(checkedAsCommand(problemCalled(id), right).verdict, Verdict::Agrees);
            for (int slip = 1; slip <= 5; ++slip) {
                const Finding finding = checkedAsCommand(problemCalled(id), programOf(rule, slip));
                QVERIFY2(finding.verdict == Verdict::Differs, qPrintable(say("%1, slip %2", id, slip)));
                QCOMPARE(finding.expected, right(finding.right.setup.row));
            }
        }
    }

    void aMutantThatPassesIsEqualOnManyOtherRows()
    {
        QRandomGenerator generator(21);
        const Pace pace({});
        for (const QString id : {"stone-game-v", "merge-stones", "matrix-chain", "optimal-bst", "cut-stick",
                                 "burst-balloons", "rna-folding"}) {
            const SharedProblem problem = problemCalled(id);
            int refuted = 0;
            for (int count = 0; count < 12; ++count) {
                const QString text = withoutSomeRounds(problem->recurrenceText, generator);
                const auto mutant =
                    std::make_shared<const Recurrence>(Recurrence::read(text, problem->dialect));
                const Answer answer = [&](const Row &row) {
                    Value value = -1;
                    unlessRefused([&] { value = tableOf(mutant, row, pace)->answer(); });
                    return value;
                };
                if (checkedAsCommand(problem, answer).verdict != Verdict::Agrees) {
                    ++refuted;
                    continue;
                }
                for (int turn = 0; turn < 2000; ++turn) {
                    const Row row =
                        randomRow(*problem, (problem->dialect.rowIsWord ? 12 : 5) + turn % 6, generator);
                    QVERIFY2(answer(row) == tableOf(problem->numberings[0], row, pace)->answer(),
                             qPrintable(text + problem->textOf(row)));
                }
            }
            QVERIFY2(refuted >= 6, qPrintable(id));
        }
    }
};

QTEST_GUILESS_MAIN(TestRowChoice)
#include "test_row_choice.moc"
