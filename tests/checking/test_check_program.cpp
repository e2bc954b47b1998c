#include "checking/check.h"
#include "io/files.h"
#include "narration/printed_code.h"
#include "problems/catalogue.h"
#include "support/engine/programs.h"
#include "support/engine/verify.h"

#include <QTemporaryDir>

#include <future>

using namespace stonestep;
using namespace std::chrono_literals;

namespace {

constexpr const char *kLeetCodeGame = R"(
class Solution:
    def stoneGameVII(self, stones: List[int]) -> int:
        P = [0] + list(accumulate(stones))
        @cache
        def f(i, j):
            return 0 if i == j else max(P[j+1] - P[i+1] - f(i+1, j), P[j] - P[i] - f(i, j-1))
        return f(0, len(stones) - 1)
)";

} // namespace

class TestCheckProgram : public QObject
{
    Q_OBJECT

    Finding python(const QString &code, const QString &id = "stone-game-vii") const
    {
        writeFile(m_folder.filePath("my work.py"), code.toUtf8());
        return checkProgram(problemWithId(id), {Program::Kind::Python, m_folder.filePath("my work.py")});
    }

    Program command(const QString &line) const
    {
        return {Program::Kind::Command, "cd '" + m_folder.path() + "'; " + line};
    }

    /// Whether all processes whose numbers a program wrote to the file "pids" are gone.
    bool leftNoProcess() const
    {
        const QStringList numbers = textOfFile(m_folder.filePath("pids")).split(u'\n', Qt::SkipEmptyParts);
        return QFile::remove(m_folder.filePath("pids")) && !numbers.isEmpty() &&
               std::ranges::none_of(numbers,
                                    [](const QString &pid) { return QFileInfo::exists("/proc/" + pid); });
    }

    QTemporaryDir m_folder;

private slots:
    void takesPythonAsPeopleWriteIt_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("code");
        QTest::newRow("a Solution, prints and test code")
            << "stone-game-vii"
            << QString(kLeetCodeGame)
                       .replace("        P =", "        print('{\"returned\": \"1\"}')\n        P =") +
                   "n = int(input())\nassert Solution().stoneGameVII([1]) == 5\nwhile True: "
                   "Solution()\nsys.exit(3)";
        QTest::newRow("a helper, a count and a global memo") << "coins" << R"(
memo = {}
def lead(a, i, j):
    if (i, j) not in memo:
        memo[i, j] = a[i] if i == j else max(a[i] - lead(a, i+1, j), a[j] - lead(a, i, j-1))
    return memo[i, j]
def best(n, arr): return float(lead(arr, 0, n - 1))
def main(): print(best(1, [3]))
if __name__ == "__main__": main()
)";
        QTest::newRow("minCost(n, cuts)") << "cut-stick" << R"(
class Solution:
    def minCost(self, n: int, cuts: List[int]) -> int:
        cuts.extend([0, n]); self.c = sorted(cuts)
        return self.cost(0, len(cuts) - 1)
    @lru_cache(None)
    def cost(self, i, j):
        return min((self.c[j] - self.c[i] + self.cost(i, k) + self.cost(k, j) for k in range(i+1, j)), default=0)
)";
        QTest::newRow("a str") << "palindromic-subsequence" << R"(
