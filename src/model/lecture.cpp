#include "model/lecture.h"

#include "io/error.h"
#include "io/text.h"

namespace stonestep {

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
    m_session.edits() = {};
    restore({lesson, lesson, path});
    if (!lesson.isEmpty())
        showScene(0);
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
    edit(scenes, -1);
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
    // Another scene may be on screen by the time of an undo, so none is claimed to be.
    m_session.edits().record(
        {[this, before = m_document.scenes] { set(before, -1); }, [this, scenes] { set(scenes, -1); }});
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

void Lecture::showScene(int index)
{
    const Scene shown = m_document.scenes[index];
    m_session.start(shown.view, shown.from);
    set(m_document.scenes, index);
}

void Lecture::leaveScene()
{
    set(m_document.scenes, -1);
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
