// stonestep_bench [solver] [checking] [homework] [frames] [processes]; all by default.
// docs/performance.md gives the method.

#include "bench.h"

#include "problems/random_rows.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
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
    return medianOf(times);
}

double medianOf(std::vector<double> times)
{
    std::ranges::sort(times);
    return times.at(times.size() / 2);
}

QString outputOf(const QString &program, const QStringList &arguments)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().constData());
    return QString::fromUtf8(process.readAllStandardOutput());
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
    if (isWanted("homework"))
        stonestep::benchHomework();
    if (isWanted("frames"))
        stonestep::benchFrames();
}
