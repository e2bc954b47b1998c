// All work has a bound, and can be stopped.

#include "checking/check.h"
#include "narration/item_words.h"
#include "problems/catalogue.h"
#include "problems/toml_table.h"
#include "support/engine/plain_evaluator.h"
#include "support/engine/solving.h"
#include "support/engine/verify.h"

#include <QRandomGenerator>

using namespace stonestep;

namespace {

Instance instanceOf(const QString &text, const Row &row)
{
    return {std::make_shared<Recurrence>(Recurrence::read(text)), row};
}

SharedProblem fileWith(const QString &rest)
{
    return problemFrom(
        {.file = "recurrence = '''x = sum(m % 3 for 0 <= m < 10000)\ndp[i][j] = a[i]'''\n" + rest});
}

} // namespace

class TestWorkload : public QObject
{
    Q_OBJECT

private slots:
    void aHeavyValueIsRefusedBeforeItIsWorkedOut_data()
    {
        QTest::addColumn<QString>("text");
        const auto add = [](const char *where, const QString &lines) {
            QTest::newRow(where)
                << "x = sum(k % 3 for 0 <= k < 10000)\nheavy = max(x + k for 0 <= k < 10000)\n" + lines;
        };
        add("case", "dp[i][j] = heavy");
        add("condition", "dp[i][j] = 0 if j - i < heavy\ndp[i][j] = 1");
        add("index", "dp[i][j] = a[heavy - heavy]");
        add("list", "b = [heavy] + a\ndp[i][j] = b[i]");
        add("n", "n = heavy\ndp[i][j] = 0");
        add("answer", "dp[i][j] = 0\nanswer = dp[0][heavy]");
        add("end of a loop", "dp[i][j] = sum(1 for 0 <= k < heavy)");
        add("empty interval",
            "dp[i][i-1] = x\ndp[i][i] = max(dp[i][i-1] + k for 0 <= k < 10000)\ndp[i][j] = dp[i+1][j]");
        add("empty answer", "dp[i][j] = x\nanswer = sum(dp[1][0] for 0 <= k < 10000)");
    }
    void aHeavyValueIsRefusedBeforeItIsWorkedOut()
    {
        QFETCH(const QString, text);
        VERIFY_REFUSED("the limit is 200,250", instanceOf(text, {5, 3, 1, 4, 2}));
    }

    void aLongFillIsRefusedBeforeItStarts()
    {
        const QString uneven =
            "dp[i][i] = 0\ndp[i][j] = max(sum(a[k] for 0 <= k < i) - dp[i+1][j], a[j] - dp[i][j-1])";
        VERIFY_REFUSED("limit of 2,000,000,000 operations", instanceOf(uneven, Row(1900, 1)));
        QCOMPARE(instanceOf(uneven, Row(500, 1)).size(), 500);
        VERIFY_REFUSED("table of 20,001 columns",
                       instanceOf("dp[i][j] = 0\nanswer = dp[0][20000]", Row(5, 1)));
    }

    void usualRecurrencesTakeTheirLongestRows()
    {
        for (const QString &name : exampleRecurrenceNames()) {
            const Recurrence recurrence = Recurrence::read(exampleRecurrence(name));
            const Row row = rowToSuit(recurrence, rowLimitOf(recurrence));
            const QString failure = failureOf([&] { instanceOf(exampleRecurrence(name), row); });
            QVERIFY2(failure.isEmpty(), qPrintable(name + failure));
        }
        for (const SharedProblem &problem : problems()) {
            for (const Method method : {Method::BottomUp, Method::Memoized, Method::Recursive}) {
                const Setup setup{problem,
                                  rowToSuit(problem->recurrence(), sizeLimit(problem->recurrence(), method)),
                                  method};
                QCOMPARE(failureOf([&] { setup.instance(); }) + setup.methodRefusal(), "");
            }
        }
    }

    void aHeavyDiagonalIsCutIntoSlices()
    {
        int slices = 0;
        Solver(instanceOf("dp[i][i] = sum(k % 3 for 0 <= k < 9000 + i)\ndp[i][j] = 0", Row(100, 1)))
            .finish([&](double) { return ++slices > 0; });
        QVERIFY(slices > 104);
    }

