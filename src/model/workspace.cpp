#include "model/workspace.h"

#include "io/error.h"
#include "io/files.h"
#include "io/text.h"

#include <QDir>
#include <QJsonDocument>

namespace stonestep {

WorkspaceStore::WorkspaceStore(const QString &folder)
{
    m_writer.setMaxThreadCount(1);
    m_writer.setExpiryTimeout(-1);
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
    // With no changes to bring back, the file counts: it may have been edited since.
    if (!workspace.lesson.path.isEmpty() && !workspace.lesson.isModified())
        failureOf([&] {
            workspace.lesson.scenes = workspace.lesson.saved = readLessonFile(workspace.lesson.path);
        });
    workspace.lesson.current =
        std::clamp(json.value("scene").toInt(-1), -1, static_cast<int>(workspace.lesson.scenes.size()) - 1);
    workspace.window = json.value("window").toObject();
    return workspace;
}

void WorkspaceStore::save(Workspace workspace)
{
    m_writer.clear(); // What is still waiting is out of date.
    m_writer.start([this, workspace = std::move(workspace)] {
        const QJsonObject json{{"onScreen", toJson(workspace.onScreen)},
                               {"lesson", toJson(workspace.lesson.scenes)},
                               {"lessonAsSaved", toJson(workspace.lesson.saved)},
                               {"lessonPath", workspace.lesson.path},
                               {"scene", workspace.lesson.current},
                               {"window", workspace.window}};
        if (const QString reason = failureOf([&] { writeFile(m_path, QJsonDocument(json).toJson()); });
            !reason.isEmpty())
            emit failed(reason);
    });
}

} // namespace stonestep
