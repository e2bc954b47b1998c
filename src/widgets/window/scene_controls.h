#pragma once

#include "widgets/window/window_context.h"

namespace stonestep {

/// The list of the lesson's scenes, and the commands that edit them.
class SceneControls : public QObject
{
public:
    explicit SceneControls(WindowContext &context);

private:
    int current() const { return m_lecture.document().current; }
    void connectButtons();
    std::optional<Scene> edited(const Scene &scene) const;
    void addScene();
    void editScene();
    QString stretchText() const;
    void refresh();

    WindowContext &m_context;
    Ui::MainWindow &m_ui;
    Lecture &m_lecture;
};

} // namespace stonestep