    void aFewLargeFactorsLeaveTheFillByRuns()
    {
        const QString chain = exampleRecurrence("matrix-chain");
        QRandomGenerator random(1);
        Row row(61);
        std::ranges::generate(row, [&] { return random.bounded(1, 1001); });
        for (const int place : {30, 7}) {
            row[place] = 3'000'000;
            const Instance instance = instanceOf(chain, row);
            const auto solution = Solver(instance).finish();
            PlainEvaluator plain(instance, Filling::Sound);
            for (const Cell cell : cellsOfTable(instance.size())) {
                QCOMPARE(solution->value(cell), plain.valueOf(cell));
                QVERIFY(cell.length() == 1 || solution->hintFor(cell) != kNoHint); // Only runs leave hints.
            }
        }
        row[50] = 3'000'000;
        VERIFY_REFUSED("past 64 bits", solved(chain, row));
        // The first two factors overflow, though the third is 0.
        VERIFY_REFUSED(
            "past 64 bits",
            solved("dp[i][j] = 0 if j - i < 13\ndp[i][j] = max(P[j] * P[k] * (a[i] - a[j]) for i <= k < j)",
                   Row(20, 1'000'000'000)));
    }

    void longSumsAreMemoizedOnLongRowsAndCanBeStopped()
    {
        const QString sum = "dp[i+1][j]" + QString(" + a[i]").repeated(79);
        const Setup bottomUp{problemFrom({.recurrence = "dp[i][i] = 0\ndp[i][j] = " + sum}), Row(1000, 1)};
        const Resumable<Run> solving = Run::solving({bottomUp.problem, bottomUp.row, Method::Memoized},
                                                    Filling::Sound, Run::solve(bottomUp));
        Run run;
        int turns = 0;
        for (; run.isEmpty(); ++turns)
            run = solving([](double) { return false; }).value_or(Run());
        QVERIFY(turns > 10);
        QCOMPARE(run.timeline->totalWork().calls, 1000);
        QCOMPARE(run.timeline->recursion()->root().levels, 1000);
    }

    void aCheckEndsOnWorkThatIsHeavyOnEveryRow()
    {
        VERIFY_REFUSED(
            "too much work to check",
            checkRecurrence({},
                            "x = sum(k * 0 for i <= k < i + 9000)\ndp[i][i] = 0\n"
                            "dp[i][j] = x + x + max(sum(i+1, j) - dp[i+1][j], sum(i, j-1) - dp[i][j-1])",
                            0));
    }

    void aHeavySentenceIsLeftOut()
    {
        for (const QString rest : {"[row]\nlabel = '{max(x + q for 0 <= q < 10000)}'",
                                   "[row]\nwidth = 'max(x + q for 0 <= q < 10000)'",
                                   "[sentences]\nbase = [['max(x + q for 0 <= q < 10000)', 'Yes']]"}) {
            const Run run = Run::solve({fileWith(rest)});
            VERIFY_CONTAINS(run.problem().remark(), "Line 4");
            VERIFY_CONTAINS(run.problem().remark(), "left out");
            QCOMPARE(itemLabel(run, 2), "2");
        }
        QCOMPARE(itemLabel(Run::solve({fileWith("[row]\nlabel = '{x}'")}), 0), "9999");
    }

    void aLongTextIsShownInPart()
    {
        const QString words = QString("A rule. ").repeated(110'000);
        const SharedProblem problem = fileWith("rules = '" + words + "'");
        QVERIFY(problem->rules.size() <= kLongestShownText + 1);
        VERIFY_CONTAINS(problem->remark(), "Only the first 4,000 are shown");
        QVERIFY(problem->source.file.size() > words.size());
    }

    void aDeepKeyIsRefused()
    {
        for (const QString part : {"a.", "'a'.", "\"\\\"#\" ."}) {
            const QString key = part.repeated(50'000) + u'a';
            for (const QString &line :
                 {key + " = 1", u'[' + key + u']', "b = '''x''''\nc = { " + key + " = 1 }"})
                VERIFY_REFUSED("more dots than the limit", fileWith(line));
        }
        const QString dots(300, u'.');
        QCOMPARE(fileWith(say("# %1\nrules = \"\"\"\\\"\"\" %1\"\"\"\nmeaning = '%1'", dots))->cellMeaning,
                 dots);
    }
};

QTEST_GUILESS_MAIN(TestWorkload)
#include "test_workload.moc"
