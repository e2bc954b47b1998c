#include "widgets/dialogs/problem_editor.h"

#include "boards/step_board.h"
#include "figures/arrangement.h"
#include "figures/overview_figure.h"
#include "lessons/lesson.h"
#include "problems/catalogue.h"
#include "problems/problem_file.h"
#include "widgets/parts/controls.h"
#include "widgets/parts/on_screen.h"

#include <QFileInfo>

namespace stonestep {
namespace {

Setup setupIn(const QString &text)
{
    const SharedProblem problem = problemFrom({.file = text.isEmpty() ? "\n" : text});
    problem->refuseSlips();
    examplesOf(problem); // So that a fault in one of them shows now.
    return {problem};
}

} // namespace

ProblemEditor::ProblemEditor(QWidget *parent, const Appearance &appearance, QString &folder)
    : QDialog(parent), m_appearance(appearance), m_saver(*this, folder, document())
{
    m_ui.setupUi(this);
    for (const auto &[button, action] : {std::pair{m_ui.saveButton, m_ui.save},
                                         {m_ui.saveAsButton, m_ui.saveAs},
                                         {m_ui.useButton, m_ui.use},
                                         {m_ui.closeButton, m_ui.leave}})
        attach(button, action);
    connect(m_ui.save, &QAction::triggered, this, [this] { m_saver.save(); });
    connect(m_ui.saveAs, &QAction::triggered, this, [this] { m_saver.saveAs(); });
    connect(m_ui.use, &QAction::triggered, this, &ProblemEditor::choose);
    connect(m_ui.leave, &QAction::triggered, this, &ProblemEditor::reject);
    connect(m_ui.editor, &CodeEditor::textChanged, this, [this] {
        m_draft.text = m_ui.editor->text();
        showState();
        tryText();
    });
    follow(appearance, &Appearance::changed, this, [this] {
        m_ui.editor->setLook({&m_appearance.theme(), 0.14 * m_appearance.textPercent()});
        update();
    });
}

FileSaver::Document ProblemEditor::document()
{
    return {.ending = kProblemEnding.toString(),
            .filter = say(Tr::tr("Problems (*.%1)"), kProblemEnding.toString()),
            .question = Tr::tr("The problem has changes that are not saved. Save them?"),
            .name = [this] { return m_result.problem ? (*m_result.problem)->id() : Tr::tr("problem"); },
            .state =
                [this] {
                    return FileSaver::State{m_draft.path, m_draft.isModified(), m_draft.hasChangedOnDisk()};
                },
            .write = [this](const QString &path) { return write(path); }};
}

void ProblemEditor::edit(const ProblemDraft &draft)
{
    m_draft = draft;
    m_ui.overview->setPainting({}, {});
    m_ui.editor->setPlainText(draft.text);
    show();
    keepOnScreen(*this);
    raise();
    activateWindow();
    m_ui.editor->setFocus();
}

void ProblemEditor::reject()
{
    letGo([this] {
        m_trying.cancel();
        m_draft = {};
        emit draftChanged();
        QDialog::reject();
    });
}

bool ProblemEditor::write(const QString &path)
{
    if (const QString failure = failureOf([&] { m_draft.save(path); }); !failure.isEmpty()) {
        showMessage(failure, true);
        return false;
    }
    showState();
    if (m_ui.use->isEnabled())
        choose();
    return true;
}

void ProblemEditor::tryText()
{
    m_trying.startInSlices(DraftResult::of([text = m_draft.text] { return setupIn(text); }),
                           {[this](DraftResult result) { showDraftResult(std::move(result)); },
                            [this](const QString &failure) { showDraftResult({.error = failure}); }});
}

void ProblemEditor::showDraftResult(DraftResult result)
{
    m_result = std::move(result);
    m_ui.editor->markError(m_result.place);
    m_ui.use->setEnabled(m_result.error.isEmpty());
    // The last table that worked stays in view, faintly, while the text is between two good states.
    m_ui.overview->setEnabled(m_result.error.isEmpty());
    if (!m_result.error.isEmpty()) {
        showMessage(m_result.error, true);
        return;
    }
    showMessage(Tr::tr("No errors."), false);
    const Board board = boardAt(m_result.run, m_result.run.timeline->answerStep());
    const auto paint = [this, board](const Canvas &canvas, const QRectF &area) {
        const double text = 0.15 * m_appearance.textPercent();
        const Style style{&m_appearance.theme(), text, 0.8 * text};
        paintCard(canvas, style, area);
        canvas.withOpacity(m_ui.overview->isEnabled() ? 1 : 0.3,
                           [&] { OverviewFigure(board, style, inset(area, text), true).paint(canvas); });
    };
    m_ui.overview->setPainting(paint, board.explanation.plainText());
}

void ProblemEditor::showMessage(const QString &text, bool isError)
{
    m_ui.message->setForegroundRole(isError ? QPalette::BrightText : QPalette::PlaceholderText);
    m_ui.message->setText(text);
}

void ProblemEditor::showState()
{
    const QString name = m_draft.path.isEmpty() ? Tr::tr("New problem")
                                                : QFileInfo(m_draft.path).fileName().replace("[*]", "[*][*]");
    setWindowTitle(say(Tr::tr("%1[*] – Problem Editor"), name));
    setWindowModified(m_draft.isModified());
    emit draftChanged();
}

void ProblemEditor::choose()
{
    // The last result may be a key behind the text.
    unlessRefused([&] {
        const SharedProblem problem = setupIn(m_draft.text).problem;
        const QString editedFrom = std::exchange(m_draft.shown, m_draft.text);
        emit draftChanged();
        emit problemChosen(problem, m_draft.isModified() ? QString() : m_draft.path, editedFrom);
    });
}

} // namespace stonestep
