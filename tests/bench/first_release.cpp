// Against a build of version 1.0.0, in the folder that STONESTEP_BASELINE names.
#include "base/text.h"
#include "bench.h"
#include "io/files.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace stonestep {
namespace {

QString baseline(const QString &program)
{
    return qEnvironmentVariable("STONESTEP_BASELINE") + u'/' + program;
}

void compare(const QString &what, double ours, double theirs, double target)
{
    report(
        what,
        say("%1 ms, 1.0.0 %2 ms: %3 times as fast", rounded(ours), rounded(theirs), rounded(theirs / ours)),
        theirs >= target * ours);
}

/// The first line that a benchmark prints of its frames, which is of Stone Game VII, bottom-up.
QString firstFrames(const QString &program)
{
    QProcess process;
    process.start(program, {"frames"});
    while (!process.canReadLine() && process.waitForReadyRead(-1)) {
    }
    process.kill();
    process.waitForFinished();
    return QString::fromUtf8(process.readLine());
}

void compareFrames()
{
    QMap<QString, std::array<std::vector<double>, 2>> times;
    const QStringList programs{QCoreApplication::applicationFilePath(),
                               baseline("tests/bench/stonestep_bench")};
    constexpr int kRounds = 5;
    for (int turn = 0; turn < 2 * kRounds; ++turn) {
        static const QRegularExpression figure(R"((step|back|seek) ([\d.]+)\|([\d.]+))");
        for (const auto &match : figure.globalMatch(firstFrames(programs[turn % 2]))) {
            times[match.captured(1) + ", n = 20"].at(turn % 2).push_back(match.captured(2).toDouble());
            times[match.captured(1) + ", n = 10,000"].at(turn % 2).push_back(match.captured(3).toDouble());
        }
    }
    for (const auto &[what, both] : times.asKeyValueRange())
        compare(what, medianOf(both[0]), medianOf(both[1]), 2.5);
}

} // namespace

void benchFirstRelease()
{
    compareFrames();
    const QTemporaryDir folder;
    const auto run = [&](int runs, const QString &program, const QStringList &words, const QString &name) {
        return timeOf(runs, [&] { outputOf(program, words + QStringList{"-o", folder.filePath(name)}); });
    };
    const auto both = [&](const QString &what, const QStringList &words, const QString &ending,
                          double target) {
        const QStringList still = ending == u"gif" ? QStringList{"--no-motion"} : QStringList();
        compare(what, run(5, STONESTEP_PROGRAM, words + still, "ours." + ending),
                run(target > 3 ? 1 : 3, baseline("stonestep"), words, "theirs." + ending), target);
    };
    both("PNG slides of the default run", {"slides", "5,3,1,4,2"}, "png", 3);
    both("GIF of the default run, no motion", {"export", "5,3,1,4,2"}, "gif", 3);
    report("GIF of the default run, with motion",
           rounded(run(1, STONESTEP_PROGRAM, {"export", "5,3,1,4,2"}, "moving.gif")) + " ms", true);
    both("PDF slides of 50 stones, by cell",
         {"slides", joinValues(freshRow(*SharedProblem(), 50), ","), "--step-size", "cell"}, "pdf", 5);
    const auto megabytes = [&](const QString &name) {
        return static_cast<double>(QFileInfo(folder.filePath(name)).size()) / 1e6;
    };
    report("the size of those slides",
           say("%1 MB, 1.0.0 %2 MB", rounded(megabytes("ours.pdf")), rounded(megabytes("theirs.pdf"))),
           3 * megabytes("ours.pdf") <= megabytes("theirs.pdf"));

    writeFile(folder.filePath("row.txt"), joinValues(freshRow(*SharedProblem(), 10'000), " ").toUtf8());
    const auto peak = [&](const QString &program) {
        return outputOf("/usr/bin/time",
                        {"-o", "/dev/stdout", "-f", "%M", program, "export", "--input",
                         folder.filePath("row.txt"), "--width", "8000", "-o", folder.filePath("large.pdf")})
                   .toInt() /
               1000;
    };
    const int ours = peak(STONESTEP_PROGRAM);
    report("PDF, n = 10,000, width 8,000",
           say("%1 MB of memory, 1.0.0 %2 MB", ours, peak(baseline("stonestep"))), ours <= 700);
}

} // namespace stonestep
