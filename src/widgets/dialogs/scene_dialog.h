#pragma once

#include "lessons/lesson.h"
#include "model/background_job.h"
#include "ui_scene_dialog.h"

namespace stonestep {

/// Edits a scene's words and panes, with a preview of it on the projector.
class SceneDialog final : public QDialog
{
public:
    /// The preview uses the table of `onScreen` if it can, and otherwise appears when its own is solved.
    SceneDialog(QWidget *parent, Scene scene, const Run &onScreen, const Theme &theme);

    const Scene &scene() const { return m_scene; }
    /// The run of the preview. It has no solution until the preview appears.
    const Run &run() const { return m_run; }

private:
    void refresh();

    Ui::SceneDialog m_ui{};
    Scene m_scene;
    Run m_run;
    const Theme &m_theme;
    BackgroundJob<Run> m_solving;
};

} // namespace stonestep
