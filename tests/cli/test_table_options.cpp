#include "io/files.h"
#include "support/checks.h"
#include "support/engine/programs.h"

#include <QTemporaryDir>

using namespace stonestep;

class TestTableOptions : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    Outcome run(const QString &arguments) const { return shell("stonestep " + arguments, m_folder.path()); }
    QString table(const QString &arguments, const QString &ending) const
    {
        const Outcome outcome = run(say("export %1 -o t.%2 && cat t.%2", arguments, ending));
        return outcome.errors + outcome.output;
    }

private slots:
    void cellsCountFromOne()
    {
        const QString step =
            run("trace 5,3,1,4,2 --first-index 1 --from 1,4 --to 1,4 --step-size cell --json").output;
        VERIFY_CONTAINS(step, R"({"cell":"1,4","phase":"choose","step":51,)");
        VERIFY_CONTAINS(step, "dp[1][4] = max(7, 6) = 7");
        VERIFY_CONTAINS(run("trace 5,3 --first-index 1 --method memoized --json").output,
                        R"({"calls":["1,2"],"cell":"2,2")");
        VERIFY_CONTAINS(run("solve 30,35,15,5,10,20,25 --problem matrix-chain --first-index 1 --json").output,
                        "((A1 (A2 A3)) ((A4 A5) A6))");
        for (const auto &[arguments, cause] :
             {std::pair{"--first-index 1 --from 0,1", "not in the table"}, {"--first-index 2", "0 or 1"}}) {
            const Outcome outcome = run(say("trace 5,3 %1", arguments));
            VERIFY_CONTAINS(outcome.errors, cause);
            QCOMPARE(outcome.status, 2);
        }
    }

    void headersCountFromOneAndValuesStay()
    {
        QCOMPARE(table("5,3 --first-index 1", "md"),
                 "| i \\\\ j | 1 | 2 |\n| ---: | ---: | ---: |\n| **1** | 0 | 5 |\n| **2** |  | 0 |\n");
        VERIFY_CONTAINS(table("5,3 --first-index 1", "tex"),
                        "& 1 & 2 \\\\\n\\hline\n1 & $0$ & $5$ \\\\\n2 &  & $0$");
        QCOMPARE(table("5,3 --first-index 1", "csv"), "0,5\n,0\n");
    }

    void aRecurrenceIsReadInTheNumberingThatIsAskedFor()
    {
        writeFile(m_folder.filePath("own.txt"), "dp[i][i] = i * a[i]\ndp[i][j] = dp[i][j-1] + dp[j][j]");
        QCOMPARE(run("solve 5,3,1 --recurrence own.txt").output, "5\n");
        QCOMPARE(run("solve 5,3,1 --recurrence own.txt --first-index 1").output, "14\n");
    }

    void choicesStandBesideTheValues()
    {
        const QString piles = "1,2,9 --problem merge-stones --choices";
        QCOMPARE(table(piles, "csv"), "0,3,15,,,0,1\n,0,11,,,,1\n,,0,,,,\n");
        QCOMPARE(table(piles + " --first-index 1", "csv"), "0,3,15,,,1,2\n,0,11,,,,2\n,,0,,,,\n");
        VERIFY_CONTAINS(table(piles, "md"), "| **0** |  | 0 | 1 |\n| **1** |  |  | 1 |\n");
        VERIFY_CONTAINS(table(piles, "tex"), "0 &  & 0 & 1 \\\\\n1 &  &  & 1 \\\\\n");
    }

    void theNameOfAChoiceStaysText()
    {
        writeFile(m_folder.filePath("own.toml"), R"(
recurrence = """
dp[i][i] = a[i]
dp[i][j] = max(dp[i+1][j], dp[i][j-1])
"""
[[options]]
name = '=1,"x"_%'
[[options]]
name = "other"
)");
        const QString arguments = "1,2 --problem own.toml --choices";
        VERIFY_CONTAINS(table(arguments, "csv"), "1,2,,,\"'=1,\"\"x\"\"_%\"\n");
        VERIFY_CONTAINS(table(arguments, "md"), R"(| =1,"x"\_% |)");
        VERIFY_CONTAINS(table(arguments, "tex"), R"(& =1,"x"\_\symbol{37} \\)");
    }
};

QTEST_GUILESS_MAIN(TestTableOptions)
#include "test_table_options.moc"
