#pragma once

#include "lessons/workspace.h"
#include "widgets/parts/presentation.h"
#include "widgets/window/lesson_files.h"
#include "widgets/window/problem_files.h"

namespace stonestep {

/// File → Resume, the way back to all work that is kept, and the notices that point to it.
class ResumeMenu : public QObject
{
    Q_OBJECT

public:
    ResumeMenu(const Ui::MainWindow &ui, Session &session, Lecture &lecture, Workspaces &workspaces,
               LessonFiles &lessonFiles, ProblemFiles &problemFiles, const Presentation &presentation,
               const Notifier &notifier);

    /// Says what came back from earlier windows, and offers the unsaved work of the others.
    void tellWhatIsBack();

signals:
    /// This window now has the orphan's work open.
    void tookIn(const stonestep::Orphan &orphan);

private:
    void list();
    void addEntry(const QString &label, const Version &version, const std::function<void()> &resume);
    /// Without those that hold only what this window has open.
    QList<Orphan> orphans();
    /// Asks first about any unsaved work that it would replace.
    void recover(const Orphan &orphan);
    /// Both throw InputError.
    void show(View view);
    void write(const SharedProblem &problem);
    void offerWayBack();

    const Ui::MainWindow &m_ui;
    Session &m_session;
    Lecture &m_lecture;
    Workspaces &m_workspaces;
    LessonFiles &m_lessonFiles;
    ProblemFiles &m_problemFiles;
    const Presentation &m_presentation;
    const Notifier &m_notifier;
    std::optional<View> m_exercise; ///< The view on screen, if it is of an exercise that is under way.
};

} // namespace stonestep
