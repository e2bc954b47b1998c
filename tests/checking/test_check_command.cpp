#include "io/files.h"
#include "support/engine/programs.h"
#include "support/engine/verify.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace stonestep;

class TestCheckCommand : public QObject
{
    Q_OBJECT

    Outcome check(const QString &arguments) const
    {
        return shell("stonestep check " + arguments, m_folder.path());
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase()
    {
        const QList<std::pair<QString, QByteArray>> files{
            {"right.txt", "dp[i][i] = 0\ndp[i][j] = max(sum(i+1, j) - dp[i+1][j], sum(i, j-1) - dp[i][j-1])"},
            {"adds.txt", "dp[i][i] = 0\ndp[i][j] = max(sum(i+1, j) + dp[i+1][j], sum(i, j-1) + dp[i][j-1])"},
            {"no-base.txt", "dp[i][j] = max(sum(i+1, j) - dp[i+1][j], sum(i, j-1) - dp[i][j-1])"},
            {"book.txt",
             "m[i, i] = 0\nm[i, j] = min(m[i, k] + m[k+1, j] + d[i-1] * d[k] * d[j] for i <= k < j)"},
            {"empty.txt", ""},
            {"broken.txt", "dp[i][i] = 0\ndp[i][j] = max(1,"},
            {"sums.toml", "recurrence = 'dp[i][j] = sum(i, j)'"},
            {"sums.py", "def solve(a):\n    return sum(a)\n"},
            {"row.txt", "5 3 1\n"},
            {"table.txt", "[[0, 5, 8], [0, 0, 3], [0, 0, 0]]"}};
        for (const auto &[name, bytes] : files)
            writeFile(m_folder.filePath(name), bytes);
    }

    void givesTheStatusAndTheKeys_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("keys");
        const auto add = [](const char *arguments, int status, const char *keys) {
            QTest::newRow(arguments) << status << QString(keys).replace(u'\'', u'"');
        };
        add("--recurrence right.txt", 0, "{'verdict': 'agrees'}");
        add("--recurrence - --problem matrix-chain --first-index 1 <book.txt", 0, "{'verdict': 'agrees'}");
        add("--recurrence adds.txt", 3,
            "{'verdict': 'differs', 'row': [1, 2, 3], 'expected': 2, 'got': 8, 'cell': '0,2'}");
        add("--recurrence adds.txt --first-index 1", 3, "{'cell': '1,3'}");
        add("--recurrence no-base.txt", 3,
            "{'verdict': 'fails', 'row': [1], 'expected': 0, 'mistake': null}");
        add("--problem sums.toml --python sums.py", 0, "{'verdict': 'agrees'}");
        add("--python sums.py --first-index 1", 3,
            "{'verdict': 'differs', 'row': [1], 'got': 1, 'cell': '1,1'}");
        add("--problem palindromic-subsequence --run 'echo 1'", 3, "{'row': 'aa', 'expected': 2, 'got': 1}");
        add("--run 'exit 4'", 3, "{'verdict': 'fails'}");
        add("5,3,1,4,2 --answer 6", 0, "{'verdict': 'agrees', 'tried': 1}");
        add("5,3,1,4,2 --answer 10", 3, "{'expected': 6, 'got': 10, 'mistake': 'The wrong fill order'}");
        add("5 -3 --answer -77", 3, "{'row': [5, -3], 'got': -77, 'mistake': null}");
        add("--problem matrix-chain 2000,2000,2000 --answer 8000000000", 0, "{'verdict': 'agrees'}");
        add("1,234 --reading 2 --answer 1", 3, "{'row': [1234]}");
        add("--input row.txt --table - <table.txt", 3, "{'cell': '0,2', 'expected': 3, 'got': 8}");
    }

