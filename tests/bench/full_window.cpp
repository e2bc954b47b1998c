// full_window FOLDER            ends at Stonestep's first frame
// full_window FOLDER STONES     prints the peak memory in MB after three edits, then after 100,000 steps

#include "first_frame.h"
#include "problems/random_rows.h"
#include "widgets/main_window.h"

#include <sys/resource.h>

using namespace stonestep;

namespace {

void printPeakMemory()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%ld ", usage.ru_maxrss / 1024);
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    MainWindow window(arguments.value(1));
    showFirstFrame(window);
    if (arguments.size() < 3)
        std::_Exit(0);

    window.resize(1920, 1080);
    Session &session = window.session();
    for (int edit = 0; edit < 3; ++edit) {
        session.setRow(randomRow(*SharedProblem(), arguments[2].toInt(), *QRandomGenerator::global()));
        while (!session.board())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        session.steps().seek(session.run().timeline->all().last / 2);
        QCoreApplication::processEvents();
    }
    printPeakMemory();
    for (int step = 0; step < 100'000; ++step) {
        window.ui().forward->trigger();
        if (step % 100 == 0)
            QCoreApplication::processEvents();
    }
    printPeakMemory();
    return 0;
}
