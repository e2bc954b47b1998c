#pragma once

#include "lessons/lecture.h"
#include "ui_main_window.h"
#include "widgets/parts/presentation.h"

namespace stonestep {

/// Turns the window into a full-screen presentation, and back.
class Presenter : public QObject
{
public:
    Presenter(QMainWindow &window, const Ui::MainWindow &ui, Session &session, const Lecture &lecture,
              Presentation &presentation);

    void leave();
    /// The window's own geometry, also while it fills a screen.
    QByteArray geometry() const;

    /// The screen to present on; empty for the one that the window is on.
    QString screenName() const { return m_screenName; }
    void setScreenName(const QString &name) { m_screenName = name; }
    /// What the keys do while presenting.
    const QMenu &keys() const { return *m_keys; }

protected:
    /// Takes the presenter's keys before any widget can.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// What to put back when the presentation ends.
    struct Before {
        QByteArray geometry;
        Panes droppedPanes;
    };

    void start();
    void showOrHideBars();
    void showTopBarIfNeeded();
    /// Null if the key is not the presenter's, or is meant for a field that is being typed into.
    QAction *actionFor(const QKeyEvent &event) const;
    void blank();
    void listScreens();

    QMainWindow &m_window;
    const Ui::MainWindow &m_ui;
    Session &m_session;
    const Lecture &m_lecture;
    Presentation &m_presentation;
    QWidget *m_blank;
    QMenu *m_keys; ///< Never shown: eventFilter() triggers its actions.
    QString m_screenName;
    Before m_before;
    std::shared_ptr<void> m_awakeScreen;
};

} // namespace stonestep
