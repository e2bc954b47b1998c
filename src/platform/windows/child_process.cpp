#include "platform/child_process.h"

#include "platform/windows/job_object.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace stonestep::platform {
namespace {

/// The status of a batch file, and of the python.exe that only advertises the Store, when there is no such
/// program.
constexpr int kNotFound = 9009;
/// What stands between cmd.exe and its line, which is in quotes.
constexpr std::string_view kShellSwitches = "/d /s /c \"";

std::string shellPath()
{
    return QDir::toNativeSeparators(qEnvironmentVariable("SystemRoot") + "/System32/cmd.exe").toStdString();
}

/// cmd.exe gives the status 1 for a command that it does not know, as a program does that fails. So the first
/// word of the line is looked for as cmd.exe looks for it. It takes the / of ./a.exe for a switch.
bool startsWithUnknownCommand(const QString &line)
{
    static const QRegularExpression first(R"re(^\s*(?:"([^"%]+)"|([^\s"%&|<>()@^,;=]+))(?:[\s&|<>]|$))re");
    static const QStringList builtIn = QString("call cd chdir copy del dir echo exit for if md mkdir move "
                                               "path pushd rem ren set setlocal start type")
                                           .split(u' ');
    const QRegularExpressionMatch match = first.match(line);
    const QString bare = match.captured(2);
    const QString name = match.captured(1) + (bare.contains(u':') ? bare : bare.section(u'/', 0, 0));
    return match.hasMatch() && !builtIn.contains(name, Qt::CaseInsensitive) && !QFileInfo(name).isFile() &&
           QStandardPaths::findExecutable(name, {QDir::currentPath()}).isEmpty() &&
           QStandardPaths::findExecutable(name).isEmpty();
}

std::string nameOfCrash(DWORD status)
{
    switch (status) {
    case EXCEPTION_ACCESS_VIOLATION: return "Access violation";
    case EXCEPTION_STACK_OVERFLOW: return "Stack overflow";
    case EXCEPTION_INT_DIVIDE_BY_ZERO: return "Integer division by zero";
    default: return "0x" + QString::number(status, 16).toUpper().toStdString();
    }
}

} // namespace

struct ChildProcess::Handles {
    /// The flag keeps a crash from opening a dialog.
    JobObject job{JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    QProcess process;
};

std::vector<std::string> ChildProcess::shellCommand(const std::string &line)
{
    return {shellPath(), std::string(kShellSwitches) + line + '"'};
}

std::string ChildProcess::pythonName()
{
    // Python's installer puts only its launcher on the path, where Windows has a python.exe of its own.
    const QString python = QStandardPaths::findExecutable("python.exe");
    const bool isInstalled = !python.isEmpty() && !python.contains("/WindowsApps/", Qt::CaseInsensitive);
    return isInstalled || QStandardPaths::findExecutable("py.exe").isEmpty() ? "python" : "py";
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): other systems need their own copy.
ChildProcess::ChildProcess(std::vector<std::string> command) : m_handles(std::make_unique<Handles>())
{
    QStringList words;
    for (const std::string &word : command)
        words << QString::fromStdString(word);
    QProcess &process = m_handles->process;
    process.setProgram(words.takeFirst());
    if (command.front() == shellPath()) // It does not read quotes as other programs do.
        process.setNativeArguments(words.join(u' '));
    else
        process.setArguments(words);
    process.setCreateProcessArgumentsModifier([this](QProcess::CreateProcessArguments *creation) {
        creation->flags |= EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW;
        creation->startupInfo = m_handles->job.startingInside(*creation->startupInfo);
    });
    process.start();
    if (!process.waitForStarted())
        m_ending = Ending{kNotFound, true};
}

ChildProcess::~ChildProcess()
{
    m_handles->job.endProcesses();
    m_handles->process.waitForFinished();
}

void ChildProcess::write(const std::string &bytes)
{
    if (!m_ending)
        m_handles->process.write(QByteArray::fromStdString(bytes));
}

void ChildProcess::closeInput()
{
    m_handles->process.closeWriteChannel();
}

void ChildProcess::wait(std::chrono::milliseconds longest)
{
    if (m_ending)
        return;
    QProcess &process = m_handles->process;
    process.waitForReadyRead(static_cast<int>(longest.count()));
    m_printed.output += process.readAllStandardOutput().toStdString();
    m_printed.errors += process.readAllStandardError().toStdString();
    if (process.state() != QProcess::NotRunning)
        return;
    m_handles->job.endProcesses();
    const int status = process.exitCode();
    const bool hasCrashed = process.exitStatus() == QProcess::CrashExit;
    const QString line = process.nativeArguments().mid(std::ssize(kShellSwitches));
    const bool isUnknown = status == 1 && !line.isEmpty() && startsWithUnknownCommand(line.chopped(1));
    m_ending = Ending{status, status == kNotFound || isUnknown, hasCrashed ? nameOfCrash(status) : ""};
}

} // namespace stonestep::platform
