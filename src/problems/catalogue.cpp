#include "problems/catalogue.h"

#include "base/text.h"
#include "io/files.h"
#include "platform/platform.h"

#include <QDir>
#include <QRegularExpression>

#include <mutex>

namespace stonestep {
namespace {

/// The files' names put them in order: 1-stone-game-vii.toml.
const QList<std::pair<QString, QString>> &pathsById()
{
    static const auto paths = [] {
        QList<std::pair<QString, QString>> found;
        for (const QFileInfo &file : QDir(":/problems").entryInfoList(QDir::Files, QDir::Name))
            found.emplace_back(file.baseName().section(u'-', 1), file.filePath());
        return found;
    }();
    return paths;
}

QString builtInText(const QString &id)
{
    // Versions in a textbook's own notation are not in the menu.
    const QDir textbook(":/problems/textbook");
    if (textbook.entryList().contains(id + ".toml"))
        return readTextFile(textbook.filePath(id + ".toml"), kProblemMegabytes);
    const auto entry = std::ranges::find(pathsById(), id, &std::pair<QString, QString>::first);
    if (entry == pathsById().end())
        throw InputError(say(Tr::tr("There is no problem called “%1”. Choose from: %2."), id.left(40),
                             problemIds().join(", ")));
    return readTextFile(entry->second, kProblemMegabytes);
}

SharedProblem namingTheFile(const QString &path,
                            const std::function<ProblemSource(const QString &text)> &sourceOf)
{
    const QString text = readTextFile(path, kProblemMegabytes);
    try {
        return problemFrom(sourceOf(text));
    } catch (const InputError &error) {
        throw InputError(path == u"-" ? error.message()
                                      : say("%1: %2", platform::shownPath(path), error.message()));
    }
}

} // namespace

SharedProblem::SharedProblem() : SharedProblem(problemWithId(problemIds().first())) {}

QStringList problemIds()
{
    QStringList ids;
    for (const auto &entry : pathsById())
        ids << entry.first;
    return ids;
}

QString problemName(const QString &id)
{
    static const QRegularExpression name("^name = \"(.*)\"$", QRegularExpression::MultilineOption);
    return name.match(builtInText(id)).captured(1);
}

SharedProblem problemWithId(const QString &id)
{
    static std::mutex guard;
    static std::map<QString, SharedProblem> read;
    const QString key = id.trimmed().toLower();
    const std::scoped_lock lock(guard);
    if (!read.contains(key)) {
        Problem problem = readProblem(builtInText(key));
        problem.source = {.id = key};
        read.emplace(key, std::move(problem));
    }
    return read.at(key);
}

QList<SharedProblem> problems()
{
    QList<SharedProblem> all;
    for (const QString &id : problemIds())
        all << problemWithId(id);
    return all;
}

QString textOfCopy(const Problem &problem)
{
    const auto escaped = [](QString text) { return text.replace("\\", "\\\\").replace("\"", "\\\""); };
    const QString name = say("name = \"%1\"", escaped(say(Tr::tr("%1 (copy)"), problem.name)));
    const ProblemSource &source = problem.source;
    if (source.recurrence.isEmpty()) {
        static const QRegularExpression nameLine("\\A[^[]*?^(name *=.*)$",
                                                 QRegularExpression::MultilineOption);
        QString text = source.id.isEmpty() ? source.file : builtInText(source.id);
        text.replace("\r\n", "\n");
        const auto match = nameLine.match(text);
        return match.hasMatch() ? text.replace(match.capturedStart(1), match.capturedLength(1), name) : text;
    }
    QStringList rowNames;
    for (const QString &each : problem.dialect.rowNames)
        rowNames << u'"' + escaped(each) + u'"';
    return say("version = 1\n%1\nfirst-index = %2\nrecurrence = \"\"\"\n%3\n\"\"\"\n\n[row]\nname = "
               "[%4]\nbetween = %5\nexample = \"%6\"\n",
               name, source.firstIndex,
               source.recurrence.trimmed().replace("\\", "\\\\").replace("\"\"\"", "\"\"\\\""),
               rowNames.join(", "), QString(problem.dialect.rowIsBetweenItems ? "true" : "false"),
               escaped(problem.textOf(problem.row.example)));
}

SharedProblem problemFrom(const ProblemSource &source, Slips slips)
{
    // A recurrence on its own may be an attempt at the problem that Stonestep opens with.
    if (source.id.isEmpty() && source.file.isEmpty())
        return SharedProblem(
            plainProblem(source.recurrence, {source.firstIndex, {"stones"}}, source.name, slips));
    const SharedProblem problem =
        source.id.isEmpty() ? SharedProblem(readProblem(source.file)) : problemWithId(source.id);
    return source.recurrence.isEmpty()
               ? problem
               : SharedProblem(withRecurrence(*problem, source.recurrence, source.firstIndex, slips));
}

SharedProblem readProblemFile(const QString &path)
{
    return namingTheFile(
        path, [](const QString &text) { return ProblemSource{.file = text.isEmpty() ? "\n" : text}; });
}

SharedProblem readRecurrenceFile(const QString &path, int firstIndex)
{
    const QString name =
        path == u"-" || path.startsWith("/dev/") ? QString() : QFileInfo(path).completeBaseName();
    return namingTheFile(path, [&](const QString &text) {
        return ProblemSource{.recurrence = text, .name = name, .firstIndex = firstIndex};
    });
}

} // namespace stonestep
