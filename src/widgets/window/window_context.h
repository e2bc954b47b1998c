#pragma once

#include "lessons/lecture.h"
#include "ui_main_window.h"
#include "widgets/parts/appearance.h"

#include <QTimer>

namespace stonestep {

/// What the parts of a window share: its widgets, its models and the way to tell the user something.
class WindowContext
{
public:
    explicit WindowContext(QMainWindow &mainWindow);

    /// Runs `work`; if it fails, says why beside the row and returns false.
    bool attempt(const std::function<void()> &work) const;
    /// Attempts `work` whenever the action is triggered.
    void on(QAction *action, const std::function<void()> &work) const;
    /// Says for a moment that something was done.
    void confirm(const QString &text);

    QMainWindow &window;
    Appearance appearance;
    Session session;
    Lecture lecture{session};
    Ui::MainWindow ui{};
    QString folder; ///< Where the user last opened or saved a file.

private:
    QLabel *m_confirmation;
    QTimer m_confirmationTimer;
};

} // namespace stonestep
