#pragma once

#include "model/lesson.h"
#include "model/session.h"

namespace stonestep {

/// A lesson as the user has it open.
struct LessonDocument {
    Lesson scenes{};
    Lesson saved{};   ///< As it was opened or last saved.
    QString path{};   ///< Empty if it has no file.
    int current = -1; ///< The scene on screen, or -1.

    bool isModified() const { return scenes != saved; }
};

/// The open lesson: editing it, with undo, and giving it through a session.
class Lecture : public QObject
{
    Q_OBJECT

public:
    explicit Lecture(Session &session);

    const LessonDocument &document() const { return m_document; }
    const Scene *scene() const;
    /// Whether there is a scene, and the user has changed the view since it was shown.
    bool hasStrayed() const { return scene() && scene()->view != m_session.view(); }

    /// Replaces the document without changing what is on screen.
    void restore(LessonDocument document);
    /// Replaces the document and shows its first scene. Earlier edits can no longer be undone.
    void open(const Lesson &lesson, const QString &path);
    /// Throws Error.
    void save(const QString &path);

    /// What is on screen, as a scene that runs from this step to the end.
    Scene currentView() const;
    /// After the current scene. Throws InputError if the lesson is full.
    void add(const Scene &scene);
    void replace(int index, const Scene &scene);
    /// Gives the current scene the view that is on screen, and this stretch of it.
    void retake(const Position &from, const Position &to);
    void remove(int index);
    void move(int index, int to);

    void showScene(int index);
    /// Stays on the row and the step, frees them from the scene's stretch, and brings the usual panes back.
    void leaveScene();

    /// The clicker's two keys: a step within the scene's stretch, or on to the neighbouring scene.
    void forward();
    void back();
    bool canGoForward() const;
    bool canGoBack() const;

signals:
    void changed();

private:
    void edit(const Lesson &scenes, int current);
    void set(const Lesson &scenes, int current);
    /// Also puts that scene on screen.
    void show(const Lesson &scenes, int current, bool isEdit = false);
    bool hasStepAhead() const;
    bool hasStepBehind() const;

    Session &m_session;
    LessonDocument m_document;
};

} // namespace stonestep