    void givesTheStatusAndTheKeys()
    {
        QFETCH(const QString, keys);
        const Outcome outcome = check(QString("--json ") + QTest::currentDataTag());
        QCOMPARE(outcome.errors, "");
        QTEST(outcome.status, "status");
        const QJsonObject json = QJsonDocument::fromJson(outcome.output.toUtf8()).object();
        QVERIFY(json["tried"].toInt() > 0);
        const QJsonObject wanted = QJsonDocument::fromJson(keys.toUtf8()).object();
        QVERIFY(!wanted.isEmpty());
        for (const QString &key : wanted.keys())
            QCOMPARE(json[key], wanted[key]);
    }

    void readsWhatStonestepExports()
    {
        for (const QString problem :
             {"5,3,1,4,2", "--problem matrix-chain 30,35,15,5,10 --first-index 1",
              "--problem palindromic-subsequence abca", "--problem cut-stick 1,3,4,7"}) {
            for (const QString file :
                 {"t.csv", "t.md", "t.tex", "t.csv --choices", "t.md --choices", "t.tex --choices"}) {
                const Outcome outcome =
                    shell(QString("stonestep export %1 -o %2 && stonestep check %1 --table %3")
                              .arg(problem, file, file.section(u' ', 0, 0)),
                          m_folder.path());
                QVERIFY2(outcome.status == 0 && !outcome.output.contains("empty"),
                         qPrintable(problem + file + outcome.output + outcome.errors));
            }
        }
        for (const QString file : {"t.csv", "t.md", "t.tex"}) {
            QCOMPARE(shell("stonestep export 5,3,1,4,2 --order rows-down -o " + file, m_folder.path()).status,
                     0);
            VERIFY_CONTAINS(check("5,3,1,4,2 --table " + file).output, "The wrong fill order");
        }
    }

    void refusesBadInput_data()
    {
        QTest::addColumn<QString>("cause");
        const auto add = [](const char *arguments, const char *cause) { QTest::newRow(arguments) << cause; };
        add("5,3,1", "Say what to check");
        add("--recurrence broken.txt", "broken.txt: Line 2");
        add("--recurrence empty.txt", "no case yet");
        add("--recurrence right.txt --problem rna-folding", "word");
        add("--recurrence right.txt --python sums.py", "one thing at a time");
        add("--recurrence right.txt 5,3,1", "takes no row");
        add("--run java Main", "in quotes");
        add("--run ./missing", "could not be started");
        add("--python missing.py", "missing.py");
        add("--answer 6", "Give a row");
        add("5,3,1 --answer six", "not one whole number");
        add("1,234 --answer 1", "--reading 2");
        add("5,3,1,4,2 --table table.txt", "5 × 5");
        add("--input - --table - </dev/null", "standard input");
    }

    void refusesBadInput()
    {
        QFETCH(const QString, cause);
        const Outcome outcome = check(QTest::currentDataTag());
        VERIFY_CONTAINS(outcome.errors, cause);
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.output, "");
    }

    void saysWhenPythonIsMissing()
    {
        const Outcome outcome =
            shell("PATH=/nowhere WINEPATH= " STONESTEP_PROGRAM " check --python sums.py", m_folder.path());
        VERIFY_CONTAINS(outcome.errors, "Python could not be started");
        QCOMPARE(outcome.status, 1);
    }

    void leavesNoProcessWhenItIsKilled()
    {
        SKIP_ON_WINDOWS("The commands are for a POSIX shell. test_windows has those for cmd.exe.");
        const Outcome outcome =
            shell("stonestep check --run 'sleep 60 & echo $! >pid; wait' & "
                  "for try in $(seq 1000); do [ -s pid ] || sleep 0.01; done; kill -KILL $!; cat pid",
                  m_folder.path());
        QVERIFY(outcome.output.toInt() > 0);
        QTRY_VERIFY(!QFileInfo::exists("/proc/" + outcome.output.trimmed()));
    }
};

QTEST_GUILESS_MAIN(TestCheckCommand)
#include "test_check_command.moc"
