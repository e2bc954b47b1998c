#include "export/picture.h"
#include "io/files.h"
#include "support/checks.h"
#include "support/engine/plain_evaluator.h"
#include "support/engine/programs.h"
#include "support/engine/solving.h"
#include "view/names.h"

#include <QTemporaryDir>

using namespace stonestep;

class TestOwnProblems : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString folder() const { return m_folder ? m_folder->path() : QString(); }
    Outcome run(const QString &arguments) const { return shell("stonestep " + arguments, folder()); }
    void write(const QString &name, const QString &text) const
    {
        writeFile(folder() + u'/' + name, text.toUtf8());
    }

private slots:
    void init() { m_folder.emplace(); }

    void everyCommandTakesARecurrence_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : exampleRecurrenceNames())
            QTest::newRow(qPrintable(name)) << name;
    }
    void everyCommandTakesARecurrence()
    {
        QFETCH(const QString, name);
        write("own.txt", exampleRecurrence(name));
        const SharedProblem problem = readRecurrenceFile(folder() + "/own.txt", 0);
        const Setup setup{problem, rowToSuit(problem->recurrence(), 4)};
        const Instance instance = setup.instance();
        const QString answer = QString::number(PlainEvaluator(instance, Filling::Sound).answer());
        const QString given = say("'%1' --recurrence own.txt", problem->textOf(setup.row));

        // The formats take turns, so that each figure meets each of them under one method or another.
        const QStringList images{"png", "svg", "pdf"};
        const QStringList texts{"csv", "md", "tex"};
        const QStringList series{"slides -o s.pdf", "export --width 200 -o s.gif",
                                 "slides --width 200 -o s.png"};
        QStringList writers{say("worksheet %1 -o w.pdf --key k.pdf", given),
                            "worksheet --recurrence own.txt --random 5 --any-rows -o r.pdf"};
        for (qsizetype turn = exampleRecurrenceNames().indexOf(name);
             const QString &method : allIds<Method>()) {
            const QString solved = given + " --method " + method;
            QCOMPARE(run("solve " + solved).output, answer + u'\n');
            const Outcome trace = run("trace --json " + solved);
            QCOMPARE(trace.errors, "");
            VERIFY_CONTAINS(trace.output, R"("phase":"answer")");
            for (qsizetype offset = 0; const QString &figure : allIds<FigureKind>()) {
                if (figure != u"greedy" && (figure != u"calls" || method != u"bottom-up"))
                    writers << say("export %1 --figure %2 --width 400 -o %2-%3.%4", solved, figure, method,
                                   images[(turn + offset++) % 3]);
            }
            writers << say("export %1 --choices -o t.%2", solved, texts[turn % 3]);
            writers << say("%1 %2 --step-size diagonal", series[turn++ % 3], solved);
        }
        for (const QString &arguments : writers) {
            const Outcome outcome = run(arguments);
            QVERIFY2(outcome.status == 0 && outcome.errors.isEmpty(),
                     qPrintable(arguments + ": " + outcome.errors));
        }
        QCOMPARE(shell("find . -empty", folder()).output, "");
        QVERIFY(QDir(folder()).entryList(QDir::Files).size() > writers.size());
    }

    void aRowCanBeAWord()
    {
        write("own.txt", exampleRecurrence("longest-palindromic-subsequence"));
        write("word.txt", "character\n");
        for (const char *row : {"character", "--input word.txt", "--input - < word.txt"})
            QCOMPARE(run(say("solve --recurrence own.txt %1", row)).output, "5\n");
        VERIFY_CONTAINS(run("solve été --recurrence own.txt --json").output,
                        R"("answer":3,"problem":"own","row":"été")");
        VERIFY_CONTAINS(run("solve accggtagt --problem rna-folding --json").output, R"("row":"ACCGGUAGU")");
        const Outcome refused = run("solve ACXG --problem rna-folding");
        VERIFY_CONTAINS(refused.errors, "“X” at place 3");
        QCOMPARE(refused.status, 2);
    }

    void aProblemFileGivesWhatTheBuiltInOneDoes_data() { addEveryProblem(); }
    void aProblemFileGivesWhatTheBuiltInOneDoes()
    {
        QFETCH(const Setup, setup);
        write("own.toml", problemFileText(setup.problem->id()));
        const QString trace = say("trace '%1' --step-size cell --problem ", setup.problem->textOf(setup.row));
        const QString steps = run(trace + "own.toml").output;
        VERIFY_CONTAINS(steps, setup.problem->name);
        QCOMPARE(steps, run(trace + setup.problem->id()).output);
    }

    void anErrorHasItsLineAndColumn_data()
    {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("place");
        const QString recurrence = "--recurrence";
        QTest::newRow("unknown name")
            << recurrence << "dp[i][i] = 0\ndp[i][j] = dp[i+1][j] + cost" << "line 2, column 25";
        QTest::newRow("true division") << recurrence << "dp[i][j] = a[i] / 2" << "line 1, column 17";
        QTest::newRow("outside the row")
            << recurrence << "dp[i][i] = 0\ndp[i][j] = a[j+1]" << "line 2, column 12";
        QTest::newRow("in a problem file")
            << "--problem" << "name = 'Mine'\nrecurrence = '''\ndp[i][j] = cost\n'''" << "line 3, column 12";
    }
    void anErrorHasItsLineAndColumn()
    {
        QFETCH(const QString, option);
        QFETCH(const QString, text);
        QFETCH(const QString, place);
        write("own", text);
        for (const char *command :
             {"solve", "trace", "export -o t.png", "slides -o t.pdf", "worksheet -o t.pdf"}) {
            const Outcome outcome = run(say("%1 5,3,1 %2 own", command, option));
            VERIFY_CONTAINS(outcome.errors.toLower(), place);
            QCOMPARE(outcome.status, 2);
            QCOMPARE(outcome.output, "");
            QCOMPARE(QDir(folder()).entryList(QDir::Files), QStringList{"own"});
        }
    }

    void aCellThatRecursionNeverCallsHasNoSteps()
    {
        write("own.txt", "dp[i][i] = a[i]\ndp[i][j] = dp[i+1][j] + 1");
        for (const char *method : {"memoized", "recursive"}) {
            for (const char *command :
                 {"trace --from 0,1", "export --cell 0,1 -o t.png", "slides --to 0,1 -o t.pdf"}) {
                const Outcome outcome =
                    run(say("%1 5,3,1 --recurrence own.txt --method %2", command, method));
                VERIFY_CONTAINS(outcome.errors, "never asks for dp[0][1]");
                QCOMPARE(outcome.status, 2);
            }
        }
        QCOMPARE(run("export 5,3,1 --recurrence own.txt --method memoized --cell 0,2 -o t.csv && cat t.csv")
                     .output,
                 ",,3\n,,2\n,,1\n");
        QCOMPARE(run("export 5,3,1 --recurrence own.txt --cell 0,2 -o t.csv && cat t.csv").output,
                 "5,4,3\n,3,2\n,,1\n");
    }
};

QTEST_GUILESS_MAIN(TestOwnProblems)
#include "test_own_problems.moc"
