#include "lessons/lecture.h"

#include "base/error.h"
#include "base/text.h"
#include "lessons/problem_update.h"
#include "model/edit.h"
#include "modes/learn/text_scene.h"
#include "steps/resizing.h"

namespace stonestep {
namespace {

/// A scene's words may name its numbers, its counts of calls, or what the user is to do.
bool wordsFit(const Scene &scene, const View &view)
{
    const Setup &own = scene.view.setup;
    return own.hasSameRow(view.setup) && own.method == view.setup.method &&
           own.plan().order == view.setup.plan().order && scene.view.mode == view.mode &&
           (view.mode != Mode::Play || scene.view.players == view.players);
}

} // namespace

Lecture::Lecture(Session &session) : m_session(session)
{
    // A scene's stretch of steps may fit another row, but not another problem.
    connect(&session, &Session::rowChanged, this, [this] {
        if (scene() && scene()->view.setup.problem != m_session.view().setup.problem)
            leaveScene();
    });
    connect(&session, &Session::viewChanged, this, &Lecture::fitLines);
}

const Scene *Lecture::scene() const
{
    return m_document.current < 0 ? nullptr : &m_document.scenes[m_document.current];
}

Scene Lecture::sceneAsShown() const
{
    Scene shown = scene() ? *scene() : Scene();
    const View &view = m_session.view();
    if (wordsFit(shown, view) || (shown.note.isEmpty() && shown.view.lines.isEmpty()))
        return shown;
    shown.note = shown.view.setup.hasSameRow(view.setup)
                     ? Tr::tr("This scene's text is hidden, because you have changed the view.")
                     : Tr::tr("This scene's text is hidden, because it is about another row.");
    shown.view.lines.clear();
    return shown;
}

void Lecture::fitLines()
{
    if (!scene())
        return;
    const QStringList lines = sceneAsShown().view.lines;
    if (lines != m_session.view().lines)
        m_session.change([&](View &view) { view.lines = lines; });
}

void Lecture::restore(LessonDocument document)
{
    m_document = std::move(document);
    fitLines();
    setCurrent(m_document.current);
}

void Lecture::open(const Lesson &lesson, const QString &path)
{
    for (const Scene &each : lesson)
        m_session.activities().prepareScene(each.view);
    resume({lesson, lesson, path, lesson.isEmpty() ? -1 : 0});
    emit opened();
}

void Lecture::resume(const LessonDocument &document)
{
    leaveScene();
    m_session.edits().clear();
    m_document = document;
    show(document.current, true);
}

bool Lecture::catchUp()
{
    const LessonDocument before = std::exchange(m_document, m_document.caughtUp());
    const bool isReadAgain = m_document.scenes != before.scenes;
    if (isReadAgain)
        m_session.edits().clear(); // The edits refer to scenes that may be gone.
    if (isReadAgain && scene() && *scene() != before.scenes[before.current])
        show(m_document.current, true);
    else if (m_document != before)
        setCurrent(m_document.current);
    return isReadAgain;
}

void Lecture::save(const QString &path)
{
    writeLessonFile(path, m_document.scenes);
    m_document.saved = m_document.scenes;
    m_document.path = path;
    emit changed();
}

Scene Lecture::currentView() const
{
    Scene onScreen{.view = m_session.view(), .from = m_session.steps().position()};
    if (const auto &timeline = m_session.steps().timeline())
        onScreen.to = timeline->at(timeline->all().last);
    return onScreen;
}

void Lecture::add(const Scene &scene)
{
    const int count = static_cast<int>(m_document.scenes.size());
    if (count >= kMostScenes)
        throw InputError(say(Tr::tr("A lesson holds at most %1 scenes."), kMostScenes));
    const int index = m_document.current < 0 ? count : m_document.current + 1;
    m_session.edits().push(
        new Edit([=, this] { insertScene(index, scene); }, [=, this] { removeScene(index); }));
    setCurrent(index);
    showLookOf(scene);
}

void Lecture::replace(int index, const Scene &scene)
{
    const Scene before = m_document.scenes[index];
    if (scene != before)
        m_session.edits().push(
            new Edit([=, this] { putScene(index, scene); }, [=, this] { putScene(index, before); }));
}

void Lecture::retake(const Position &from, const Position &to)
{
    if (!m_session.board())
        return;
    // The row may have changed, so the positions are found afresh in its run.
    const Timeline &timeline = *m_session.run().timeline;
    const auto suited = [&, oldSize = scene()->view.setup.instance().size()](const Position &position) {
        const bool isScenesOwn = position == scene()->from || position == scene()->to;
        return isScenesOwn ? resized(position, oldSize, timeline.solution().size()) : position;
    };
    const Stretch stretch = timeline.between(suited(from), suited(to));
    View view = m_session.view();
    view.lines = scene()->view.lines; // They may be hidden.
    replace(m_document.current,
            {scene()->title, scene()->note, view, timeline.at(stretch.first), timeline.at(stretch.last)});
}

void Lecture::remove(int index)
{
    const Scene removed = m_document.scenes[index];
    const Scene onScreen = currentView();
    const auto redo = [=, this] {
        removeScene(index);
        show(std::min(index, static_cast<int>(m_document.scenes.size()) - 1), false);
    };
    const auto undo = [=, this] {
        insertScene(index, removed);
        m_document.current = index;
        m_session.start(onScreen.view, onScreen.from, false);
        setCurrent(index);
    };
    m_session.edits().push(new Edit(redo, undo));
}

void Lecture::move(int index, int to)
{
    m_session.edits().push(
        new Edit([=, this] { moveScene(index, to); }, [=, this] { moveScene(to, index); }));
}

bool Lecture::uses(const QStringList &fingerprints) const
{
    return std::ranges::any_of(m_document.scenes,
                               [&](const Scene &each) { return hasProblem(each, fingerprints); });
}

QString Lecture::updateProblem(const QStringList &fingerprints, const SharedProblem &problem)
{
    const Lesson before = m_document.scenes;
    const ProblemUpdate update = updated(before, fingerprints, problem);
    if (update.scenes != before)
        m_session.edits().push(
            new Edit([=, this] { putScenes(update.scenes); }, [=, this] { putScenes(before); }));
    return update.report;
}

void Lecture::putScenes(const Lesson &scenes)
{
    const Lesson before = std::exchange(m_document.scenes, scenes);
    if (scene() && *scene() != before[m_document.current])
        show(m_document.current, false);
    else
        setCurrent(m_document.current);
}

void Lecture::insertScene(int index, const Scene &scene)
{
    m_document.scenes.insert(index, scene);
    setCurrent(m_document.current + (m_document.current >= index ? 1 : 0));
}

void Lecture::removeScene(int index)
{
    m_document.scenes.removeAt(index);
    setCurrent(m_document.current == index ? -1 : m_document.current - (m_document.current > index ? 1 : 0));
}

void Lecture::putScene(int index, const Scene &scene)
{
    const Scene before = std::exchange(m_document.scenes[index], scene);
    if (index == m_document.current && scene.view != before.view)
        showLookOf(scene);
    setCurrent(m_document.current);
}

void Lecture::moveScene(int index, int to)
{
    m_document.scenes.move(index, to);
    const int current = m_document.current;
    const int withoutIt = current - (current > index ? 1 : 0);
    setCurrent(current == index ? to : withoutIt + (withoutIt >= to ? 1 : 0));
}

void Lecture::showLookOf(const Scene &scene)
{
    m_session.change([&](View &view) {
        view.panes = scene.view.panes;
        view.lines = scene.view.lines;
        view.hidesIndices = scene.view.hidesIndices;
        view.setup.spellsSums = scene.view.setup.spellsSums;
    });
}

void Lecture::setCurrent(int current)
{
    m_document.current = current;
    if (scene())
        m_session.steps().setBounds(scene()->from, scene()->to, scene()->view.setup.instance().size());
    else
        m_session.steps().clearBounds();
    emit changed();
}

void Lecture::show(int current, bool isEdit)
{
    if (current >= 0) {
        const bool isOwnRow = std::ranges::none_of(m_document.scenes, [&](const Scene &each) {
            return each.view.setup.hasSameRow(m_session.view().setup);
        });
        const Scene shown = m_document.scenes[current];
        m_document.current = current; // Set first, or a change of problem would leave the scene.
        // Only solving shows whether a scene's own recurrence works on its row.
        const QString failure =
            failureOf([&] { m_session.start(shown.view, shown.from, isOwnRow && isEdit); });
        if (!failure.isEmpty())
            emit m_session.notice(say(Tr::tr("Scene %1: %2"), current + 1, failure));
    }
    setCurrent(current);
}

void Lecture::showScene(int index)
{
    show(index, true);
}

void Lecture::leaveScene()
{
    if (!scene())
        return;
    setCurrent(-1);
    showLookOf({});
}

bool Lecture::isWaitingForSteps() const
{
    return m_session.view().hasSteps() && !m_session.board();
}

bool Lecture::hasStepAhead() const
{
    if (m_session.view().isText())
        return m_session.shownLines() < m_session.view().lines.size();
    return m_session.view().hasSteps() && m_session.steps().number() < m_session.steps().bounds().last;
}

bool Lecture::hasStepBehind() const
{
    if (m_session.view().isText())
        return m_session.shownLines() > linesAtFirst(m_session.view());
    return m_session.view().hasSteps() && m_session.steps().number() > m_session.steps().bounds().first;
}

bool Lecture::canGoForward() const
{
    if (isWaitingForSteps())
        return false;
    return hasStepAhead() || (scene() && m_document.current + 1 < m_document.scenes.size());
}

bool Lecture::canGoBack() const
{
    return !isWaitingForSteps() && (hasStepBehind() || m_document.current > 0);
}

void Lecture::forward()
{
    m_session.steps().setPlaying(false);
    if (hasStepAhead() && m_session.view().isText())
        m_session.showLines(m_session.shownLines() + 1);
    else if (hasStepAhead())
        m_session.steps().forward();
    else if (canGoForward())
        showScene(m_document.current + 1);
}

void Lecture::back()
{
    m_session.steps().setPlaying(false);
    if (hasStepBehind() && m_session.view().isText()) {
        m_session.showLines(m_session.shownLines() - 1);
    } else if (hasStepBehind()) {
        m_session.steps().back();
    } else if (canGoBack()) {
        showScene(m_document.current - 1);
        if (m_session.view().isText())
            m_session.showLines(Scene::kMostLines);
        else if (m_session.board())
            m_session.steps().seek(m_session.steps().bounds().last);
        else
            m_session.steps().goTo(scene()->to);
    }
}

} // namespace stonestep
