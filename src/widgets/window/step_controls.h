#pragma once

#include "lessons/lecture.h"
#include "ui_main_window.h"
#include "widgets/parts/presentation.h"
#include "widgets/window/notifier.h"

namespace stonestep {

/// The bar and the menu that move through a run.
class StepControls : public QObject
{
public:
    StepControls(const Ui::MainWindow &ui, Session &session, Lecture &lecture,
                 const Presentation &presentation, Notifier &notifier);

private:
    void connectTransport();
    void connectChoices();
    void connectCells();
    void step(bool isForward);
    void jumpTo(StepNumber number);
    void moveCell(Cell by);
    void askForCell();
    void showControlsOfMode();
    void showPlace();

    const Ui::MainWindow &m_ui;
    Session &m_session;
    Lecture &m_lecture;
    const Presentation &m_presentation;
    Notifier &m_notifier;
    QComboBox *m_orderBox;
    bool m_showsPause = false;
};

} // namespace stonestep
