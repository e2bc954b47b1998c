#pragma once

#include "model/session.h"
#include "ui_main_window.h"
#include "widgets/dialogs/problem_editor.h"
#include "widgets/window/notifier.h"

namespace stonestep {

/// Opening problem files, and the commands that lead to the editor.
class ProblemFiles : public QObject
{
    Q_OBJECT

public:
    /// `folder` is where the user last opened or saved a file, and is updated.
    ProblemFiles(QWidget &window, const Ui::MainWindow &ui, Session &session, const Appearance &appearance,
                 const Notifier &notifier, QString &folder);

    /// Puts the problem on screen, or opens it in the editor if it has a fault. Throws InputError if the file
    /// cannot be read.
    void open(const QString &path);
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
    void show(const SharedProblem &problem, const QString &path);
    /// The file that holds the problem on screen; empty if none is known.
    QString pathOnScreen() const;

    QWidget &m_window;
    const Ui::MainWindow &m_ui;
    Session &m_session;
    const Appearance &m_appearance;
    const Notifier &m_notifier;
    QString &m_folder;
    std::unique_ptr<ProblemEditor> m_editor; ///< Made when first needed.
    QMap<QString, QString> m_pathsByText;
};

} // namespace stonestep
