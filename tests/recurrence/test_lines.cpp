// What each line of a text means, wherever it stands.

#include "checking/check.h"
#include "narration/cell_words.h"
#include "problems/catalogue.h"
#include "recurrence/formula.h"
#include "support/engine/solving.h"
#include "support/engine/verify.h"

using namespace stonestep;

namespace {

constexpr const char *kGeneral = "dp[i][j] = max(sum(i+1, j) - dp[i+1][j], sum(i, j-1) - dp[i][j-1])\n";

QString stoneGame()
{
    return QString("dp[i][i] = 0\n") + kGeneral;
}

Verdict verdictOn(const QString &text, const QString &id = "stone-game-vii")
{
    return checkRecurrence(problemWithId(id), text, 0).verdict;
}

} // namespace

class TestLines : public QObject
{
    Q_OBJECT

private slots:
    void theAnswerHasSeveralNames()
    {
        const QString negated =
            "dp[i][i] = 0\ndp[i][j] = min(-sum(i+1, j) - dp[i+1][j], -sum(i, j-1) - dp[i][j-1])\n";
        for (const QString name : {"answer", "Answer", "ANS", "ans", "result", "Result"}) {
            QCOMPARE(verdictOn(stoneGame() + name + " = dp[1][n-1] if n > 1 else dp[0][0]"),
                     Verdict::Differs);
            QCOMPARE(verdictOn(negated + name + " = -dp[0][n-1]"), Verdict::Agrees);
        }
    }

    void aNameThatAnotherLineUsesIsNoAnswer()
    {
        for (const QString name : {"answer", "result"}) {
            const QString text =
                QString(kGeneral).replace("dp[i][j]", name) + "dp[i][i] = 0\ndp[i][j] = " + name;
            QCOMPARE(verdictOn(text), Verdict::Agrees);
            const Recurrence doubled = Recurrence::read(text + "\nans = 2 * dp[0][n-1]");
            QCOMPARE(solved(textOf(doubled), {5, 3, 1, 4, 2})->answer(), 12);
        }
    }

    void casesMayStandInAnyOrder()
    {
        QStringList lines{"dp[i][i+1] = 2 if s[i] == s[j] else 1", "dp[i][i] = 1",
                          "dp[i][j] = dp[i+1][j-1] + 2 if s[i] == s[j]",
                          "dp[i][j] = max(dp[i+1][j], dp[i][j-1])"};
        lines.sort();
        do
            QCOMPARE(verdictOn(lines.join(u'\n'), "palindromic-subsequence"), Verdict::Agrees);
        while (std::ranges::next_permutation(lines).found);
        QCOMPARE(verdictOn("dp[i][j] = 0 if i > j\n" + QString(kGeneral) + "dp[i][i] = a[i]"),
                 Verdict::Differs);
    }

    void optionsKeepTheWordsOfTheirPlaceInTheFile()
    {
        const Run run = Run::solve({problemFrom(
            {.file = "recurrence = '''\ndp[i][j] = dp[i+1][j]\ndp[i][i+1] = dp[i][i]\ndp[i][i] = 1'''\n"
                     "[[options]]\nname = 'general'\n[[options]]\nname = 'pair'"})});
        QCOMPARE(CellWords(run, {0, 1}).optionName(0), "pair");
        QCOMPARE(CellWords(run, {0, 2}).optionName(0), "general");
    }

