#include "widgets/window/problem_files.h"

#include "problems/catalogue.h"
#include "widgets/parts/controls.h"

#include <QFileInfo>

namespace stonestep {

ProblemFiles::ProblemFiles(QWidget &window, const Ui::MainWindow &ui, Session &session,
                           const Appearance &appearance, const Notifier &notifier, QString &folder)
    : m_window(window), m_ui(ui), m_session(session), m_appearance(appearance), m_notifier(notifier),
      m_folder(folder)
{
    notifier.on(ui.newProblem, [this] { edit(ProblemDraft::startingFrom(problemTemplate())); });
    notifier.on(ui.editCopy,
                [this] { edit(ProblemDraft::startingFrom(textOfCopy(*m_session.view().setup.problem))); });
    notifier.on(ui.editProblem, [this] { edit(ProblemDraft::open(pathOnScreen())); });
    follow(session, &Session::rowChanged, this,
           [this] { m_ui.editProblem->setVisible(!pathOnScreen().isEmpty()); });
}

QString ProblemFiles::pathOnScreen() const
{
    const ProblemSource &source = m_session.view().setup.problem->source;
    return source.recurrence.isEmpty() ? m_pathsByText.value(source.file) : QString();
}

ProblemEditor &ProblemFiles::editor()
{
    if (!m_editor) {
        m_editor = std::make_unique<ProblemEditor>(&m_window, m_appearance, m_folder);
        connect(m_editor.get(), &ProblemEditor::draftChanged, this, &ProblemFiles::draftChanged);
        connect(m_editor.get(), &ProblemEditor::problemChosen, this,
                [this](const SharedProblem &problem, const QString &path) {
                    m_notifier.attempt([&] { show(problem, path); });
                });
    }
    return *m_editor;
}

void ProblemFiles::open(const QString &path)
{
    const ProblemDraft file = ProblemDraft::open(path);
    const QString fault = failureOf([&] { show(readProblemFile(path), file.path); });
    if (fault.isEmpty())
        return;
    m_ui.noticeBar->offer(fault, {{Tr::tr("Open It in the Editor"), [this, file] { edit(file); }}});
}

void ProblemFiles::show(const SharedProblem &problem, const QString &path)
{
    if (problem != m_session.view().setup.problem)
        m_session.setProblem(problem);
    if (!path.isEmpty())
        m_pathsByText[problem->source.file] = path;
    m_ui.editProblem->setVisible(!pathOnScreen().isEmpty());
}

void ProblemFiles::edit(const ProblemDraft &draft, const std::function<void()> &then)
{
    editor().letGo([=, this] {
        editor().edit(draft);
        then();
    });
}

void ProblemFiles::letGo(const std::function<void()> &then)
{
    if (!m_editor) {
        then();
        return;
    }
    m_editor->letGo([this, then] {
        m_editor->edit({});
        m_editor->reject();
        then();
    });
}

} // namespace stonestep
