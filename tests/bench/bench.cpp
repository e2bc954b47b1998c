// stonestep_bench [solver] [checking] [frames] [processes]; all by default. docs/performance.md gives the
// method.

#include "bench.h"

#include "exercises/random_rows.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QRandomGenerator>

namespace stonestep {

double timeOf(int runs, const std::function<void()> &work)
{
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

Row freshRow(const Problem &problem, int size)
{
    if (problem.dialect.rowIsWord || problem.row.isDistinct)
        return randomRow(problem, size, *QRandomGenerator::global());
    Row row(size + problem.extraValues());
    std::ranges::generate(row, [] { return QRandomGenerator::global()->bounded(1, 1001); });
    return row;
}

void report(const QString &what, const QString &figures, bool meetsTarget)
{
    std::printf("%-4s %-42s %s\n", meetsTarget ? "ok" : "MISS", qPrintable(what), qPrintable(figures));
    std::fflush(stdout);
}

QString rounded(double value)
{
    return QString::number(value, 'f', value < 1 ? 2 : value < 100 ? 1 : 0);
}

} // namespace stonestep

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const auto isWanted = [&](const char *part) {
        return argc == 1 || QCoreApplication::arguments().contains(part);
    };
    if (isWanted("processes"))
        stonestep::benchProcesses();
    if (isWanted("solver"))
        stonestep::benchSolver();
    if (isWanted("checking"))
        stonestep::benchChecking();
    if (isWanted("frames"))
        stonestep::benchFrames();
}
