#pragma once

#include <QApplication>
#include <QWidget>
#include <QWindow>

/// Shows the window, and returns once its first frame has been painted.
inline void showFirstFrame(QWidget &window)
{
    window.resize(1280, 720);
    window.show();
    while (!window.windowHandle()->isExposed())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
}
