#pragma once

#include "lessons/workspace.h"
#include "widgets/window/lesson_files.h"
#include "widgets/window/presenter.h"
#include "widgets/window/row_controls.h"
#include "widgets/window/scene_controls.h"
#include "widgets/window/step_controls.h"

namespace stonestep {

/// Puts the parts of the window together, takes files that are opened or dropped, and keeps the workspace.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// Comes back as it was left, from the workspace in `stateFolder`.
    explicit MainWindow(const QString &stateFolder);
    ~MainWindow() override;

    Session &session() { return m_context.session; }
    Lecture &lecture() { return m_context.lecture; }
    const Ui::MainWindow &ui() const { return m_context.ui; }

    /// A lesson or a row, by its ending. A failure is shown beside the row.
    void openFile(const QString &path);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void connectCommands();
    void connectAutosave();
    Workspace workspace() const;
    void restore(Workspace workspace);
    /// Says what came back from earlier windows, and offers the unsaved work of the others.
    void offerOrphans();
    void recover(const Orphan &orphan);

    WindowContext m_context{*this};
    RowControls m_rowControls{m_context};
    StepControls m_stepControls{m_context};
    SceneControls m_sceneControls{m_context};
    LessonFiles m_lessonFiles{m_context};
    Presenter m_presenter{m_context};
    WorkspaceStore m_store;
    QTimer m_autosave;
};

} // namespace stonestep
