#pragma once

#include "lessons/lesson_document.h"
#include "lessons/problem_draft.h"
#include "model/shelf.h"
#include "platform/threads.h"

#include <QFile>
#include <QLockFile>

namespace stonestep {

/// What a window brings back when it starts.
struct Workspace {
    Scene onScreen{};
    LessonDocument lesson{};
    Shelf shelf{};
    QJsonObject window{}; ///< Layout and preferences, which only the widgets understand.
    ProblemDraft draft{};
    Attempts attempts{};
};

/// The unsaved work of a window that is no longer there.
struct Orphan {
    QString workspacePath;
    LessonDocument lesson;
    ProblemDraft draft{};
};

/// Keeps a workspace in a folder of the program's own, never in the user's lesson file.
/// Windows that are open together each lock a file to themselves.
class WorkspaceStore : public QObject
{
    Q_OBJECT

public:
    explicit WorkspaceStore(const QString &folder);

    /// Each part that is missing or damaged comes back as its default.
    Workspace load() { return read(m_path); }
    /// Whether no window has left anything here yet.
    bool isNew() const { return !QFile::exists(m_path); }
    /// From every workspace that no window on this computer has open.
    QList<Orphan> orphans();
    /// Where the damaged files that these two came across were put, since the last call.
    QStringList takeSetAside() { return std::exchange(m_setAside, {}); }

    /// Writes on another thread, so that a slow disk delays no key. The destructor waits for it.
    void save(Workspace workspace);
    /// Saves a workspace that has taken an orphan in, and only then removes the orphan's file. Throws Error.
    void adopt(const Orphan &orphan, const Workspace &workspace);

signals:
    void failed(const QString &reason);

private:
    Workspace read(const QString &path);

    QString m_path;
    std::optional<QLockFile> m_lock;
    QStringList m_setAside;
    platform::Workers m_writer{platform::Workers::Count::One};
};

} // namespace stonestep
