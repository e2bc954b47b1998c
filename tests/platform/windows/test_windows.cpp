#include "base/text.h"
#include "io/files.h"
#include "platform/child_process.h"
#include "support/engine/programs.h"
#include "support/engine/verify.h"

#include <QDir>
#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <windows.h>

using namespace stonestep;
using namespace std::chrono_literals;
using platform::ChildProcess;

namespace {

/// Starts a process of its own, and notes both numbers. With an argument, it then waits.
constexpr const char *kParent = R"py(
import os, subprocess, sys, time
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
with open("draft", "w") as file: print(os.getpid(), child.pid, file=file)
os.rename("draft", "pids")
if sys.argv[1:]: time.sleep(600)
)py";

bool isRunning(const QString &number)
{
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, number.toUInt());
    const bool hasNotEnded = process && WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    CloseHandle(process);
    return hasNotEnded;
}

qsizetype notedProcessesRunning()
{
    return std::ranges::count_if(textOfFile("pids").simplified().split(u' '), isRunning);
}

ChildProcess::Ending finish(ChildProcess &process)
{
    process.closeInput();
    while (!process.ending())
        process.wait(20ms);
    return process.ending().value_or(ChildProcess::Ending());
}

/// Runs a line in cmd.exe, with `stonestep` on the path.
Outcome cmd(const QString &line)
{
    ChildProcess process(ChildProcess::shellCommand(line.toStdString()));
    const int status = finish(process).status;
    return {status, QString::fromStdString(process.printed().output),
            QString::fromStdString(process.printed().errors)};
}

} // namespace

class TestWindows : public QObject
{
    Q_OBJECT

    const QString m_build = QFileInfo(STONESTEP_PROGRAM).absolutePath();
    std::optional<QTemporaryDir> m_folder;

private slots:
    void initTestCase()
    {
        qputenv("PATH", QDir::toNativeSeparators(m_build).toUtf8() + ';' + qgetenv("PATH"));
    }
    void init()
    {
        QDir::setCurrent(m_folder.emplace().path());
        writeFile("parent.py", kParent);
    }
    void cleanup() { QDir::setCurrent(m_build); }

