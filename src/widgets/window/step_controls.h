#pragma once

#include "widgets/window/window_context.h"

namespace stonestep {

/// The bar and the menu that move through a run.
class StepControls : public QObject
{
public:
    explicit StepControls(WindowContext &context);

private:
    void connectTransport();
    void connectChoices();
    void connectCells();
    void step(bool isForward);
    void jumpTo(StepNumber number);
    void moveCell(Cell by);
    void askForCell();
    void refresh();

    WindowContext &m_context;
    Ui::MainWindow &m_ui;
    Session &m_session;
    QComboBox *m_orderBox;
    bool m_showsPause = false;
};

} // namespace stonestep
