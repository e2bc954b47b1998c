// The baseline for starting up.

#include "first_frame.h"

#include <QMainWindow>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QMainWindow window;
    showFirstFrame(window);
    std::_Exit(0);
}
