#pragma once

#include "model/lecture.h"

#include <QLockFile>

namespace stonestep {

/// What a window brings back when it starts.
struct Workspace {
    Scene onScreen{};
    LessonDocument lesson{};
    QJsonObject window{}; ///< Layout and preferences, which only the widgets understand.
};

/// Keeps a workspace in a folder of the program's own, never in the user's lesson file.
/// Windows that are open together each lock a file to themselves.
class WorkspaceStore
{
public:
    explicit WorkspaceStore(const QString &folder);

    /// Each part that is missing or damaged comes back as its default; a damaged file is also kept aside.
    Workspace load() const;
    /// Throws Error.
    void save(const Workspace &workspace) const;

private:
    QString m_path;
    std::optional<QLockFile> m_lock;
};

} // namespace stonestep
