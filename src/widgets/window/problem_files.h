#pragma once

#include "lessons/lecture.h"
#include "ui_main_window.h"
#include "widgets/dialogs/problem_editor.h"
#include "widgets/window/notifier.h"

namespace stonestep {

/// Opening problem files, the commands that lead to the editor, and carrying an edit to the lesson's scenes.
class ProblemFiles : public QObject
{
    Q_OBJECT

public:
    /// `folder` is where the user last opened or saved a file, and is updated.
    ProblemFiles(QWidget &window, const Ui::MainWindow &ui, Session &session, Lecture &lecture,
                 const Appearance &appearance, const Notifier &notifier, QString &folder);

    /// Puts the problem on screen, or opens it in the editor if it has a fault. Throws InputError if the file
    /// cannot be read.
    void open(const QString &path);
    /// Puts a problem of the user's own on screen and in their list, with its file if it has one, and with
    /// the text of the problem file that it was edited from. Throws InputError, and then changes nothing.
    void show(const SharedProblem &problem, const QString &path, const QString &editedFrom = {});
    /// Empty unless the editor is open.
    ProblemDraft draft() const { return m_editor ? m_editor->draft() : ProblemDraft(); }
    /// Opens the editor once the user has let go of what it holds, and then calls `then`.
    void edit(const ProblemDraft &draft, const std::function<void()> &then = [] {});
    /// Calls `then` once the draft is saved, or the user has chosen to lose its changes.
    void letGo(const std::function<void()> &then);

signals:
    void draftChanged();

private:
    ProblemEditor &editor();
    ProblemDraft draftOnScreen() const;
    /// For scenes with these fingerprints.
    void offerUpdate(const QStringList &fingerprints, const OwnProblems::Kept &newer);

    QWidget &m_window;
    const Ui::MainWindow &m_ui;
    Session &m_session;
    Lecture &m_lecture;
    const Appearance &m_appearance;
    const Notifier &m_notifier;
    QString &m_folder;
    std::unique_ptr<ProblemEditor> m_editor; ///< Made when first needed.
};

} // namespace stonestep
