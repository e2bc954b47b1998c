#include "checking/program_runner.h"

#include "checking/python_host.h"
#include "io/files.h"
#include "io/table_lines.h"
#include "problems/row_text.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

#include <system_error>

namespace stonestep::checks {
namespace {

using platform::ChildProcess;

constexpr int kOutputMegabytes = 1;
constexpr int kSourceMegabytes = 1;
/// How often a waiting check asks whether to stop.
constexpr std::chrono::milliseconds kPause{20};

/// A few lines, without what could drive a terminal. Some programs give the cause first, and some last.
QString excerptOf(const std::string &printed)
{
    constexpr int kMostLines = 6;
    constexpr qsizetype kLongestLine = 200;
    static const QRegularExpression control(R"(\x1b\[[\d;]*\w|[^\P{Cc}\n\t])");
    const QStringList lines =
        QString::fromStdString(printed).remove(control).trimmed().split(u'\n', Qt::SkipEmptyParts);
    return joinElided(static_cast<int>(lines.size()), kMostLines, "\n",
                      [&](int index) { return lines[index].left(kLongestLine); });
}

/// The last number in the last line, so that a prompt or a label in front does no harm. Digits that marks
/// join are taken together, so that no part of a number is ever read as the whole.
Reply answerIn(const std::string &output)
{
    static const QRegularExpression numbers(
        R"((?<![\w.])[-+]?\d++(?:[.,'\x{a0}\x{2009}\x{202f}]\d++)*+(?:[eE][-+]?\d++)?+(?!\w))");
    const QString line =
        QString::fromStdString(output).trimmed().section(u'\n', -1).replace(u'−', u'-').replace(u'’', u'\'');
    if (line.isEmpty())
        return {.failure = Tr::tr("The program printed no answer.")};
    QString last;
    for (const auto &match : numbers.globalMatch(line))
        last = match.captured();
    if (const std::optional<Value> value = tables::valueOf(last))
        return {value};
    return {.failure = say(Tr::tr("The program's last line does not end in a whole number: %1"),
                           excerptOf(line.toStdString()))};
}

/// What the host's line about one row means. python_host.h lists its keys.
Reply replyIn(const QJsonObject &line, const Problem &problem, const QString &path)
{
    const auto text = [&](const char *key) {
        return excerptOf(line[QLatin1String(key)].toString().toStdString());
    };
    if (line.contains("unreadable"))
        throw InputError(say(Tr::tr("%1 is not valid Python: %2"), path, text("unreadable")));
    if (line.contains("functions"))
        throw InputError(
            text("functions").isEmpty()
                ? say(Tr::tr("%1 has no function that takes a row. Write one, such as def solve(a), that "
                             "returns the answer."),
                      path)
                : say(Tr::tr(
                          "%1 has several functions that could be meant: %2. Name the one to check solve."),
                      path, text("functions")));
    if (line.contains("raised"))
        return {.failure = text("raised")};
    if (const std::optional<Value> value = tables::valueOf(text("returned")))
        return {value};
    const bool saysWhoWins =
        problem.isGame() && (text("returned") == u"True" || text("returned") == u"False");
    return {.failure =
                say(saysWhoWins
                        ? Tr::tr("The function returned %1. Return Alice's score minus Bob's, not who wins.")
                        : Tr::tr("The function returned %1, which is not a whole number of up to 64 bits."),
                    text("returned"))};
}

} // namespace

ProgramRunner::ProgramRunner(const Problem &problem, Program program, const Pace &pace)
    : m_problem(problem), m_program(std::move(program)), m_pace(pace)
{
    if (m_program.text.trimmed().isEmpty())
        throw InputError(Tr::tr("Name the program to check."));
    if (m_program.kind != Program::Kind::Python)
        return;
    if (m_program.text == u"-" || (QFileInfo::exists(m_program.text) && !QFileInfo(m_program.text).isFile()))
        throw InputError(say(Tr::tr("%1 is not a file. Save the code, and name its file."), m_program.text));
    readFile(m_program.text, kSourceMegabytes);
}

Reply ProgramRunner::replyTo(const Row &row)
{
    Reply reply = m_program.kind == Program::Kind::Python ? askPython(row) : askCommand(row);
    m_hasRun = true;
    if (reply.ranIntoLimit || m_process->ending())
        m_process.reset();
    return reply;
}

Reply ProgramRunner::askCommand(const Row &row)
{
    start(ChildProcess::shellCommand(m_program.text.toStdString()));
    const QString values = m_problem.dialect.rowIsWord ? m_problem.textOf(row) : joinValues(row, " ");
    m_process->write(say("%1\n%2\n", row.size(), values).toStdString());
    m_process->closeInput();
    if (const std::optional<Reply> stopped = await(false))
        return *stopped;
    const ChildProcess::Ending ending = m_process->ending().value_or(ChildProcess::Ending());
    if (ending.couldNotStart && !m_hasRun)
        throw InputError(
            say(Tr::tr("The command could not be started. %1"), excerptOf(m_process->printed().errors)));
    if (ending.status == 0)
        return answerIn(m_process->printed().output);
    QString failure = howItEnded();
    // A launcher, such as java, fails in this way when the name that it is given is mistyped.
    if (!m_hasRun && ending.crash.empty())
        failure += u'\n' + Tr::tr("This was its first run, so check that the command is typed correctly.");
    return {.failure = failure};
}

Reply ProgramRunner::askPython(const Row &row)
{
    if (!m_process)
        start({ChildProcess::pythonName(), "-B", "-X", "utf8", "-c", pythonHost(),
               m_program.text.toStdString(), m_problem.functionName.toStdString(),
               m_problem.row.look == ItemLook::Stick ? "stick" : "row"});
    m_process->printed() = {};
    m_process->write(
        QJsonDocument(QJsonArray{rowJson(m_problem, row)}).toJson(QJsonDocument::Compact).toStdString() +
        '\n');
    if (const std::optional<Reply> stopped = await(true))
        return *stopped;
    const QJsonDocument line =
        QJsonDocument::fromJson(QByteArray::fromStdString(m_process->printed().output));
    if (line.isObject())
        return replyIn(line.object(), m_problem, m_program.text);
    if (m_process->ending().value_or(ChildProcess::Ending()).couldNotStart && !m_hasRun)
        throw Error(say(Tr::tr("Python could not be started. Install it, so that the command %1 works."),
                        QString::fromStdString(ChildProcess::pythonName())));
    return {.failure = howItEnded()};
}

void ProgramRunner::start(const std::vector<std::string> &command)
{
    try {
        m_process = std::make_unique<ChildProcess>(command);
    } catch (const std::system_error &error) {
        throw Error(
            say(Tr::tr("The program could not be started: %1."), QString::fromLocal8Bit(error.what())));
    }
}

std::optional<Reply> ProgramRunner::await(bool wantsLine)
{
    const QDeadlineTimer deadline(m_program.timeLimit);
    const ChildProcess::Printed &printed = m_process->printed();
    while (!m_process->ending() && !(wantsLine && printed.output.ends_with('\n'))) {
        m_pace.check();
        if (deadline.hasExpired())
            return Reply{
                .failure = say(Tr::tr("The program was stopped at the time limit of %1 s for one row. It may "
                                      "have a loop that never ends, or recursion without a memo."),
                               QString::number(std::chrono::duration<double>(m_program.timeLimit).count())),
                .ranIntoLimit = true};
        m_process->wait(kPause);
        if (std::ssize(printed.output) + std::ssize(printed.errors) > kOutputMegabytes * kMegabyte)
            return Reply{
                .failure =
                    say(Tr::tr("The program was stopped after it printed more than %1 MB for one row:\n%2"),
                        kOutputMegabytes, excerptOf(printed.output + printed.errors).section(u'\n', 0, 1)),
                .ranIntoLimit = true};
    }
    return std::nullopt;
}

QString ProgramRunner::howItEnded()
{
    const ChildProcess::Ending ending = m_process->ending().value_or(ChildProcess::Ending());
    const ChildProcess::Printed &printed = m_process->printed();
    const QString how = ending.crash.empty()
                            ? say(Tr::tr("The program ended with the exit status %1."), ending.status)
                            : say(Tr::tr("The program crashed: %1."), QString::fromStdString(ending.crash));
    return (how + u'\n' + excerptOf(printed.errors.empty() ? printed.output : printed.errors)).trimmed();
}

} // namespace stonestep::checks
