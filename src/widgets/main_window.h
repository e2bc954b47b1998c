#pragma once

#include "platform/page.h"
#include "widgets/dialogs/key_list.h"
#include "widgets/parts/key_translator.h"
#include "widgets/window/presenter.h"
#include "widgets/window/problem_list.h"
#include "widgets/window/resume_menu.h"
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

    Session &session() { return m_session; }
    Lecture &lecture() { return m_lecture; }
    const Ui::MainWindow &ui() const { return m_ui; }

    /// Opens a lesson, a problem, a recurrence or a row. A failure is shown beside the row.
    void openFile(const QString &path);
    /// On the first start, offers a game and the lesson.
    void welcome();

protected:
    /// Opens what the system asks the application to: a file, or a link.
    bool eventFilter(QObject *watched, QEvent *event) override;
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    /// Makes the widgets, which the controllers among the members need.
    Ui::MainWindow makeWidgets();
    void connectCommands();
    QList<KeyGroup> keyGroups() const;
    void fitToPage(platform::WebPage &page);
    void connectAutosave();
    Workspace workspace() const;
    void restore(Workspace workspace);
    /// Takes up the work of the user's other windows, and saves this one's for them.
    void exchangeWork();

    KeyTranslator m_keyTranslator;
    Appearance m_appearance;
    Session m_session;
    Lecture m_lecture{m_session};
    Presentation m_presentation;
    QString m_folder; ///< Where the user last opened or saved a file.
    Ui::MainWindow m_ui = makeWidgets();
    Notifier m_notifier{*m_ui.noticeBar, *m_ui.menuBar};
    ProblemList m_problemList{m_ui, m_session, m_notifier};
    ProblemFiles m_problemFiles{*this, m_ui, m_session, m_lecture, m_appearance, m_notifier, m_folder};
    RowControls m_rowControls{m_ui, m_session, m_lecture, m_problemFiles, m_notifier};
    StepControls m_stepControls{m_ui, m_session, m_lecture, m_presentation, m_notifier};
    SceneControls m_sceneControls{m_ui, m_session, m_lecture, m_appearance, m_presentation, m_notifier};
    LessonFiles m_lessonFiles{*this, m_ui, m_lecture, m_notifier, m_folder};
    Presenter m_presenter{*this, m_ui, m_session, m_lecture, m_presentation};
    Workspaces m_workspaces{m_session.store()};
    ResumeMenu m_resumeMenu{m_ui,          m_session,      m_lecture,      m_workspaces,
                            m_lessonFiles, m_problemFiles, m_presentation, m_notifier};
    QTimer m_autosave;
};

} // namespace stonestep
