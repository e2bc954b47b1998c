#include "widgets/window/scene_controls.h"

#include "widgets/dialogs/prompts.h"
#include "widgets/dialogs/scene_dialog.h"
#include "widgets/parts/controls.h"
#include "widgets/parts/icons.h"

namespace stonestep {

SceneControls::SceneControls(const Ui::MainWindow &ui, Session &session, Lecture &lecture,
                             const Appearance &appearance, const Presentation &presentation,
                             Notifier &notifier)
    : m_ui(ui), m_session(session), m_lecture(lecture), m_appearance(appearance),
      m_presentation(presentation), m_notifier(notifier)
{
    connectButtons();
    const StepController &steps = m_session.steps();
    m_notifier.on(m_ui.addScene, [this] { addScene({}); });
    m_notifier.on(m_ui.addTextScene, [this] { addScene({Tr::tr("Write a line for each click.")}); });
    m_notifier.on(m_ui.editScene, [this] { editScene(); });
    m_notifier.on(m_ui.startHere,
                  [this, &steps] { m_lecture.retake(steps.position(), m_lecture.scene()->to); });
    m_notifier.on(m_ui.endHere, [this, &steps] {
        m_lecture.retake(steps.number() < steps.bounds().first ? steps.position() : m_lecture.scene()->from,
                         steps.position());
    });
    m_notifier.on(m_ui.keepView,
                  [this] { m_lecture.retake(m_lecture.scene()->from, m_lecture.scene()->to); });
    m_notifier.on(m_ui.moveSceneUp, [this] { m_lecture.move(current(), current() - 1); });
    m_notifier.on(m_ui.moveSceneDown, [this] { m_lecture.move(current(), current() + 1); });
    m_notifier.on(m_ui.deleteScene, [this] { m_lecture.remove(current()); });
    m_notifier.on(m_ui.nextScene, [this] { m_lecture.showScene(current() + 1); });
    m_notifier.on(m_ui.previousScene, [this] { m_lecture.showScene(current() - 1); });
    m_notifier.on(m_ui.leaveScene, [this] { m_lecture.leaveScene(); });

    const auto showPanel = [this] {
        m_ui.lessonPanel->setVisible(m_ui.showLesson->isChecked() && !m_presentation.isOn());
    };
    connect(m_ui.showLesson, &QAction::toggled, this, showPanel);
    follow(presentation, &Presentation::changed, this, showPanel);
    // Taking the focus makes the first row current without selecting it.
    connect(m_ui.sceneList, &QListWidget::itemSelectionChanged, this, [this] {
        const bool hadFocus = m_ui.sceneList->hasFocus();
        if (!m_ui.sceneList->selectedItems().isEmpty())
            m_lecture.showScene(m_ui.sceneList->row(m_ui.sceneList->selectedItems().first()));
        if (hadFocus)
            m_ui.sceneList->setFocus();
    });
    connect(m_ui.sceneList, &QListWidget::clicked, this,
            [this](const QModelIndex &item) { m_lecture.showScene(item.row()); });
    connect(&m_session, &Session::runChanged, this, &SceneControls::enableCommands);
    connect(&m_session, &Session::viewChanged, this, [this] { m_ui.stretchLabel->setText(stretchText()); });
    connect(m_ui.sceneList, &QListWidget::itemActivated, m_ui.editScene, &QAction::trigger);
    connect(&m_lecture, &Lecture::changed, this, &SceneControls::refresh);
    refresh();
}

void SceneControls::connectButtons()
{
    m_ui.moveSceneUp->setIcon(iconOf(Glyph::Up));
    m_ui.moveSceneDown->setIcon(iconOf(Glyph::Down));
    m_ui.deleteScene->setIcon(iconOf(Glyph::Cross));
    attach(m_ui.addSceneButton, m_ui.addScene);
    attach(m_ui.editSceneButton, m_ui.editScene);
    attach(m_ui.startHereButton, m_ui.startHere);
    attach(m_ui.endHereButton, m_ui.endHere);
    attach(m_ui.keepViewButton, m_ui.keepView);
    attach(m_ui.moveUpButton, m_ui.moveSceneUp);
    attach(m_ui.moveDownButton, m_ui.moveSceneDown);
    attach(m_ui.deleteSceneButton, m_ui.deleteScene);
    m_ui.stretchLabel->setForegroundRole(QPalette::PlaceholderText);
    m_ui.stretchLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void SceneControls::openSceneDialog(const Scene &scene, const std::function<void(const Scene &)> &then)
{
    m_session.steps().setPlaying(false);
    auto *dialog = new SceneDialog(m_ui.central, scene, m_session.run(), m_appearance.theme());
    openDialog(dialog, [this, dialog, then] { m_notifier.attempt([&] { then(dialog->scene()); }); });
}

void SceneControls::addScene(const QStringList &lines)
{
    Scene scene = m_lecture.currentView();
    scene.title = say(Tr::tr("Scene %1"), m_lecture.document().scenes.size() + 1);
    scene.view.panes = forProjector(scene.view.panes);
    if (!lines.isEmpty()) {
        scene.view.mode = Mode::Learn;
        scene.view.panes = {Pane::Explanation};
        scene.view.lines = lines;
        scene.view.stepSize = StepSize::Lookup;
    }
    openSceneDialog(scene, [this](const Scene &added) {
        m_lecture.add(added);
        m_ui.showLesson->setChecked(true);
    });
}

void SceneControls::editScene()
{
    openSceneDialog(*m_lecture.scene(), [this](const Scene &edited) {
        if (m_lecture.scene()) // The lesson's file may have been read again meanwhile.
            m_lecture.replace(current(), edited);
    });
}

QString SceneControls::stretchText() const
{
    const Scene *scene = m_lecture.scene();
    if (!scene)
        return m_lecture.document().scenes.isEmpty() ? Tr::tr("Set up a view, then add it as a scene.")
                                                     : Tr::tr("Choose a scene to show it.");
    if (m_lecture.hasStrayed())
        return Tr::tr("The view has changed. Keep it, or click the scene to go back.");
    if (!scene->view.hasSteps())
        return labelOf(scene->view.mode);
    if (scene->view.isText())
        return Tr::tr("Text, a line for each click");
    const auto place = [instance = scene->view.setup.instance()](const Position &position) {
        switch (position.action) {
        case Action::Intro: return Tr::tr("the rules");
        case Action::PrefixSum: return say("P[%1]", position.index);
        case Action::Answer: return Tr::tr("the answer");
        case Action::Move: return say(Tr::tr("step %1 of the solution"), position.index + 1);
        default: return instance.nameOf(position.cell);
        }
    };
    if (scene->from == scene->to)
        return say(Tr::tr("One step, at %1"), place(scene->from));
    return say(Tr::tr("From %1 to %2"), place(scene->from), place(scene->to));
}

void SceneControls::refresh()
{
    const Lesson &scenes = m_lecture.document().scenes;
    QListWidget *list = m_ui.sceneList;
    const QSignalBlocker quiet(list);
    while (list->count() > scenes.size())
        delete list->takeItem(list->count() - 1);
    for (int index = 0; index < scenes.size(); ++index) {
        if (index == list->count())
            list->addItem(QString());
        list->item(index)->setText(say("%1. %2", index + 1, scenes[index].title.simplified()));
    }
    list->setCurrentRow(current(), QItemSelectionModel::ClearAndSelect);

    m_ui.stretchLabel->setText(stretchText());
    // A built-in lesson opens to be read. The Lesson menu can still change it, which brings these back.
    m_ui.lessonPanel->setFixedWidth(30 * list->fontMetrics().averageCharWidth());
    for (QWidget *tool : m_ui.lessonPanel->findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
        tool->setVisible(tool == list || !m_lecture.document().isBuiltIn());
    enableCommands();
}

void SceneControls::enableCommands()
{
    const Lesson &scenes = m_lecture.document().scenes;
    const bool hasSteps = m_session.board() != nullptr;
    m_ui.addScene->setEnabled(hasSteps);
    m_ui.addTextScene->setEnabled(hasSteps);
    for (QAction *action : {m_ui.startHere, m_ui.endHere, m_ui.keepView})
        action->setEnabled(current() >= 0 && hasSteps);
    for (QAction *action : {m_ui.editScene, m_ui.deleteScene, m_ui.leaveScene})
        action->setEnabled(current() >= 0);
    m_ui.previousScene->setEnabled(current() > 0);
    m_ui.nextScene->setEnabled(current() + 1 < scenes.size());
    m_ui.moveSceneUp->setEnabled(current() > 0);
    m_ui.moveSceneDown->setEnabled(current() >= 0 && current() + 1 < scenes.size());
}

} // namespace stonestep
