#pragma once

#include "lessons/lesson.h"
#include "ui_scene_dialog.h"

namespace stonestep {

/// Edits a scene's words and panes, with a preview of it on the projector.
class SceneDialog final : public QDialog
{
public:
    /// The preview uses the table of `solved` if the scene is on its row.
    SceneDialog(QWidget *parent, Scene scene, Run solved, const Theme &theme);

    const Scene &scene() const { return m_scene; }

private:
    void refresh();

    Ui::SceneDialog m_ui{};
    Scene m_scene;
    Run m_solved;
    const Theme &m_theme;
};

} // namespace stonestep
