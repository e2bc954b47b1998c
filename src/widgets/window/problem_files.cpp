#include "widgets/window/problem_files.h"

#include "model/source_json.h"
#include "problems/catalogue.h"
#include "widgets/parts/controls.h"

#include <QFileInfo>

namespace stonestep {

ProblemFiles::ProblemFiles(QWidget &window, const Ui::MainWindow &ui, Session &session, Lecture &lecture,
                           const Appearance &appearance, const Notifier &notifier, QString &folder)
    : m_window(window), m_ui(ui), m_session(session), m_lecture(lecture), m_appearance(appearance),
      m_notifier(notifier), m_folder(folder)
{
    notifier.on(ui.newProblem, [this] { edit(ProblemDraft::startingFrom(problemTemplate())); });
    notifier.on(ui.editCopy,
                [this] { edit(ProblemDraft::startingFrom(textOfCopy(*m_session.view().setup.problem))); });
    notifier.on(ui.editProblem, [this] { edit(draftOnScreen()); });
    follow(session, &Session::rowChanged, this, [this] {
        const ProblemSource &source = m_session.view().setup.problem->source;
        m_ui.editProblem->setVisible(!source.file.isEmpty() && source.recurrence.isEmpty());
    });
    connect(&lecture, &Lecture::opened, this, [this] {
        for (const OwnProblems::Kept &kept : m_session.ownProblems().all())
            offerUpdate(kept.earlier, kept);
    });
}

/// From its file if that is still there, and otherwise from the copy that is on screen.
ProblemDraft ProblemFiles::draftOnScreen() const
{
    const ProblemSource &source = m_session.view().setup.problem->source;
    const QString path = m_session.ownProblems().find(source).value_or(OwnProblems::Kept()).path;
    ProblemDraft draft = QFileInfo::exists(path)
                             ? ProblemDraft::open(path)
                             : ProblemDraft::startingFrom(QString(source.file).replace("\r\n", "\n"));
    draft.shown = source.file;
    return draft;
}

ProblemEditor &ProblemFiles::editor()
{
    if (!m_editor) {
        m_editor = std::make_unique<ProblemEditor>(&m_window, m_appearance, m_folder);
        connect(m_editor.get(), &ProblemEditor::draftChanged, this, &ProblemFiles::draftChanged);
        connect(m_editor.get(), &ProblemEditor::problemChosen, this,
                [this](const SharedProblem &problem, const QString &path, const QString &editedFrom) {
                    m_notifier.attempt([&] { show(problem, path, editedFrom); });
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

void ProblemFiles::show(const SharedProblem &problem, const QString &path, const QString &editedFrom)
{
    const int scene = m_lecture.document().current;
    if (problem != m_session.view().setup.problem)
        m_session.setProblem(problem);
    const auto former =
        editedFrom.isEmpty() ? std::nullopt : std::optional(ProblemSource{.file = editedFrom});
    const QStringList replaced = m_session.ownProblems().keep(*problem, path, former);
    for (const QString &fingerprint : replaced)
        m_session.attempts().carryOver(fingerprint, *problem);

    if (m_lecture.uses(replaced)) {
        const QString report = m_lecture.updateProblem(replaced, problem);
        if (scene >= 0 && m_lecture.document().scenes[scene].view.setup.problem == problem)
            m_lecture.showScene(scene);
        m_ui.noticeBar->tell(report, Tone::Plain);
    } else if (former && fingerprintOf(*former) != fingerprintOf(problem->source)) {
        offerUpdate({fingerprintOf(*former)}, {problem->source, problem->name});
    }
}

void ProblemFiles::offerUpdate(const QStringList &fingerprints, const OwnProblems::Kept &newer)
{
    if (!m_lecture.uses(fingerprints))
        return;
    const auto update = [this, fingerprints, source = newer.source] {
        m_notifier.attempt([&] {
            m_ui.noticeBar->tell(m_lecture.updateProblem(fingerprints, problemFrom(source, Slips::Tolerated)),
                                 Tone::Plain);
        });
    };
    m_ui.noticeBar->offer(say(Tr::tr("This lesson has “%1” as it was before you edited it."), newer.name),
                          {{Tr::tr("Update the Scenes"), update}});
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
