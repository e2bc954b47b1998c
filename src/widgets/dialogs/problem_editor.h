#pragma once

#include "lessons/problem_draft.h"
#include "model/background_job.h"
#include "model/draft_result.h"
#include "ui_problem_editor.h"
#include "widgets/parts/appearance.h"
#include "widgets/window/file_saver.h"

#include <QDialog>

namespace stonestep {

/// A window for a problem file, with its errors marked in place and its table beside it.
class ProblemEditor final : public QDialog
{
    Q_OBJECT

public:
    /// `folder` is where the user last opened or saved a file, and is updated.
    ProblemEditor(QWidget *parent, const Appearance &appearance, QString &folder);

    const Ui::ProblemEditor &ui() const { return m_ui; }
    /// Empty while the editor is closed.
    const ProblemDraft &draft() const { return m_draft; }
    /// Shows it in place of the draft before it, which the caller has let go.
    void edit(const ProblemDraft &draft);
    /// Calls `then` once the draft is saved, or the user has chosen to lose its changes.
    void letGo(const std::function<void()> &then) { m_saver.letGo(then); }

    void reject() override;

signals:
    void draftChanged();
    /// The user wants it on screen. `path` is its file, if it has one that holds just this.
    /// `editedFrom` is ProblemDraft::shown as it was.
    void problemChosen(const stonestep::SharedProblem &problem, const QString &path,
                       const QString &editedFrom);

private:
    FileSaver::Document document();
    bool write(const QString &path);
    void tryText();
    void showDraftResult(DraftResult result);
    void showState();
    void showMessage(const QString &text, bool isError);
    void choose();

    Ui::ProblemEditor m_ui{};
    const Appearance &m_appearance;
    ProblemDraft m_draft;
    DraftResult m_result;
    FileSaver m_saver;
    BackgroundJob<DraftResult> m_trying;
};

} // namespace stonestep
