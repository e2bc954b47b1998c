#pragma once

#include "lessons/lecture.h"
#include "ui_main_window.h"
#include "widgets/parts/presentation.h"
#include "widgets/window/notifier.h"

namespace stonestep {

/// The list of the lesson's scenes, and the commands that edit them.
class SceneControls : public QObject
{
public:
    SceneControls(const Ui::MainWindow &ui, Session &session, Lecture &lecture, const Appearance &appearance,
                  const Presentation &presentation, Notifier &notifier);

private:
    int current() const { return m_lecture.document().current; }
    void connectButtons();
    /// Calls `then` with the edited scene, unless the user cancels. It may throw Error.
    void openSceneDialog(const Scene &scene, const std::function<void(const Scene &)> &then);
    /// With lines, a text scene.
    void addScene(const QStringList &lines);
    void editScene();
    QString stretchText() const;
    void enableCommands();
    void refresh();

    const Ui::MainWindow &m_ui;
    Session &m_session;
    Lecture &m_lecture;
    const Appearance &m_appearance;
    const Presentation &m_presentation;
    Notifier &m_notifier;
};

} // namespace stonestep
