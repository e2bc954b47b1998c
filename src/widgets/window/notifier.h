#pragma once

#include "widgets/parts/notice_bar.h"

#include <QMenuBar>
#include <QTimer>

namespace stonestep {

/// Tells the user how a command went: a failure in the notice bar, and a success beside the menus.
class Notifier : public QObject
{
public:
    Notifier(NoticeBar &noticeBar, QMenuBar &menuBar);

    /// Runs `work`; if it fails, says why beside the row and returns false.
    bool attempt(const std::function<void()> &work) const;
    /// Attempts `work` whenever the action is triggered.
    void on(QAction *action, const std::function<void()> &work) const;
    /// Says for a moment that something was done.
    void confirm(const QString &text);

private:
    NoticeBar &m_noticeBar;
    QLabel *m_confirmation;
    QTimer m_confirmationTimer;
};

} // namespace stonestep
