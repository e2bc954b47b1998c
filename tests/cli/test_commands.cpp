#include "io/files.h"
#include "model/names.h"
#include "support/checks.h"
#include "support/programs.h"

#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace stonestep;

class TestCommands : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString folder() const { return m_folder ? m_folder->path() : QString(); }
    Outcome run(const QString &command) const { return shell(command, folder()); }

private slots:
    void init() { m_folder.emplace(); }

    void solvesARowHoweverItIsGiven()
    {
        for (const char *command :
             {"stonestep solve -8,9,1,-7", "stonestep solve -8 9 1 -7", "stonestep solve '[-8, 9, 1, -7]'",
              "{ printf -- '-8 9 '; sleep 0.2; echo 1 -7; } | stonestep solve --input -",
              "printf 'Row\\n-8\\n9\\n1\\n-7' > r.csv; stonestep solve --input r.csv"}) {
            const Outcome outcome = run(command);
            QCOMPARE(outcome.output,
                     QString::number(bruteForce(*problems().first(), {-8, 9, 1, -7})) + u'\n');
            QCOMPARE(outcome.errors, "");
            QCOMPARE(outcome.status, 0);
        }
    }

    void solvesAndTracesEverySetup_data() { addEverySetup(); }
    void solvesAndTracesEverySetup()
    {
        QFETCH(const Setup, setup);
        const QString arguments =
            say("%1 --json --problem %2 --method %3 %4", joinValues(setup.row, ","),
                setup.problem->facts().id, idOf(setup.method),
                setup.method == Method::BottomUp ? "--order " + idOf(setup.order) : QString());
        const QJsonObject solved =
            QJsonDocument::fromJson(run("stonestep solve " + arguments).output.toUtf8()).object();
        QCOMPARE(solved[setup.order == Order::RowsDown ? "rightAnswer" : "answer"].toInteger(),
                 bruteForce(*setup.problem, setup.row));
        QCOMPARE(solved["row"].toArray().size(), std::ssize(setup.row));

        const QStringList lines = run("stonestep trace " + arguments).output.split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), Timeline(setup.plan()).all().last + 1);
        QVERIFY(!QJsonDocument::fromJson(lines.last().toUtf8())["text"].toString().isEmpty());
    }

    void givesTheSolution()
    {
        VERIFY_CONTAINS(run("stonestep solve 5,3,1,4,2 --json").output, R"("alice":18,"bob":12)");
        VERIFY_CONTAINS(run("stonestep solve 30 35 15 5 10 20 25 --problem matrix-chain --json").output,
                        "((A0 (A1 A2)) ((A3 A4) A5))");
    }

    void traceStopsWhenItsReaderDoes()
    {
        for (const char *prefix : {"", "trap '' PIPE; "})
            QCOMPARE(run(prefix + QString("stonestep trace $(seq 30) --method recursive | head -n 3"))
                         .output.count(u'\n'),
                     3);
    }

    void exportsWithNoDisplay()
    {
        for (const char *ending : {"png", "svg", "pdf", "gif", "csv", "md", "tex"}) {
            const Outcome outcome = run(QString("stonestep export 5,3,1 -o t.") + ending);
            QCOMPARE(outcome.errors + outcome.output, "");
            QVERIFY(QFileInfo(folder() + "/t." + ending).size() > 0);
        }
        for (const int width : {200, 8000}) {
            QCOMPARE(run(say("stonestep export 5,3,1 --figure step --width %1 -o w.png", width)).status, 0);
            QCOMPARE(QImageReader(folder() + "/w.png").size().width(), width);
        }
    }

    void refusesBadInput_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        const QList<std::pair<QString, QString>> cases{
            {"solve", "Give a row"},
            {"solve 5,x", "“x” at place 2"},
            {"solve 5 --colour", "colour"},
            {"solve 5 --problem go", "stone-game-vii"},
            {"sovle", "no command"},
            {"solve --input absent.txt", "absent.txt"},
            {"solve $(seq 10001)", "10,001 stones"},
            {"solve $(seq 2001) --problem merge-stones", "2,001 piles"},
            {"solve $(seq 31) --method recursive", "2^31 − 1 calls"},
            {"solve $(seq 1001) --method memoized", "1,001,001 calls"},
            {"solve $(seq 21) --problem merge-stones --method recursive", "3^20 calls"},
            {"solve --input - < /dev/zero", "1 MB"},
            {"export 5", "-o FILE"},
            {"absent.stonestep", "absent.stonestep"},
            {"exprot 5 -o t.png", "no command"},
            {"export 5 -o a.pdf -o b.png", "more than once"},
            {"export 5,3,1 --cell 0 2 -o t.png", "--cell cannot"},
            {"export 5 -o t.bmp", ".png"},
            {"export 5 -o t.png --width 8001", "8,000"},
            {"export 5 -o t.png --width 199", "200"},
            {"export 5,3 -o t.png --cell 1,0", "not in the table"},
            {"export 5,3 -o t.png --figure calls --method bottom-up", "no calls"},
            {"export $(seq 101) -o t.tex", "101 columns"},
            {"slides $(seq 1000) --step-size cell -o t.pdf", "501,503 pages"},
            {"slides 5,3,1 --from 0,2 --to 0,1 -o t.pdf", "before"},
            {"worksheet --random 11 -o t.pdf", "3 to 10"},
            {"worksheet 5,3,1 -o t.pdf --key t.pdf", "different files"}};
        for (const auto &[arguments, cause] : cases)
            QTest::newRow(qPrintable(arguments)) << arguments << cause;
    }
    void refusesBadInput()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, cause);
        const Outcome outcome = run("stonestep " + arguments);
        VERIFY_CONTAINS(outcome.errors, cause);
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.output, "");
        QVERIFY(QDir(folder()).isEmpty());
    }

    void theInputIsNeverOverwritten()
    {
        QCOMPARE(run("echo 5,3 > row.csv; stonestep export --input row.csv -o ./row.csv").status, 2);
        QCOMPARE(run("cat row.csv").output, "5,3\n");
    }

    void theTitleCanBeLeftOut()
    {
        const QString text =
            run("stonestep export 5,3,1 --no-title -o t.pdf; pdftotext t.pdf -").output.remove(u' ');
        QVERIFY(text.contains("j=2") && !text.contains("Stone"));
    }

    void takesTheLongestRow()
    {
        QCOMPARE(run("yes 1000000000 | head -n 10000 | stonestep solve --input -").output, "5000000000000\n");
    }

    void aFailedWriteLeavesTheOldFile()
    {
        for (const QString name : {"t.png", "t.svg", "t.pdf", "t.csv"}) {
            const Outcome outcome =
                run(say("echo old > %1; trap '' XFSZ; ulimit -f 2; stonestep export $(seq 60) -o %1", name));
            VERIFY_CONTAINS(outcome.errors, "Cannot write " + name);
            QVERIFY(!outcome.errors.contains("Unknown"));
            QCOMPARE(outcome.status, 1);
            QCOMPARE(run("cat *; rm *").output, "old\n");
        }
        QCOMPARE(run("stonestep worksheet 5,3,1 -o t.pdf --key absent/key.pdf").status, 1);
        QVERIFY(QDir(folder()).isEmpty());
    }

    void runningOutOfMemoryIsReported()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("AddressSanitizer cannot start under a cap on address space.");
#endif
        const Outcome outcome = run("ulimit -v 300000; stonestep solve $(seq 10000)");
        VERIFY_CONTAINS(outcome.errors, "not enough memory");
        QCOMPARE(outcome.status, 1);
    }

    void hasHelpAndAVersion()
    {
        VERIFY_CONTAINS(run("stonestep --help").output, "stonestep worksheet");
        VERIFY_CONTAINS(run("stonestep export --help").output, "--figure table|stones|step|calls");
        QVERIFY(QRegularExpression(R"(^stonestep \d+\.\d+\.\d+$)")
                    .match(run("stonestep --version").output)
                    .hasMatch());
    }
};

QTEST_GUILESS_MAIN(TestCommands)
#include "test_commands.moc"
