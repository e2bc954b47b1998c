#pragma once

#include "keeping/store.h"
#include "lessons/lesson_document.h"
#include "lessons/problem_draft.h"

namespace stonestep {

/// What a window has open, and brings back when it starts.
struct Workspace {
    Scene onScreen{};
    LessonDocument lesson{};
    QJsonObject window{}; ///< Layout and preferences, which only the widgets understand.
    ProblemDraft draft{};
};

/// The unsaved work of a window that is no longer there.
struct Orphan {
    Version version;
    LessonDocument lesson;
    ProblemDraft draft;
};

/// Each window's workspace is a version of this one piece of work.
constexpr const char *kWorkspacePiece = "window";

/// Keeps workspaces in the store, never in the user's lesson file.
class Workspaces
{
public:
    explicit Workspaces(Store &store) : m_store(store) {}

    /// Takes back this window's own workspace, or else takes over the newest that no window is known to have
    /// open. Each part that is missing or damaged comes back as its default.
    Workspace load();
    /// Whether load() found that no window had left anything.
    bool isNew() const { return m_isNew; }
    void save(const Workspace &workspace);

    /// Also drops old workspaces that hold nothing unsaved.
    QList<Orphan> orphans();
    /// For an orphan whose work this window has taken in. It goes only once `workspace` is safely written.
    void adopt(const Orphan &orphan, const Workspace &workspace);

private:
    /// A workspace is saved at every step, and its lesson seldom differs from the last time.
    struct EncodedLesson {
        const QJsonObject &of(const Lesson &newer);

        Lesson lesson;
        QJsonObject json = toJson(lesson);
    };

    Workspace read(const Version &version);

    Store &m_store;
    bool m_isNew = false;
    EncodedLesson m_scenes;
    EncodedLesson m_savedScenes;
};

} // namespace stonestep
