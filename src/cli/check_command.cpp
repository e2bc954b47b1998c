#include "cli/check_command.h"

#include "checking/check.h"
#include "io/files.h"
#include "io/table_reader.h"
#include "platform/platform.h"
#include "problems/problem_file.h"

#include <QScopeGuard>

namespace stonestep {
namespace {

constexpr int kFoundDifference = 3;

QStringList kindsOfWork()
{
    return {"recurrence", "python", "run", "table", "answer"};
}

/// The one option that gives the work.
QString kindOfWork(const Arguments &arguments)
{
    QStringList given = kindsOfWork();
    given.removeIf([&](const QString &option) { return !arguments.has(option); });
    if (given.isEmpty())
        throw InputError(
            Tr::tr("Say what to check: --recurrence FILE, --python FILE, --run COMMAND, or a row "
                   "with --table FILE or --answer N."));
    if (given.size() > 1)
        throw InputError(
            say(Tr::tr("Check one thing at a time: give --%1 or --%2, not both."), given[0], given[1]));
    const auto readsInput = [&](const char *option) { return arguments.text(option) == u"-"; };
    if (readsInput("table") && (readsInput("input") || readsInput("problem")))
        throw InputError(
            Tr::tr("The standard input can hold only one of the table, the row and the problem."));
    if (readsInput("recurrence") && readsInput("problem"))
        throw InputError(Tr::tr("The standard input can hold the recurrence or the problem, but not both."));
    return given.first();
}

Finding namingTheFile(const QString &path, const std::function<Finding()> &check)
{
    try {
        return check();
    } catch (const InputError &error) {
        throw InputError(path == u"-" ? error.message()
                                      : say("%1: %2", platform::shownPath(path), error.message()));
    }
}

Finding checkOnGivenRow(const Arguments &arguments)
{
    const Setup setup = arguments.view().setup;
    if (arguments.has("answer"))
        return checkAnswer(setup, readAnswer(arguments.text("answer")));
    const QString text = rowText(readFile(arguments.text("table"), kTableMegabytes));
    return namingTheFile(arguments.text("table"), [&] { return checkTable(setup, text); });
}

Finding checkOnManyRows(const Arguments &arguments, const QString &kind)
{
    if (arguments.hasRow())
        throw InputError(say(kind == u"run"
                                 ? Tr::tr("--%1 takes no row: it is tried on many. If the command has "
                                          "several words, put it in quotes.")
                                 : Tr::tr("--%1 takes no row: it is tried on many."),
                             kind));
    const SharedProblem problem = arguments.namedProblem();
    const int firstIndex =
        arguments.has("first-index") ? arguments.firstIndex() : problem->dialect.firstIndex;
    const QString given = arguments.text(kind);
    if (kind == u"recurrence") {
        const QString text = readTextFile(given, kProblemMegabytes);
        return namingTheFile(given, [&] { return checkRecurrence(problem, text, firstIndex); });
    }
    const Progress progress = terminalProgress();
    const auto clearLine = qScopeGuard([&] { return progress && progress(1); });
    return checkProgram(problem, {kind == u"python" ? Program::Kind::Python : Program::Kind::Command, given},
                        progress, firstIndex);
}

int check(const Arguments &arguments)
{
    const QString kind = kindOfWork(arguments);
    const Finding finding =
        kind == u"table" || kind == u"answer" ? checkOnGivenRow(arguments) : checkOnManyRows(arguments, kind);
    print(arguments.has("json") ? jsonLine(toJson(finding)) : plainText(finding) + u'\n');
    return finding.verdict == Verdict::Agrees ? 0 : kFoundDifference;
}

} // namespace

Command checkCommand()
{
    return {
        "check",
        "--recurrence FILE | --python FILE | --run COMMAND | ROW --table FILE | ROW --answer N",
        Tr::tr(
            "Compare your own work with a problem, and show where it goes wrong. Exits with 3 if it does."),
        kindsOfWork() + QStringList{"problem", "first-index", "input", "reading", "json"},
        false,
        check};
}

} // namespace stonestep
