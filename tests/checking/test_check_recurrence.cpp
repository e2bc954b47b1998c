#include "checking/check.h"
#include "checking/trial_rows.h"
#include "problems/catalogue.h"
#include "problems/problem_file.h"
#include "problems/random_rows.h"
#include "support/engine/plain_evaluator.h"
#include "support/engine/programs.h"
#include "support/engine/solving.h"
#include "support/engine/token_changes.h"
#include "support/engine/verify.h"

#include <QJsonDocument>

#include <future>

using namespace stonestep;
using namespace stonestep::checks;

namespace {

/// Nothing if any cell has no value, even one that the answer does not need.
std::optional<Value> plainAnswer(const Problem &problem, const Row &row)
{
    try {
        const Instance instance(problem.numberings.at(problem.dialect.firstIndex), row);
        PlainEvaluator evaluator(instance, Filling::Sound);
        for (const Cell cell : cellsOfTable(instance.size()))
            evaluator.valueOf(cell);
        return evaluator.answer();
    } catch (const PlainEvaluator::Failure &) {
        return std::nullopt;
    }
}

/// Over values that the check's own short rows do not have. A strand needs seven bases to have a choice.
bool isEqualOnEveryShortRow(const Problem &problem, const Problem &changed)
{
    const bool isStrand = !problem.row.letters.isEmpty();
    const Row values = isStrand                    ? Row{'A', 'U'}
                       : problem.dialect.rowIsWord ? Row{'x', 'y', 'z'}
                                                   : Row{7, 2, 40, 11};
    std::vector<Row> rows{{}};
    for (std::size_t next = 0; rows[next].size() < (isStrand ? 8U : 4U); ++next) {
        for (const Value value : values) {
            Row row = rows[next];
            row.push_back(value);
            if (isAllowed(problem, row) && plainAnswer(problem, row) != plainAnswer(changed, row))
                return false;
            rows.push_back(row);
        }
    }
    return true;
}

Finding checked(const QString &id, const QString &text, int firstIndex = 0)
{
    return checkRecurrence(problemWithId(id), text, firstIndex);
}

} // namespace

class TestCheckRecurrence : public QObject
{
    Q_OBJECT

private slots:
    void everyAttemptGetsItsVerdict_data()
    {
        QTest::addColumn<QJsonObject>("attempt");
        for (const QString &line : textOfFile(STONESTEP_SOURCE_DIR "/tests/checking/attempts.jsonl")
                                       .split(u'\n', Qt::SkipEmptyParts)) {
            const QJsonObject attempt = QJsonDocument::fromJson(line.toUtf8()).object();
            QTest::newRow(qPrintable(attempt["what"].toString())) << attempt;
        }
    }

    void everyAttemptGetsItsVerdict()
    {
        QFETCH(const QJsonObject, attempt);
        const Finding finding = checked(attempt["problem"].toString(), attempt["recurrence"].toString());
        QCOMPARE(idOf(finding.verdict), attempt["verdict"].toString());
        if (finding.verdict == Verdict::Agrees)
            QVERIFY(finding.tried > 600 && finding.right.isEmpty() &&
                    finding.headline.startsWith("No difference in"));
        else
            QVERIFY2(std::ssize(finding.right.setup.row) <= attempt["within"].toInt(),
                     qPrintable(plainText(finding)));
    }

    void aChangedTokenIsRefutedOrMakesNoDifference_data()
    {
        QTest::addColumn<QString>("id");
        for (const QString &id : problemIds())
            QTest::newRow(qPrintable(id)) << id;
    }

    void aChangedTokenIsRefutedOrMakesNoDifference()
    {
        QFETCH(const QString, id);
        const SharedProblem problem = problemWithId(id);
        QStringList texts = changesTo(problem->recurrenceText);
        texts.removeIf([&](const QString &text) {
            return !failureOf([&] { withRecurrence(*problem, text, 0); }).isEmpty();
        });
        QRandomGenerator generator(14);
        for (int count = 0; count < 12; ++count) {
            const QString text = texts.takeAt(randomBelow(generator, static_cast<int>(texts.size())));
            const Problem changed = *attemptAt(problem, text, 0);
            const Finding finding = checkRecurrence(problem, text, 0);
            if (finding.verdict == Verdict::Agrees) {
                QVERIFY2(isEqualOnEveryShortRow(*problem, changed), qPrintable(text));
                continue;
            }
            QVERIFY2(finding.expected != finding.got, qPrintable(text));
            QCOMPARE(finding.expected, plainAnswer(*problem, finding.right.setup.row));
            QCOMPARE(finding.got, plainAnswer(changed, finding.right.setup.row));
        }
    }