    void theShellGetsTheOutputAndTheStatus()
    {
        QCOMPARE(cmd("stonestep solve 5,3,1,4,2").output, "6\n");
        QCOMPARE(cmd("stonestep check 5,3,1,4,2 --answer 10").status, 3);
        const Outcome refused = cmd("stonestep solve 5,石");
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.errors, "“石”");
    }

    void filesHaveNamesInAnyScript()
    {
        writeFile("ряд 石.txt", "5 3");
        QCOMPARE(cmd(R"(stonestep export --input "ряд 石.txt" -o πίνακας.csv)").status, 0);
        QCOMPARE(readFile("πίνακας.csv", 1), "0,5\n,0\n");
    }

    void theInputIsReadByteForByte()
    {
        // In text mode, the low byte of this Cyrillic letter would end the file.
        writeFile("row.txt", QStringEncoder(QStringEncoder::Utf16LE,
                                            QStringEncoder::Flag::WriteBom)(u"Камни\r\n5 3 1 4 2\r\n"));
        QCOMPARE(cmd("stonestep solve --input - < row.txt").output, "6\n");
    }

    void theInputIsNeverOverwritten()
    {
        writeFile("row.csv", "5,3");
        for (const QString arguments : {"--input - -o row.csv < row.csv", "--input ROW.CSV -o row.csv"})
            VERIFY_CONTAINS(cmd("stonestep export " + arguments).errors, "holds the row");
        QCOMPARE(textOfFile("row.csv"), "5,3");
    }

    void wildcardsAreExpanded()
    {
        for (const QString name : {"a/[1] Zoë.txt", "a/Юлия.txt", "a/other.txt2", "b/[1] Li.txt"}) {
            QDir().mkdir(name.left(1));
            writeFile(name, "dp[i][j] = 0");
        }
        const auto marked = [](const QString &pattern) {
            return cmd("stonestep mark -o marks.csv " + pattern).status == 0 ? textOfFile("marks.csv") : "";
        };
        const QString ofOneFolder = marked(R"(a\*.txt)");
        QVERIFY(ofOneFolder.contains("Zoë") && ofOneFolder.contains("Юлия") &&
                !ofOneFolder.contains("other"));
        const QString ofBoth = marked(R"(?\[1]*)");
        QVERIFY(ofBoth.contains("Zoë") && ofBoth.contains("Li") && !ofBoth.contains("Юлия"));
        VERIFY_CONTAINS(cmd("stonestep solve --input *.none").errors, "*.none");
    }

    void aFileOnAServerIsWrittenThere()
    {
        QCOMPARE(
            shell(
                R"(cd "$WINEPREFIX/dosdevices" && mkdir -p unc/school && ln -sfn "$OLDPWD" unc/school/home)")
                .status,
            0);
        QCOMPARE(cmd(R"(stonestep export 5,3 -o \\school\home\t.csv)").errors, "");
        QCOMPARE(textOfFile("t.csv"), "0,5\n,0\n");
    }

    void aCommandGetsTheCountAndTheRow()
    {
        writeFile("sums.toml", "recurrence = 'dp[i][j] = n + sum(i, j)'");
        writeFile("my sums.py", "t = int(input()) + sum(map(int, input().split()))\nprint(t + (t > 2))");
        const Outcome outcome =
            cmd(R"(stonestep check --problem sums.toml --json --run "python \"my sums.py\"")");
        VERIFY_CONTAINS(outcome.output, R"("expected":3,"got":4)");
    }

    void aMistypedCommandIsNotTheProgramsFault()
    {
        writeFile("fails.py", "raise SystemExit(1)");
        for (const QString command : {"pyhton fails.py", "./absent.exe", R"(.\absent)"}) {
            const Outcome outcome = cmd(say(R"(stonestep check --run "%1")", command));
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.errors, "could not be started");
        }
        for (const QString command : {"python fails.py", "exit 1"})
            QCOMPARE(cmd(say(R"(stonestep check --run "%1")", command)).status, 3);
    }

    void argumentsArriveUnchanged()
    {
        const std::string word = "a \"b\" \\\" %PATH% 石\n\\";
        ChildProcess process({ChildProcess::pythonName(), "-X", "utf8", "-c",
                              "import sys; sys.stdout.buffer.write(sys.argv[1].encode())", word});
        QCOMPARE(finish(process).status, 0);
        QCOMPARE(process.printed().output, word);
    }

    void aCrashIsNamed()
    {
        ChildProcess process({ChildProcess::pythonName(), "-c", "import os; os._exit(0xC00000FD - 2**32)"});
        QCOMPARE(finish(process).crash, "Stack overflow");
    }

    void aProgramTakesItsChildrenWithIt()
    {
        ChildProcess process(ChildProcess::shellCommand("python parent.py"));
        QCOMPARE(finish(process).status, 0);
        QTRY_COMPARE(notedProcessesRunning(), 0);
    }

    void aDroppedProgramEnds()
    {
        std::optional<ChildProcess> process(ChildProcess::shellCommand("python parent.py wait"));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists("pids"), 60'000);
        QCOMPARE(notedProcessesRunning(), 2);
        process.reset();
        QTRY_COMPARE(notedProcessesRunning(), 0);
    }

    void killingTheLauncherLeavesNoProcess()
    {
        QProcess launcher;
        launcher.start(m_build + "/stonestep.com", {"check", "--run", "python parent.py wait"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists("pids"), 60'000);
        QCOMPARE(notedProcessesRunning(), 2);
        launcher.kill();
        QVERIFY(launcher.waitForFinished());
        QTRY_COMPARE(notedProcessesRunning(), 0);
    }
};

QTEST_GUILESS_MAIN(TestWindows)
#include "test_windows.moc"
