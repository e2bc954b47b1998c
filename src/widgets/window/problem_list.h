#pragma once

#include "model/session.h"
#include "ui_main_window.h"
#include "widgets/window/notifier.h"

namespace stonestep {

/// The box of problems: the built-in ones, the user's own, and those that lessons and links have brought.
class ProblemList : public QObject
{
public:
    ProblemList(const Ui::MainWindow &ui, Session &session, const Notifier &notifier);

private:
    struct Entry {
        ProblemSource source;
        QString name;
    };

    void choose(int index);
    void forget();
    void refresh();

    const Ui::MainWindow &m_ui;
    Session &m_session;
    const Notifier &m_notifier;
    QList<Entry> m_builtIn;
    QList<Entry> m_visitors; ///< Listed only until the window closes.
    QList<Entry> m_listed;
};

} // namespace stonestep
