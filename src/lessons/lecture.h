#pragma once

#include "lessons/lesson_document.h"
#include "model/session.h"

namespace stonestep {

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
    /// The scene, with only those of its words that are true of what is on screen. Empty if there is none.
    Scene sceneAsShown() const;

    /// Replaces the document without changing what is on screen.
    void restore(LessonDocument document);
    /// Replaces the document and shows its first scene. Earlier edits can no longer be undone. Its games
    /// start afresh, and its exercises go on.
    void open(const Lesson &lesson, const QString &path);
    /// Opens a document with its unsaved changes, at its current scene.
    void resume(const LessonDocument &document);
    /// See LessonDocument::caughtUp(). Returns whether the scenes were read again.
    bool catchUp();
    /// Throws Error.
    void save(const QString &path);

    /// What is on screen, as a scene that runs from this step to the end.
    Scene currentView() const;
    /// Inserts the scene after the current one. Throws InputError if the lesson is full.
    void add(const Scene &scene);
    void replace(int index, const Scene &scene);
    /// Gives the current scene the view that is on screen, and this stretch of it. Does nothing while the
    /// table is being solved.
    void retake(const Position &from, const Position &to);
    void remove(int index);
    void move(int index, int to);
    /// Whether a scene has a problem with one of these fingerprints.
    bool uses(const QStringList &fingerprints) const;
    /// Gives all such scenes this problem, as one edit. Returns a sentence on what it did.
    QString updateProblem(const QStringList &fingerprints, const SharedProblem &problem);

    void showScene(int index);
    /// Stays on the row and the step, frees them from the scene's stretch, and brings the usual look back.
    void leaveScene();

    /// The clicker's two keys: a step within the scene's stretch, or on to the neighbouring scene.
    void forward();
    void back();
    bool canGoForward() const;
    bool canGoBack() const;

signals:
    void changed();
    /// Another lesson has been opened, and is on screen.
    void opened();

private:
    // The exact changes that edits are made of. Each keeps the current scene current, if it stays.
    void insertScene(int index, const Scene &scene);
    void removeScene(int index);
    void putScene(int index, const Scene &scene);
    void moveScene(int index, int to);
    void putScenes(const Lesson &scenes);

    /// Its panes and its text, and whether it hides the indices or spells the sums out.
    void showLookOf(const Scene &scene);
    /// Shows the scene's lines while they are about what is on screen, and otherwise hides them.
    void fitLines();
    void setCurrent(int current);
    /// Makes a scene current and puts it on screen. If `isEdit`, a row of the user's own can be had back with
    /// Undo.
    void show(int current, bool isEdit);
    /// Whether the steps are yet to arrive, so that the clicker must not skip them for another scene.
    bool isWaitingForSteps() const;
    bool hasStepAhead() const;
    bool hasStepBehind() const;

    Session &m_session;
    LessonDocument m_document;
};

} // namespace stonestep
