#include "widgets/window/resume_menu.h"

#include "widgets/parts/controls.h"

#include <QDateTime>
#include <QFileInfo>

namespace stonestep {
namespace {

/// A user's text on one short line.
QString shortened(const QString &text)
{
    constexpr qsizetype kLongest = 28;
    const QString line = text.simplified();
    return line.size() <= kLongest ? line : line.left(kLongest - 1) + u'…';
}

/// The hour if it was made today, and otherwise the day.
QString whenMade(const Version &version)
{
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(version.time);
    return QLocale().toString(time, time.date() == QDate::currentDate() ? u"H:mm" : u"d MMM");
}

QString titleOf(const Orphan &orphan)
{
    const QString path = orphan.lesson.isModified() ? orphan.lesson.path : orphan.draft.path;
    if (!path.isEmpty())
        return shortened(QFileInfo(path).fileName());
    return orphan.lesson.isModified() ? shortened(orphan.lesson.scenes.value(0).title)
                                      : Tr::tr("New problem");
}

QString titleOf(const Activities::Kept &kept)
{
    const Setup &setup = kept.view.setup;
    const QString title = say(Tr::tr("%1: %2 on %3"), labelOf(kept.view.mode), shortened(setup.problem->name),
                              shortened(setup.problem->textOf(setup.row)));
    return kept.standing.isEmpty() ? title : say("%1 (%2)", title, kept.standing);
}

} // namespace

ResumeMenu::ResumeMenu(const Ui::MainWindow &ui, Session &session, Lecture &lecture, Workspaces &workspaces,
                       LessonFiles &lessonFiles, ProblemFiles &problemFiles, const Presentation &presentation,
                       const Notifier &notifier)
    : m_ui(ui), m_session(session), m_lecture(lecture), m_workspaces(workspaces), m_lessonFiles(lessonFiles),
      m_problemFiles(problemFiles), m_presentation(presentation), m_notifier(notifier)
{
    connect(ui.resumeMenu, &QMenu::aboutToShow, this, &ResumeMenu::list);
    connect(&session, &Session::boardChanged, this, &ResumeMenu::offerWayBack);
}

void ResumeMenu::list()
{
    QMenu &menu = *m_ui.resumeMenu;
    menu.clear();
    for (const Orphan &orphan : orphans())
        addEntry(say(Tr::tr("Not saved: %1"), titleOf(orphan)), orphan.version,
                 [this, orphan] { recover(orphan); });
    menu.addSeparator();
    for (const Attempts::Kept &kept : m_session.attempts().newest())
        addEntry(say(Tr::tr("%1: %2"), labelOf(Mode::Write), shortened(kept.problemName())), kept.version,
                 [this, kept] { write(kept.problem()); });
    for (const Name<Mode> &mode : namesOf(Mode{})) {
        menu.addSeparator();
        for (const Activities::Kept &kept : m_session.activities().begun(mode.value)) {
            addEntry(titleOf(kept), kept.version, [this, kept] {
                m_session.store().take(kept.version);
                show(kept.view);
            });
        }
    }
    if (std::ranges::all_of(menu.actions(), &QAction::isSeparator))
        menu.addAction(Tr::tr("Your exercises, games and recurrences will be listed here"))
            ->setEnabled(false);
}

void ResumeMenu::addEntry(const QString &label, const Version &version, const std::function<void()> &resume)
{
    m_notifier.on(m_ui.resumeMenu->addAction(plainMenuText(label) + u'\t' + whenMade(version)), resume);
}

void ResumeMenu::show(View view)
{
    view.lines.clear();
    m_lecture.leaveScene();
    m_session.start(view, {});
}

void ResumeMenu::write(const SharedProblem &problem)
{
    m_lecture.leaveScene();
    if (problem != withOwnRecurrence(m_session.view().setup.problem))
        m_session.setProblem(problem);
    m_session.change([](View &view) { view.mode = Mode::Write; });
}

void ResumeMenu::offerWayBack()
{
    const View &view = m_session.view();
    const bool isUnderWay = m_session.activity() && m_session.activity()->isWorthGoingBackTo();
    const std::optional<View> left =
        std::exchange(m_exercise, isUnderWay ? std::optional(view) : std::nullopt);
    if (!left || isSameActivity(*left, view) || m_presentation.isOn() || !m_ui.noticeBar->text().isEmpty())
        return;
    View inThatMode = view;
    inThatMode.mode = left->mode;
    if (inThatMode == *left) // The way back is the mode's own button.
        return;
    m_ui.noticeBar->offer(
        Tr::tr("The exercise that you were doing is kept, under File → Resume."),
        {{Tr::tr("Go Back to It"), [this, left = *left] { m_notifier.attempt([&] { show(left); }); }}});
}

QList<Orphan> ResumeMenu::orphans()
{
    QList<Orphan> found = m_workspaces.orphans();
    found.removeIf([this](const Orphan &orphan) {
        return (!orphan.lesson.isModified() || orphan.lesson.scenes == m_lecture.document().scenes) &&
               (!orphan.draft.isModified() || orphan.draft.text == m_problemFiles.draft().text);
    });
    return found;
}

void ResumeMenu::tellWhatIsBack()
{
    constexpr qsizetype kMostOffers = 3;
    QList<Offer> offers;
    for (const Orphan &orphan : orphans().mid(0, kMostOffers))
        offers << Offer{say(Tr::tr("Open “%1”"), titleOf(orphan)), [this, orphan] { recover(orphan); }};

    QStringList news;
    if (m_problemFiles.draft().isModified())
        news << Tr::tr("Your problem is back in its editor, with the changes that you had not saved.");
    if (m_lecture.document().isModified())
        news << Tr::tr("Your lesson is back, with the changes that you had not saved.");
    for (const QString &place : m_session.store().outbox().takeSetAside())
        news << say(Tr::tr("Some of what an earlier window kept was damaged. It has been set aside as %1."),
                    place);
    if (!offers.isEmpty())
        news << Tr::tr(
            "Another window left unsaved work behind. It stays under File → Resume until you open it.");
    m_ui.noticeBar->offer(news.join(u' '), offers);
}

void ResumeMenu::recover(const Orphan &orphan)
{
    const auto finish = [this, orphan] {
        emit tookIn(orphan);
        tellWhatIsBack();
    };
    const auto takeDraft = [this, orphan, finish] {
        if (orphan.draft.isModified())
            m_problemFiles.edit(orphan.draft, finish);
        else
            finish();
    };
    if (!orphan.lesson.isModified()) {
        takeDraft();
        return;
    }
    m_lessonFiles.letGo([this, orphan, takeDraft] {
        m_lecture.resume(orphan.lesson);
        m_ui.showLesson->setChecked(true);
        takeDraft();
    });
}

} // namespace stonestep
