#include "base/text.h"
#include "bench.h"
#include "io/files.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace stonestep {

void benchProcesses()
{
    const QTemporaryDir folder;
    const QString here = QCoreApplication::applicationDirPath();
    const double bare = timeOf(15, [&] { outputOf(here + "/bare_window", {}); });
    const double start = timeOf(15, [&] { outputOf(here + "/full_window", {folder.path()}); });
    report("start to first frame",
           say("%1 ms, bare window %2 ms: %3 times its cost", rounded(start), rounded(bare),
               rounded(start / bare)),
           start <= 3 * bare);

    const QString row = folder.filePath("row.txt");
    const QString image = folder.filePath("table.png");
    for (const int size : {5, 20, 1000, 10'000}) {
        writeFile(row, joinValues(freshRow(*SharedProblem(), size), " ").toUtf8());
        // The system's Python is the one that has the system's Matplotlib.
        const double baseline = timeOf(3, [&] {
            outputOf("/usr/bin/python3",
                     {STONESTEP_SOURCE_DIR "/tests/bench/matplotlib_table.py", row, image});
        });
        const double ours = timeOf(7, [&] {
            outputOf(STONESTEP_PROGRAM, {"export", "--input", row, "--width", "1600", "-o", image});
        });
        report(say("export PNG, n = %1", grouped(size)),
               say("%1 ms, Matplotlib %2 ms: %3 times as fast", rounded(ours), rounded(baseline),
                   rounded(baseline / ours)),
               baseline >= (size > 1000 ? 20 : 15) * ours);
    }

    for (const auto &[size, limit] : {std::pair{1000, 100}, {10'000, 500}}) {
        const QStringList peaks =
            outputOf(here + "/full_window", {QTemporaryDir().path(), QString::number(size)}).split(u' ');
        report(say("peak memory, n = %1", grouped(size)),
               say("%1 MB after edits, %2 MB after 100,000 steps more", peaks[0], peaks[1]),
               peaks[1].toInt() <= limit);
    }
}

} // namespace stonestep
