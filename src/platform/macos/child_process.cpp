// The program leads a process group. A keeper kills that group when its own input ends, as it does even if
// Stonestep is killed. A process that leaves the group is out of its reach.

#include "platform/child_process.h"

#include <QProcess>

#include <cstring>

#include <unistd.h>

namespace stonestep::platform {
namespace {

// The exit statuses that shells use.
constexpr int kNotExecutable = 126;
constexpr int kNotFound = 127;

bool startInOwnGroup(QProcess &process, const QString &program, const QStringList &arguments)
{
    process.setChildProcessModifier([] { setsid(); });
    process.start(program, arguments);
    return process.waitForStarted();
}

} // namespace

struct ChildProcess::Handles {
    QProcess program;
    QProcess keeper;

    void endGroup()
    {
        keeper.closeWriteChannel();
        keeper.waitForFinished();
        program.waitForFinished();
    }
};

std::vector<std::string> ChildProcess::shellCommand(const std::string &line)
{
    return {"/bin/sh", "-c", line};
}

std::string ChildProcess::pythonName()
{
    return "python3";
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): other systems need their own copy.
ChildProcess::ChildProcess(std::vector<std::string> command) : m_handles(std::make_unique<Handles>())
{
    QStringList words;
    for (const std::string &word : command)
        words << QString::fromStdString(word);
    if (startInOwnGroup(m_handles->program, words.first(), words.mid(1)))
        startInOwnGroup(m_handles->keeper, "/bin/sh",
                        {"-c", "read line; kill -KILL -$0", QString::number(m_handles->program.processId())});
    else
        m_ending = Ending{kNotFound, true};
}

ChildProcess::~ChildProcess()
{
    m_handles->endGroup();
}

void ChildProcess::write(const std::string &bytes)
{
    if (!m_ending)
        m_handles->program.write(QByteArray::fromStdString(bytes));
}

void ChildProcess::closeInput()
{
    m_handles->program.closeWriteChannel();
}

void ChildProcess::wait(std::chrono::milliseconds longest)
{
    if (m_ending)
        return;
    QProcess &program = m_handles->program;
    // The first wait returns at once if the program has closed its output.
    if (!program.waitForReadyRead(static_cast<int>(longest.count())))
        program.waitForFinished(1);
    m_printed.output += program.readAllStandardOutput().toStdString();
    m_printed.errors += program.readAllStandardError().toStdString();
    if (program.state() != QProcess::NotRunning)
        return;
    m_handles->endGroup();
    const int status = program.exitCode(); // After a crash, the signal's number.
    const bool hasCrashed = program.exitStatus() == QProcess::CrashExit;
    m_ending =
        Ending{status, status == kNotFound || status == kNotExecutable, hasCrashed ? strsignal(status) : ""};
}

} // namespace stonestep::platform
