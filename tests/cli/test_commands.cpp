#include "io/files.h"
#include "support/checks.h"
#include "support/engine/programs.h"
#include "view/names.h"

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
            QCOMPARE(outcome.output, QString::number(bruteForce(*SharedProblem(), {-8, 9, 1, -7})) + u'\n');
            QCOMPARE(outcome.errors, "");
            QCOMPARE(outcome.status, 0);
        }
    }

    void solvesAndTracesEverySetup_data() { addEverySetup(); }
    void solvesAndTracesEverySetup()
    {
        QFETCH(const Setup, setup);
        const QString arguments =
            say("'%1' --json --problem %2 %3", setup.problem->textOf(setup.row), setup.problem->id(),
                setup.method == Method::BottomUp ? "--order " + idOf(setup.order) : QString());
        const QJsonObject solved =
            QJsonDocument::fromJson(run("stonestep solve " + arguments).output.toUtf8()).object();
        QCOMPARE(solved[setup.order == Order::RowsDown ? "rightAnswer" : "answer"].toInteger(),
                 bruteForce(*setup.problem, setup.row));
        QCOMPARE(setup.problem->dialect.rowIsWord ? solved["row"].toString().size()
                                                  : solved["row"].toArray().size(),
                 std::ssize(setup.row));

        const QStringList lines = run(say("stonestep trace %1 --method %2", arguments, idOf(setup.method)))
                                      .output.split(u'\n', Qt::SkipEmptyParts);
        const auto timeline = Run::solve(setup).timeline;
        QCOMPARE(lines.size(), timeline->stopCount(timeline->all(), StepSize::Lookup));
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
            {"solve $(yes 1 | head -n 10001)", "10,001 stones"},
            {"solve $(seq 2001) --problem merge-stones", "2,001 piles"},
            {"trace $(seq 31) --method recursive", "2,147,483,647 calls"},
            {"trace $(seq 1001) --method memoized", "1,001,001 calls"},
            {"trace $(seq 21) --problem merge-stones --method recursive", "3,486,784,401 calls"},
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
            {"export 5,3 --order rows-down --best-path -o t.gif", "--best-path does not apply"},
            {"slides 5,3 --width 800 -o t.pdf", "--width does not apply"},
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

    void aFigureRefusesOrObeysEachOption_data()
    {
        QTest::addColumn<QString>("figure");
        for (const char *kind : {"table", "stones", "step", "calls"}) {
            for (const char *rest : {"", "--cell 0,2", "--problem merge-stones", "--order rows-down"}) {
                const QString figure = say("--figure %1 %2", kind, rest);
                if (figure != "--figure calls --order rows-down")
                    QTest::newRow(qPrintable(figure)) << figure;
            }
        }
    }
    void aFigureRefusesOrObeysEachOption()
    {
        QFETCH(const QString, figure);
        const QString command = "stonestep export 5,3,1,4 " + figure;
        QCOMPARE(run(command + " -o plain.svg").status, 0);
        for (const char *option : {"--best-moves", "--best-path", "--no-title"}) {
            const Outcome outcome = run(say("%1 %2 -o other.svg", command, option));
            if (outcome.status == 0)
                QVERIFY2(run("cmp plain.svg other.svg").status == 1, option);
            else
                VERIFY_CONTAINS(outcome.errors, "does not apply");
        }
    }

    void theInputIsNeverOverwritten()
    {
        QCOMPARE(
            run("echo 5,3 > row.csv; ln row.csv hard.csv; ln -s row.csv soft.csv; ln -s row.csv s-002.svg")
                .status,
            0);
        for (const char *arguments :
             {"export --input row.csv -o ./row.csv", "export row.csv -o hard.csv",
              "export row.csv -o soft.csv", "export soft.csv -o row.csv",
              "export --input - -o row.csv < hard.csv", "export --input /dev/stdin -o row.csv < row.csv",
              "slides row.csv -o s.svg"}) {
            // Wine cannot tell which file the host's shell opened. test_windows redirects with cmd.exe.
            if (kIsWindows && QString(arguments).contains(u'<'))
                continue;
            VERIFY_CONTAINS(run(QString("stonestep ") + arguments).errors, "holds the row");
            QCOMPARE(run("cat row.csv hard.csv").output, "5,3\n5,3\n");
        }
        VERIFY_CONTAINS(run("cp " STONESTEP_SOURCE_DIR
                            "/resources/lessons/stone-game-vii.stonestep l.stonestep;"
                            "ln -s l.stonestep l.pdf; stonestep slides --lesson l.stonestep -o l.pdf")
                            .errors,
                        "holds the lesson");
    }

    void aKeyNeverReplacesItsSheet()
    {
        VERIFY_CONTAINS(
            run("touch t.pdf; ln t.pdf key.pdf; stonestep worksheet 5,3,1 -o t.pdf --key key.pdf").errors,
            "different files");
        QCOMPARE(run("test -s t.pdf").status, 1);
    }

    void aLinkToAFileThatIsNotThereYetIsFollowed()
    {
        SKIP_ON_WINDOWS("Wine has no symbolic links.");
        for (const char *links : {"ln -s t.pdf d/key.pdf", "rmdir d; ln -s . d; ln -s t.pdf key.pdf"}) {
            const Outcome outcome = run(say(
                "rm -f d/*.pdf; rm -rf d; mkdir d; %1; stonestep worksheet 5,3,1 -o d/t.pdf --key d/key.pdf",
                links));
            VERIFY_CONTAINS(outcome.errors, "different files");
            QCOMPARE(run("test -s d/t.pdf").status, 1);
        }
        VERIFY_CONTAINS(run("ln -s s-001.svg s-002.svg; stonestep slides 5 -o s.svg").errors,
                        "two names of one file");
    }

    void linksAndStreamsAreWrittenThrough()
    {
        SKIP_ON_WINDOWS("Wine has no symbolic links, and Windows has no FIFOs or modes.");
        const QString table = "0,5\n,0\n";
        QCOMPARE(run("mkfifo pipe.csv; timeout 60 cat pipe.csv & stonestep export 5,3 -o pipe.csv; wait; "
                     "test -p pipe.csv && echo kept")
                     .output,
                 table + "kept\n");
        QCOMPARE(run("ln -s /dev/stdout out.csv; stonestep export 5,3 -o out.csv | cat").output, table);
        QCOMPARE(
            run("ln -s new.csv link.csv; stonestep export 5,3 -o link.csv; test -L link.csv && cat new.csv")
                .output,
            table);
        QCOMPARE(
            run("chmod 600 new.csv; stonestep export 7 -o link.csv; cat new.csv; stat -c %a new.csv").output,
            "0\n600\n");
        QCOMPARE(run("umask 027; stonestep export 7 -o own.csv; stat -c %a own.csv").output, "640\n");
        VERIFY_CONTAINS(run("ln -s loop.csv loop.csv; stonestep export 7 -o loop.csv").errors,
                        "back to itself");
    }

    void aShorterSeriesIsRefused()
    {
        const Outcome outcome = run("for n in 1 2 3; do echo old > s-00$n.svg; done; stonestep slides 5,3 "
                                    "--from 0,0 --to 0,0 -o s.svg");
        VERIFY_CONTAINS(outcome.errors, "s-002.svg, s-003.svg");
        QCOMPARE(outcome.status, 2);
        QCOMPARE(run("cat s-*").output, "old\nold\nold\n");
        QCOMPARE(run("stonestep slides 5,3 -o s.svg && stonestep slides 5,3 -o s.svg").status, 0);
    }

    void aSeriesIsWrittenWholeOrNotAtAll()
    {
        QCOMPARE(run("echo old > s-001.png; mkdir s-003.png; stonestep slides 5,3,1,4 --width 200 -o s.png")
                     .status,
                 1);
        QCOMPARE(run("ls -A; cat s-001.png").output, "s-001.png\ns-003.png\nold\n");
    }

    void aSeriesHasOneFileOpenAtATime()
    {
        SKIP_ON_WINDOWS("Wine cannot start a thread under a cap on open files.");
        QCOMPARE(
            run("echo old > s-001.png; ulimit -n 24; stonestep slides 5,3,1,4 --width 200 -o s.png").errors,
            "");
        QVERIFY(QDir(folder()).entryList({"s-*.png"}).size() > 24);
    }

    void theDesktopsThemeIsNotLoaded()
    {
        const Outcome outcome =
            run("QT_QPA_PLATFORMTHEME=gtk3 QT_LOGGING_RULES=qt.qpa.theme=true stonestep export 5 -o t.png");
        QCOMPARE(outcome.status, 0);
        QVERIFY2(!outcome.errors.contains("gtk3"), qPrintable(outcome.errors));
    }

    void filesStateTheirTitleAndResolution()
    {
        const QList<std::pair<QString, QString>> titles{
            {"export 5,3,1 --no-title -o t.pdf", "Stone Game VII"},
            {"slides 5 -o t.pdf", "Stone Game VII"},
            {"worksheet 5,3,1 -o t.pdf", "Stone Game VII: worksheet"},
            {"worksheet 5,3,1 -o s.pdf --key t.pdf", "Stone Game VII: key"}};
        for (const auto &[arguments, title] : titles)
            VERIFY_CONTAINS(run(say("stonestep %1 && pdfinfo t.pdf", arguments)).output.simplified(),
                            "Title: " + title);
        QCOMPARE(run("stonestep export 5 -o t.png").status, 0);
        QVERIFY(readFile(folder() + "/t.png", 8).contains("pHYs"));
        QCOMPARE(QImage(folder() + "/t.png").dotsPerMeterX(), qRound(96 / 0.0254));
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
        SKIP_ON_WINDOWS("Wine cannot start under a cap on address space.");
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
