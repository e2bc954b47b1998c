#include "widgets/window/problem_list.h"

#include "model/source_json.h"
#include "problems/catalogue.h"
#include "widgets/dialogs/prompts.h"
#include "widgets/parts/controls.h"

namespace stonestep {

ProblemList::ProblemList(const Ui::MainWindow &ui, Session &session, const Notifier &notifier)
    : m_ui(ui), m_session(session), m_notifier(notifier)
{
    for (const QString &id : problemIds())
        m_builtIn << Entry{{.id = id}, problemName(id)};
    connect(ui.problemBox, &QComboBox::activated, this, &ProblemList::choose);
    notifier.on(ui.forgetProblem, [this] { forget(); });
    connect(&session.ownProblems(), &OwnProblems::changed, this, &ProblemList::refresh);
    follow(session, &Session::rowChanged, this, [this] { refresh(); });
}

void ProblemList::choose(int index)
{
    m_notifier.attempt([this, source = m_listed[index].source] {
        if (source != m_session.view().setup.problem->source)
            m_session.setProblem(problemFrom(source, Slips::Tolerated));
    });
    refresh();
}

void ProblemList::forget()
{
    const SharedProblem problem = m_session.view().setup.problem;
    ask(m_ui.central,
        say(Tr::tr("Remove “%1” from the list of problems? No file is deleted."), problem->name),
        {{Tr::tr("&Remove"),
          [this, problem] {
              if (m_notifier.attempt([&] { m_session.setProblem({}); }))
                  m_session.ownProblems().forget(problem->source);
          },
          QMessageBox::DestructiveRole}});
}

void ProblemList::refresh()
{
    const Problem &shown = *m_session.view().setup.problem;
    const OwnProblems &own = m_session.ownProblems();
    m_listed = m_builtIn;
    for (const OwnProblems::Kept &kept : own.all())
        m_listed << Entry{kept.source, kept.name};
    const auto placeOf = [this](const ProblemSource &source) {
        const auto fingerprint = [](const Entry &each) { return fingerprintOf(each.source); };
        return std::ranges::find(m_listed, fingerprintOf(source), fingerprint) - m_listed.begin();
    };
    // A visitor gives way to a newer one of its name, so that each try in Write does not add an entry.
    m_visitors.removeIf([&](const Entry &each) { return each.name == shown.name; });
    if (placeOf(shown.source) == m_listed.size())
        m_visitors << Entry{shown.source, shown.name};
    m_listed += m_visitors;

    QComboBox &box = *m_ui.problemBox;
    box.clear();
    QHash<QString, int> namesakes;
    for (const Entry &entry : std::as_const(m_listed)) {
        const QString name = box.fontMetrics().elidedText(entry.name, Qt::ElideRight, 240);
        const int count = ++namesakes[name];
        box.addItem(count == 1 ? name : say("%1 (%2)", name, count));
    }
    box.setCurrentIndex(static_cast<int>(placeOf(shown.source)));
    m_ui.forgetProblem->setVisible(own.find(shown.source).has_value());
}

} // namespace stonestep
