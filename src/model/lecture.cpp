#include "model/lecture.h"

#include "io/error.h"
#include "io/text.h"

namespace stonestep {

Lecture::Lecture(Session &session) : m_session(session)
{
    // A scene's words may fit another row, but not another problem.
    connect(
        &session, &Session::changed, this,
        [this] {
            if (scene() && scene()->view.setup.problem != m_session.view().setup.problem)
                leaveScene();
        },
        Qt::QueuedConnection);
}

const Scene *Lecture::scene() const
{
    return m_document.current < 0 ? nullptr : &m_document.scenes[m_document.current];
}

void Lecture::restore(LessonDocument document)
{
    m_document = std::move(document);
    set(m_document.scenes, m_document.current);
}

void Lecture::open(const Lesson &lesson, const QString &path)
{
    leaveScene();
    m_session.forgetHistory();
    m_document = {lesson, lesson, path};
    show(lesson, lesson.isEmpty() ? -1 : 0, true);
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
    const Timeline &timeline = *m_session.run().timeline;
    return {.view = m_session.view(),
            .from = m_session.steps().position(),
            .to = timeline.at(timeline.all().last)};
}

void Lecture::add(const Scene &scene)
{
    Lesson scenes = m_document.scenes;
    if (scenes.size() >= kMostScenes)
        throw InputError(say(Tr::tr("A lesson holds at most %1 scenes."), kMostScenes));
    const int index = m_document.current < 0 ? static_cast<int>(scenes.size()) : m_document.current + 1;
    scenes.insert(index, scene);
    edit(scenes, index);
}

void Lecture::replace(int index, const Scene &scene)
{
    Lesson scenes = m_document.scenes;
    scenes[index] = scene;
    edit(scenes, m_document.current);
}

void Lecture::retake(const Position &from, const Position &to)
{
    // The row may have changed, so the positions are found afresh in its run.
    const Timeline &timeline = *m_session.run().timeline;
    const Stretch stretch = timeline.between(from, to);
    replace(m_document.current, {scene()->title, scene()->note, m_session.view(), timeline.at(stretch.first),
                                 timeline.at(stretch.last)});
}

void Lecture::remove(int index)
{
    Lesson scenes = m_document.scenes;
    scenes.removeAt(index);
    const int neighbour = std::min(index, static_cast<int>(scenes.size()) - 1);
    const bool isOwnRow = !m_document.scenes[index].view.setup.hasSameRow(m_session.view().setup);
    edit(scenes, neighbour);
    show(scenes, neighbour, isOwnRow);
}

void Lecture::move(int index, int to)
{
    Lesson scenes = m_document.scenes;
    scenes.move(index, to);
    edit(scenes, index == m_document.current ? to : -1);
}

void Lecture::edit(const Lesson &scenes, int current)
{
    if (scenes == m_document.scenes)
        return;
    m_session.edits().record({[this, before = m_document] { show(before.scenes, before.current); },
                              [this, scenes, current] { show(scenes, current); }});
    set(scenes, current);
}

void Lecture::set(const Lesson &scenes, int current)
{
    m_document.scenes = scenes;
    m_document.current = current;
    if (scene())
        m_session.steps().setBounds(scene()->from, scene()->to);
    else
        m_session.steps().clearBounds();
    emit changed();
}

void Lecture::show(const Lesson &scenes, int current, bool isEdit)
{
    if (current >= 0) {
        // Only a row of the user's own needs a way back.
        const bool isOwnRow = std::ranges::none_of(scenes + m_document.scenes, [&](const Scene &each) {
            return each.view.setup.hasSameRow(m_session.view().setup);
        });
        m_session.start(scenes[current].view, scenes[current].from, isOwnRow && isEdit);
    }
    set(scenes, current);
}

void Lecture::showScene(int index)
{
    show(m_document.scenes, index, true);
}

void Lecture::leaveScene()
{
    if (!scene())
        return;
    set(m_document.scenes, -1);
    m_session.change([](View &view) { view.panes = View().panes; });
}

bool Lecture::hasStepAhead() const
{
    return m_session.view().mode == Mode::Learn &&
           m_session.steps().number() < m_session.steps().bounds().last;
}

bool Lecture::hasStepBehind() const
{
    return m_session.view().mode == Mode::Learn &&
           m_session.steps().number() > m_session.steps().bounds().first;
}

bool Lecture::canGoForward() const
{
    return hasStepAhead() || (scene() && m_document.current + 1 < m_document.scenes.size());
}

bool Lecture::canGoBack() const
{
    return hasStepBehind() || m_document.current > 0;
}

void Lecture::forward()
{
    m_session.steps().setPlaying(false);
    if (hasStepAhead())
        m_session.steps().forward();
    else if (canGoForward())
        showScene(m_document.current + 1);
}

void Lecture::back()
{
    m_session.steps().setPlaying(false);
    if (hasStepBehind()) {
        m_session.steps().back();
    } else if (canGoBack()) {
        showScene(m_document.current - 1);
        m_session.steps().seek(m_session.steps().bounds().last);
    }
}

} // namespace stonestep