    void takesOtherMeaningsOfACell()
    {
        QCOMPARE(checked("matrix-chain",
                         "n = len(d)\nm[i][i] = 0\nm[i][j] = min(m[i][k] + m[k+1][j] + d[i-1] * d[k] * "
                         "d[j] for k in range(i, j))\nanswer = m[1][n-1]")
                     .verdict,
                 Verdict::Agrees);
        QCOMPARE(checked("burst-balloons",
                         "b = [1] + nums + [1]\ndp[i][j] = 0 if j - i < 2\ndp[i][j] = max(dp[i][k] + "
                         "dp[k][j] + b[i] * b[k] * b[j] for i < k < j)\nanswer = dp[0][n+1]")
                     .verdict,
                 Verdict::Agrees);
    }

    void showsTheCellItsWorkingAndTheLineOfPlay()
    {
        const Finding finding =
            checked("stone-game-vii",
                    "dp[i][i] = 0\ndp[i][j] = max(sum(i+1, j) + dp[i+1][j], sum(i, j-1) + dp[i][j-1])");
        QCOMPARE(finding.headline, "Yours differs on three stones");
        QCOMPARE(finding.right.setup.row, (Row{1, 2, 3}));
        QCOMPARE(finding.wrongCells, (std::vector<Cell>{{0, 2}}));
        QCOMPARE(finding.theirValue({0, 2}), 8);
        QCOMPARE(finding.theirs.solution().answer(), 8);
        QCOMPARE(finding.working, (QStringList{"Yours: dp[0][2] = max(5 + 3, 3 + 2) = 8",
                                               "Right: dp[0][2] = max(5 − 3, 3 − 2) = 2"}));
        QCOMPARE(finding.refutation,
                 "Alice takes the 1 and scores 5. Bob takes the 2 and scores 3. Alice takes the 3 "
                 "and scores 0. Neither can do better, so the answer is 5 − 3 = 2.");
    }

    void marksNoCellThatMeansSomethingElse()
    {
        const Finding halfOpen =
            checked("stone-game-vii", "dp[i][j] = 0 if j - i < 2\ndp[i][j] = max(P[j] - P[i+1] + "
                                      "dp[i+1][j], P[j-1] - P[i] + dp[i][j-1])\nanswer = dp[0][n]");
        QCOMPARE(halfOpen.mistake, "Adding the opponent's lead");
        QVERIFY(!halfOpen.cell && halfOpen.size == 4);
        // Alice's lead, with a Bob who helps her.
        const Finding alice =
            checked("stone-game-vii", "dp[i][i] = 0\ndp[i][j] = max(sum(i+1, j) + dp[i+1][j], sum(i, j-1) + "
                                      "dp[i][j-1]) if (n - j + i) % 2 == 1\n"
                                      "dp[i][j] = max(dp[i+1][j] - sum(i+1, j), dp[i][j-1] - sum(i, j-1))");
        QVERIFY(alice.verdict == Verdict::Differs && !alice.cell && alice.mistake.isEmpty());
    }

    void namesNoMistakeThatFitsOnlyTheRowAtFault()
    {
        const Finding finding =
            checked("stone-game-vii",
                    "dp[i][i] = 1\ndp[i][j] = max(sum(i+1, j) - dp[i+1][j], sum(i, j-1) - dp[i][j-1])");
        QCOMPARE(finding.right.setup.row, Row{1});
        QCOMPARE(finding.mistake, "");
    }

    void findsFaultsThatNeedUnusualValues()
    {
        const Finding finding =
            checked("coins", "dp[i][i] = abs(a[i])\ndp[i][j] = max(a[i] - dp[i+1][j], a[j] - dp[i][j-1])");
        QCOMPARE(finding.right.setup.row, Row{-1});
        VERIFY_CONTAINS(finding.detail, "positive values");
    }

    void placesAnError()
    {
        const Finding finding = checked("coins", "dp[i][i] = a[i]\ndp[i][j] = a[j+1]");
        QCOMPARE(finding.verdict, Verdict::Fails);
        QCOMPARE(finding.place.value_or(Place()).line, 2);
        VERIFY_CONTAINS(finding.detail, "a[2] is outside the row");
        QVERIFY_THROWS_EXCEPTION(RecurrenceError, checked("coins", "dp[i][j] = max("));
        QVERIFY_THROWS_EXCEPTION(RecurrenceError, checked("coins", ""));
    }

    void stopsWhenToldOnAnotherThread()
    {
        int calls = 0;
        const SharedProblem problem;
        const Finding finding = std::async(std::launch::async, [&] {
                                    return checkRecurrence(problem, problem->recurrenceText, 0,
                                                           [&](double) { return ++calls < 5; });
                                }).get();
        QCOMPARE(calls, 5);
        QCOMPARE(finding.tried, 0);
    }
};

QTEST_GUILESS_MAIN(TestCheckRecurrence)
#include "test_check_recurrence.moc"
