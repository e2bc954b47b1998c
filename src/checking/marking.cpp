#include "checking/marking.h"

#include "checking/check.h"
#include "io/files.h"
#include "platform/platform.h"
#include "platform/threads.h"
#include "problems/problem_file.h"

#include <QDirIterator>

#include <atomic>

namespace stonestep {
namespace {

bool isOfOtherKind(const QString &path)
{
    const QFileInfo file(path);
    return file.exists() && (!file.isFile() || endingOf(path) != u"txt");
}

QString recurrenceIn(const QString &path)
{
    const QFileInfo file(path);
    if (file.isDir())
        throw InputError(file.isReadable() ? Tr::tr("This is a link to a folder. Mark that folder by itself.")
                                           : Tr::tr("This folder cannot be opened."));
    if (isOfOtherKind(path))
        throw InputError(Tr::tr("Only a recurrence in a .txt file can be marked."));
    return readTextFile(file.absoluteFilePath(), kProblemMegabytes);
}

} // namespace

QString MarkedFile::outcome() const
{
    if (!finding)
        return isOtherKind ? Tr::tr("Not a .txt file") : Tr::tr("Cannot be read");
    if (!finding->mistake.isEmpty())
        return finding->mistake;
    return finding->verdict == Verdict::Differs ? Tr::tr("Another mistake") : labelOf(finding->verdict);
}

QStringList submissionsIn(const QString &folder)
{
    QStringList paths;
    const QDir::Filters everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    for (QDirIterator entries(folder, everything, QDirIterator::Subdirectories); entries.hasNext();) {
        const QFileInfo entry = entries.nextFileInfo();
        if (!entry.isDir() || entry.isSymLink() || !entry.isReadable())
            paths << entry.filePath();
    }
    if (paths.isEmpty())
        throw InputError(say(Tr::tr("There is no file in %1."), platform::shownPath(folder)));
    paths.sort();
    return paths;
}

MarkedFiles markFiles(const SharedProblem &problem, const QStringList &paths, int firstIndex,
                      const Progress &progress)
{
    constexpr int kMillisecondsBetweenReports = 50;
    MarkedFiles files(paths.size());
    std::atomic<int> done = 0;
    std::atomic<bool> isStopped = false;
    const Progress goesOn = [&](double) { return !isStopped; };
    platform::Workers pool(platform::Workers::Count::OnePerCore);
    for (qsizetype index = 0; index < paths.size(); ++index) {
        pool.start([&, index] {
            MarkedFile &file = files[index];
            file.path = paths[index];
            file.isOtherKind = isOfOtherKind(file.path);
            file.failure = failureOf([&] {
                file.finding = checkRecurrence(problem, recurrenceIn(file.path), firstIndex, goesOn);
            });
            ++done;
        });
    }
    for (bool isDone = false; !isDone;) {
        isDone = pool.waitForDone(kMillisecondsBetweenReports);
        if (progress && !progress(isDone ? 1 : done / static_cast<double>(paths.size()))) {
            isStopped = true;
            pool.clear();
            pool.waitForDone();
            return {};
        }
    }
    return files;
}

QStringList tallyOf(const MarkedFiles &files)
{
    std::map<QString, int> counts;
    for (const MarkedFile &file : files)
        ++counts[file.outcome()];
    std::vector<std::pair<QString, int>> sorted(counts.begin(), counts.end());
    std::ranges::sort(sorted, {}, [](const auto &entry) { return std::pair(-entry.second, entry.first); });
    QStringList lines;
    for (const auto &[outcome, count] : sorted)
        lines << say("%1  %2", number(count).rightJustified(number(sorted.front().second).size()), outcome);
    return lines;
}

} // namespace stonestep