@functools.cache
def longest(s: str):
    if len(s) < 2: return len(s)
    return 2 + longest(s[1:-1]) if s.endswith(s[0]) else max(longest(s[1:]), longest(s[:-1]))
)";
        QTest::newRow("Stonestep's own listing")
            << "matrix-chain"
            << listingOf(Run::solve({problemWithId("matrix-chain")}), Language::Python).code();
    }

    void takesPythonAsPeopleWriteIt()
    {
        QFETCH(const QString, id);
        QFETCH(const QString, code);
        const Finding finding = python(code, id);
        QVERIFY2(finding.verdict == Verdict::Agrees && finding.tried > 300, qPrintable(plainText(finding)));
    }

    void makesATableOfTheAnswersOnSubRows()
    {
        const Finding finding = python(QString(kLeetCodeGame).replace("- f(", "+ f("));
        QCOMPARE(finding.mistake, "Adding the opponent's lead");
        QCOMPARE(finding.cell, (Cell{0, 2}));
        QCOMPARE(finding.size, 3);
        QCOMPARE(finding.theirValue({1, 2}), 3);
        QCOMPARE(finding.theirValue({0, 2}), 8);
        // A balloon's cell depends on its neighbours, so no sub-row gives it.
        const Finding balloons = python("def maxCoins(nums): return sum(nums)", "burst-balloons");
        QVERIFY(balloons.mistake == "Forgetting the neighbours" && !balloons.theirValue && !balloons.cell);
    }

    void reportsWhatPythonSays()
    {
        const Finding finding = python("def f(a):\n    return max(a[0], a[1]) * (len(a) - 1)\n");
        QCOMPARE(finding.verdict, Verdict::Fails);
        QCOMPARE(finding.right.setup.row, Row{1});
        VERIFY_CONTAINS(finding.detail, "my work.py, line 2: return max");
        VERIFY_CONTAINS(finding.detail, "IndexError");
        VERIFY_CONTAINS(python("def f(a): print(0)").detail, "returned None");
        VERIFY_CONTAINS(python("def f(a): return inf").detail, "returned inf");
        VERIFY_CONTAINS(python("def f(a): return 2 ** 64").detail, "64 bits");
        VERIFY_CONTAINS(python("def predictTheWinner(a): return True", "coins").detail, "not who wins");
        VERIFY_CONTAINS(python("import no_such_module\ndef f(a): return 0").detail, "no_such_module");
        VERIFY_CONTAINS(python("import os\ndef f(a): os._exit(7)").detail, "exit status 7");
        VERIFY_CONTAINS(python("def f(a):\n    while True: print('again')").detail, "more than 1 MB");
        VERIFY_REFUSED("line 1", python("def f(a) return 0"));
        VERIFY_REFUSED("no function", python("print(6)"));
        VERIFY_REFUSED("one, other", python("def one(a): return 0\ndef other(a): return 1"));
    }

    void givesACommandTheCountAndTheRow()
    {
        SKIP_ON_WINDOWS("The commands are for a POSIX shell. test_windows has those for cmd.exe.");
        const SharedProblem problem = problemFrom({.recurrence = "dp[i][j] = n + sum(i, j)"});
        const QString adds = "read t; read row; for v in $row; do t=$((t + v)); done; ";
        const Finding right =
            checkProgram(problem, command(adds + "echo 'Step 1: read'; echo \"The total is $t.\""));
        QVERIFY2(right.verdict == Verdict::Agrees && right.tried > 100, qPrintable(plainText(right)));
        const Finding narrow = checkProgram(problem, command(adds + "echo $((t % 65536))"));
        QCOMPARE(narrow.verdict, Verdict::Differs);
        VERIFY_CONTAINS(narrow.detail, "overflow");
    }

    void aPrintedNumberIsReadWhole_data()
    {
        QTest::addColumn<Value>("value");
        QTest::newRow("1,000,006") << Value{1'000'006};
        QTest::newRow("Best of 3: -12,345.") << Value{-12'345};
        QTest::newRow("1\u202f000\u202f006") << Value{1'000'006};
        QTest::newRow("1’000’006") << Value{1'000'006};
        QTest::newRow("n=1,lead=−7") << Value{-7};
        QTest::newRow("5, 300") << Value{300};
    }

    void aPrintedNumberIsReadWhole()
    {
        SKIP_ON_WINDOWS("The commands are for a POSIX shell. test_windows has those for cmd.exe.");
        QFETCH(const Value, value);
        QCOMPARE(checkProgram({}, command(say("echo '%1'", QString(QTest::currentDataTag())))).got, value);
    }

    void aSlowProgramIsNotBlamedForLongRows()
    {
        writeFile(m_folder.filePath("slow.py"), "import time\ndef f(a):\n    time.sleep(60 * (len(a) > 12))\n"
                                                "    return sum(a)");
        const Program slow{Program::Kind::Python, m_folder.filePath("slow.py"), 2s};
        QCOMPARE(checkProgram(problemFrom({.recurrence = "dp[i][j] = sum(i, j)"}), slow).verdict,
                 Verdict::Agrees);
    }

    void aCommandFailsInItsOwnWords_data()
    {
        QTest::addColumn<QString>("detail");
        QTest::newRow("echo 0; echo out of bounds >&2; exit 1") << "exit status 1.\nout of bounds";
        QTest::newRow("ulimit -c 0; kill -SEGV $$") << "Segmentation fault";
        QTest::newRow("true") << "printed no answer";
        QTest::newRow("echo 2.5") << "whole number: 2.5";
        QTest::newRow("echo 1.000.006") << "whole number: 1.000.006";
        QTest::newRow("echo 10,00,006") << "whole number: 10,00,006";
        QTest::newRow("echo No class Mian >&2; exit 1") << "typed correctly";
        QTest::newRow("yes") << "more than 1 MB";
        QTest::newRow("yes oops >&2") << "oops";
    }

    void aCommandFailsInItsOwnWords()
    {
        SKIP_ON_WINDOWS("The commands are for a POSIX shell. test_windows has those for cmd.exe.");
        QFETCH(const QString, detail);
        const Finding finding = checkProgram({}, command(QTest::currentDataTag()));
        QCOMPARE(finding.verdict, Verdict::Fails);
        QCOMPARE(finding.right.setup.row, Row{1});
        VERIFY_CONTAINS(finding.detail, detail);
    }

    void leavesNoProcessBehind()
    {
        SKIP_ON_WINDOWS("The commands are for a POSIX shell. test_windows has those for cmd.exe.");
        const QString children =
            "sleep 60 & echo $! >>pids; setsid sleep 60 & echo $! >>pids; echo $$ >>pids; ";
        QCOMPARE(checkProgram({}, command(children + "echo 77")).got, 77);
        QVERIFY(leftNoProcess());

        Program hanging = command(children + "trap '' TERM; wait");
        hanging.timeLimit = 1s;
        const Finding finding = checkProgram({}, hanging);
        VERIFY_CONTAINS(finding.detail, "time limit");
        QCOMPARE(finding.tried, 1);
        QVERIFY(leftNoProcess());

        const Progress untilStarted = [&](double) {
            return !QFileInfo::exists(m_folder.filePath("started"));
        };
        const auto stopped = [&] {
            return checkProgram({}, command(children + "touch started; wait"), untilStarted);
        };
        QCOMPARE(std::async(std::launch::async, stopped).get().tried, 0);
        QVERIFY(leftNoProcess());
    }
};

QTEST_GUILESS_MAIN(TestCheckProgram)
#include "test_check_program.moc"