    void aLineWithoutEffectIsRefused_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char *line, const char *cause) {
            QTest::newRow(line) << QString(line) << QString(cause);
        };
        add("dp[i][i] = 1", "line 1 is for the same cells");
        add("dp[i][j] = 1", "line 2 is for the same cells");
        add("dp[i][j] = 1 if i == j", "other cases take all of its cells");
        add("dp[i][j] = 1 if i == j and a[i] > 0", "other cases take all of its cells");
        add("dp[i][j] = 1 if 1 > 2", "holds for no cell");
        add("best = dp[1][n-1]", "no case and no answer uses it");
        add("left = a[i] - dp[i+1][j]", "no case and no answer uses it");
        add("ans = dp[i][j]", "cannot use i or j");
        add("result = 6", "has to read the table");
        add("ans = dp[0][0]\nanswer = dp[0][n-1]", "answer on line 4 is the answer already");
    }
    void aLineWithoutEffectIsRefused()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, cause);
        VERIFY_REFUSED(cause, verdictOn(stoneGame() + line));
        VERIFY_REFUSED("Line 3,", verdictOn(stoneGame() + line));

        // What was stored still opens, answers as it did, and says what is wrong.
        for (const SharedProblem &stored :
             {problemFrom({.recurrence = stoneGame() + line}, Slips::Tolerated),
              problemFrom({.file = "recurrence = '''" + stoneGame() + line + "'''"})}) {
            VERIFY_CONTAINS(stored->remark(), cause);
            QCOMPARE(solved(stored->recurrence(), {5, 3, 1, 4, 2})->answer(), 6);
        }
    }

    void aBaseCaseBehindATestThatAlwaysHoldsIsRefused()
    {
        VERIFY_REFUSED("Line 3, column 1: This case can never apply",
                       verdictOn("dp[i][j] = 0 if i > j\ndp[i][j] = dp[i+1][j-1] + 2 if s[i] == s[j]\n"
                                 "dp[i][j] = 1 if i == j\ndp[i][j] = max(dp[i+1][j], dp[i][j-1])",
                                 "palindromic-subsequence"));
    }

    void aCaseThatOnlySomeRowsReachIsKept()
    {
        for (const QString condition : {"j - i == 500", "j - i + 1 == n", "n > 90", "i > j", "a[i] > 99",
                                        "i == 70", "j > i and (j - i) % 97 == 0 and (j - i) % 89 == 0"})
            QCOMPARE(
                failureOf([&] { problemFrom({.recurrence = stoneGame() + "dp[i][j] = 1 if " + condition}); }),
                "");
    }

    void aStoredTextSaysWhereItIsReadDifferently()
    {
        const auto remarkOn = [](const QString &text) {
            return problemFrom({.recurrence = text}, Slips::Tolerated)->remark();
        };
        VERIFY_CONTAINS(remarkOn(stoneGame() + "ans = dp[1][n-1]"), "“ans” on line 3 gives the answer");
        VERIFY_CONTAINS(remarkOn(kGeneral + QString("dp[i][i] = 0")), "Line 2 is for particular cells");
        QCOMPARE(remarkOn("dp[i][j] = 0 if i > j\n" + stoneGame() + "answer = dp[0][n-1]"), "");
        for (const SharedProblem &problem : problems())
            QCOMPARE(problem->remark(), "");
    }

    void aChoiceOfNothingIsLeftOutOfAnother()
    {
        const QString rounds = " for i <= k < j - 4 if s[k] + s[j] in ['AU', 'UA', 'CG', 'GC'])";
        for (const QString &inner :
             {"max(1 + dp[i][k-1] + dp[k+1][j-1]" + rounds, "1 + max(dp[i][k-1] + dp[k+1][j-1]" + rounds,
              "1 - min(-dp[i][k-1] - dp[k+1][j-1]" + rounds}) {
            const QString text = "dp[i][j] = 0 if j - i <= 4\ndp[i][j] = max(dp[i][j-1], " + inner + u')';
            QCOMPARE(verdictOn(text, "rna-folding"), Verdict::Agrees);
            QCOMPARE(textOf(Recurrence::read(text)).count(" if "), 2);
        }
    }

    void helpersAreWrittenOut()
    {
        const QString base = "\ndp[i][i] = 0\n";
        for (const QString &text :
             {"w(i, j) = sum(i, j)" + base + "dp[i][j] = max(w(i+1, j) - dp[i+1][j], w(i, j-1) - dp[i][j-1])",
              "S[l][r] = P[r+1] - P[l]" + base +
                  "dp[i][j] = max(S[i+1][j] - dp[i+1][j], S[i][j-1] - dp[i][j-1])",
              "rest = sum(i, j)\ngo(i, j) = rest - dp[i][j]" + base +
                  "dp[i][j] = max(go(i+1, j), go(i, j-1))",
              "but(x) = sum(i, j) - a[x]" + base + "dp[i][j] = max(but(i) - dp[i+1][j], but(j) - dp[i][j-1])",
              QString("f(i, j) = 0 if i >= j else max(sum(i+1, j) + g(i+1, j), sum(i, j-1) + g(i, j-1))\n"
                      "g(i, j) = -f(i, j)\nanswer = f(0, n-1)")}) {
            QCOMPARE(verdictOn(text), Verdict::Agrees);
            QCOMPARE(verdictOn(textOf(Recurrence::read(text))), Verdict::Agrees);
        }
        QCOMPARE(verdictOn("w(i, j) = sum(a[l] for i <= l <= j)" + base +
                               "dp[i][j] = min(dp[i][k] + dp[k+1][j] + w(i, j) for i <= k < j)",
                           "merge-stones"),
                 Verdict::Agrees);
    }
};

QTEST_GUILESS_MAIN(TestLines)
#include "test_lines.moc"
