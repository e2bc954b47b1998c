#include "model/workspace.h"

#include "io/error.h"
#include "io/files.h"
#include "io/text.h"

#include <QDir>
#include <QJsonDocument>

namespace stonestep {

WorkspaceStore::WorkspaceStore(const QString &folder)
{
    QDir().mkpath(folder);
    for (int slot = 1;; ++slot) {
        m_path = QDir(folder).filePath(say("workspace-%1.json", slot));
        m_lock.emplace(m_path + ".lock");
        m_lock->setStaleLockTime(0); // Stale only when its process has gone.
        if (m_lock->tryLock() || m_lock->error() != QLockFile::LockFailedError)
            return;
    }
}

Workspace WorkspaceStore::load() const
{
    Workspace workspace;
    if (!QFile::exists(m_path))
        return workspace;
    const auto attempt = [this](const auto &read) {
        try {
            read();
        } catch (const InputError &) {
            QFile::remove(m_path + ".damaged");
            QFile::copy(m_path, m_path + ".damaged");
        }
    };
    QJsonObject json;
    attempt([&] { json = QJsonDocument::fromJson(readFile(m_path, 3 * kLessonMegabytes)).object(); });
    attempt([&] { workspace.onScreen = sceneFromJson(json.value("onScreen")); });
    attempt([&] { workspace.lesson.scenes = lessonFromJson(json.value("lesson").toObject()); });
    attempt([&] { workspace.lesson.saved = lessonFromJson(json.value("lessonAsSaved").toObject()); });
    if (!workspace.lesson.scenes.isEmpty())
        workspace.lesson.path = json.value("lessonPath").toString();
    workspace.lesson.current = std::clamp(json.value("scene").toInt(-1), -1, static_cast<int>(workspace.lesson.scenes.size()) - 1);
    workspace.window = json.value("window").toObject();
    return workspace;
}

void WorkspaceStore::save(const Workspace &workspace) const
{
    const QJsonObject json{{"onScreen", toJson(workspace.onScreen)},
                           {"lesson", toJson(workspace.lesson.scenes)},
                           {"lessonAsSaved", toJson(workspace.lesson.saved)},
                           {"lessonPath", workspace.lesson.path},
                           {"scene", workspace.lesson.current},
                           {"window", workspace.window}};
    writeFile(m_path, QJsonDocument(json).toJson());
}

} // namespace stonestep
