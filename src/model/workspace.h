#pragma once

#include "model/lecture.h"

#include <QLockFile>
#include <QThreadPool>

namespace stonestep {

/// What a window brings back when it starts.
struct Workspace {
    Scene onScreen{};
    LessonDocument lesson{};
    QJsonObject window{}; ///< Layout and preferences, which only the widgets understand.
};

/// Keeps a workspace in a folder of the program's own, never in the user's lesson file.
/// Windows that are open together each lock a file to themselves.
class WorkspaceStore : public QObject
{
    Q_OBJECT

public:
    explicit WorkspaceStore(const QString &folder);

    /// Each part that is missing or damaged comes back as its default; a damaged file is also kept aside.
    Workspace load() const;
    /// Writes on another thread, so that a slow disk delays no key. The destructor waits for it.
    void save(Workspace workspace);

signals:
    void failed(const QString &reason);

private:
    QString m_path;
    std::optional<QLockFile> m_lock;
    QThreadPool m_writer;
};

} // namespace stonestep
