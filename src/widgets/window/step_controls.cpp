#include "widgets/window/step_controls.h"

#include "widgets/dialogs/prompts.h"
#include "widgets/parts/controls.h"
#include "widgets/parts/icons.h"
#include "widgets/stage/table_pane.h"

namespace stonestep {

StepControls::StepControls(const Ui::MainWindow &ui, Session &session, Lecture &lecture,
                           const Presentation &presentation, Notifier &notifier)
    : m_ui(ui), m_session(session), m_lecture(lecture), m_presentation(presentation), m_notifier(notifier),
      m_orderBox(new QComboBox)
{
    connectTransport();
    connectChoices();
    connectCells();
    connect(&m_lecture, &Lecture::changed, this, &StepControls::showPlace);
    connect(&presentation, &Presentation::changed, this, &StepControls::showControlsOfMode);
    follow(m_session, &Session::viewChanged, this, [this] { showControlsOfMode(); });
    follow(m_session, &Session::boardChanged, this, [this] { showPlace(); });
}

void StepControls::connectTransport()
{
    const QList<std::tuple<QToolButton *, QAction *, Glyph>> transport{
        {m_ui.firstButton, m_ui.first, Glyph::First},
        {m_ui.backButton, m_ui.back, Glyph::Back},
        {m_ui.playButton, m_ui.playPause, Glyph::Play},
        {m_ui.forwardButton, m_ui.forward, Glyph::Forward},
        {m_ui.lastButton, m_ui.last, Glyph::Last}};
    for (const auto &[button, action, glyph] : transport) {
        action->setIcon(iconOf(glyph));
        attach(button, action);
        button->setIconSize(glyph == Glyph::Play ? QSize(38, 38) : QSize(24, 24));
    }
    m_ui.forward->setShortcuts({Qt::Key_Right, Qt::Key_PageDown});
    m_ui.back->setShortcuts({Qt::Key_Left, Qt::Key_PageUp});

    StepController &steps = m_session.steps();
    m_notifier.on(m_ui.forward, [this] { step(true); });
    m_notifier.on(m_ui.back, [this] { step(false); });
    m_notifier.on(m_ui.first, [this, &steps] { jumpTo(steps.bounds().first); });
    m_notifier.on(m_ui.last, [this, &steps] { jumpTo(steps.bounds().last); });
    m_notifier.on(m_ui.playPause, [&steps] { steps.setPlaying(!steps.isPlaying()); });
    connect(m_ui.scrubber, &Scrubber::moved, this, &StepControls::jumpTo);
}

void StepControls::connectChoices()
{
    const auto method = [](auto &view) -> auto & { return view.setup.method; };
    const auto order = [](auto &view) -> auto & { return view.setup.order; };
    const auto stepSize = [](auto &view) -> auto & { return view.stepSize; };
    bindChoice(m_session, m_ui.methodBox, method);
    bindChoice(m_session, m_ui.methodMenu, method);
    bindChoice(m_session, m_orderBox, order);
    bindChoice(m_session, m_ui.orderMenu, order);
    bindChoice(m_session, m_ui.stepSizeBox, stepSize);
    bindChoice(m_session, m_ui.stepSizeMenu, stepSize);
    for (int index = 0; QAction *action : m_ui.methodMenu->actions())
        action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_4 + index++));
    m_orderBox->setObjectName("orderBox");
    m_orderBox->setAccessibleName(Tr::tr("Fill order"));
    m_orderBox->setToolTip(m_orderBox->accessibleName());
    m_orderBox->setFrame(false);
    m_ui.stage->table().addTool(m_orderBox);

    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0, 10.0, 60.0})
        m_ui.speedBox->addItem(QString::number(speed) + u'×', speed);
    m_ui.speedBox->setCurrentIndex(m_ui.speedBox->findData(1.0));
    connect(m_ui.speedBox, &QComboBox::currentIndexChanged, this,
            [this] { m_session.steps().setSpeed(m_ui.speedBox->currentData().toDouble()); });
}

void StepControls::connectCells()
{
    addArrowEntries(m_ui.neighbourMenu, Qt::SHIFT, [this](QPoint way) { moveCell({way.y(), way.x()}); });
    m_notifier.on(m_ui.goToCell, [this] { askForCell(); });
}

void StepControls::step(bool isForward)
{
    StepController &steps = m_session.steps();
    if (isForward ? m_lecture.canGoForward() : m_lecture.canGoBack())
        isForward ? m_lecture.forward() : m_lecture.back();
    else if (m_session.view().hasSteps() && !m_presentation.isOn())
        // While a lesson is being written, stepping goes on past its ends, to find the steps of a new scene.
        isForward ? steps.forward() : steps.back();
}

void StepControls::jumpTo(StepNumber number)
{
    m_session.steps().setPlaying(false);
    m_session.steps().seek(number);
}

void StepControls::moveCell(Cell by)
{
    const Board *board = m_session.board();
    if (!board || !m_session.view().hasSteps())
        return;
    const Cell cell = board->cell ? Cell{board->cell->i + by.i, board->cell->j + by.j} : Cell();
    if (cell.isInTable(board->table.size()))
        m_session.explainCell(cell);
}

void StepControls::askForCell()
{
    const Instance instance = m_session.view().setup.instance();
    const auto goTo = [this](const QString &text) {
        if (text.isEmpty())
            return;
        m_notifier.attempt([&] {
            m_session.explainCell(cellFromId(text, Tr::tr("The cell"), m_session.view().setup.instance()));
        });
    };
    askForText(m_ui.central, Tr::tr("Go to Cell"),
               say(Tr::tr("The cell as i,j, with %1 ≤ i ≤ j ≤ %2:"), instance.shape().indexOf(0),
                   instance.shape().indexOf(instance.size() - 1)),
               goTo);
}

void StepControls::showControlsOfMode()
{
    const View &view = m_session.view();
    const bool isLearning = view.hasSteps();
    const bool hasOrder = isLearning && view.setup.method == Method::BottomUp;
    m_ui.stepBar->setVisible(isLearning && !m_presentation.isOn());
    m_orderBox->setVisible(hasOrder);
    m_ui.orderMenu->setEnabled(hasOrder);
    for (QAction *action :
         {m_ui.playPause, m_ui.goToCell, m_ui.first, m_ui.last, m_ui.neighbourMenu->menuAction(),
          m_ui.methodMenu->menuAction(), m_ui.stepSizeMenu->menuAction()})
        action->setEnabled(isLearning);
}

void StepControls::showPlace()
{
    const StepController &steps = m_session.steps();
    const bool canStep = m_session.view().hasSteps() && steps.timeline();
    m_ui.forward->setEnabled(m_lecture.canGoForward() ||
                             (canStep && steps.number() < steps.timeline()->all().last));
    m_ui.back->setEnabled(m_lecture.canGoBack() || (canStep && steps.number() > 0));
    if (std::exchange(m_showsPause, steps.isPlaying()) != steps.isPlaying())
        m_ui.playPause->setIcon(iconOf(m_showsPause ? Glyph::Pause : Glyph::Play));
    m_ui.scrubber->setPlace(steps.timeline(), steps.number(), steps.bounds());
}

} // namespace stonestep
