#include "lessons/workspace.h"

#include "base/error.h"
#include "base/text.h"
#include "io/files.h"
#include "lessons/activity_json.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace stonestep {
namespace {

/// False only if another window may be using the workspace. In a folder that cannot be written, none can.
bool take(QLockFile &lock)
{
    lock.setStaleLockTime(0); // Stale only when its process has gone.
    if (lock.tryLock() || lock.error() != QLockFile::LockFailedError)
        return true;
    // A crash or a full disk can leave a lock that names nobody.
    return !lock.getLockInfo(nullptr, nullptr, nullptr) && lock.removeStaleLockFile() && lock.tryLock();
}

/// With a home folder on the network, the lock may be another computer's, whose fate cannot be known here.
bool isOpenOnThisComputer(const QString &path)
{
    QLockFile lock(path + ".lock");
    QString host;
    // On Windows, a lock has the computer's short name in capitals.
    const QString name = QSysInfo::machineHostName();
    return !take(lock) && lock.getLockInfo(nullptr, &host, nullptr) &&
           (host == name || host == qEnvironmentVariable("COMPUTERNAME", name));
}

void write(const QString &path, const Workspace &workspace)
{
    QJsonArray activities;
    for (const Activity &activity : workspace.shelf.activities())
        activities << toJson(activity);
    QJsonObject attempts;
    for (const auto &[id, attempt] : workspace.attempts.asKeyValueRange())
        attempts[id] = QJsonObject{{"text", attempt.text}, {"hint", attempt.hint}};
    writeFile(path, QJsonDocument({{"onScreen", toJson(workspace.onScreen)},
                                   {"lesson", toJson(workspace.lesson.scenes)},
                                   {"lessonAsSaved", toJson(workspace.lesson.saved)},
                                   {"lessonPath", workspace.lesson.path},
                                   {"scene", workspace.lesson.current},
                                   {"activities", activities},
                                   {"attempts", attempts},
                                   {"problemDraft", workspace.draft.toJson()},
                                   {"window", workspace.window}})
                        .toJson());
}

/// Returns whether every part could be read.
bool readParts(const QString &path, Workspace &workspace)
{
    bool isWhole = true;
    const auto attempt = [&](const std::function<void()> &read) { isWhole &= failureOf(read).isEmpty(); };
    QJsonObject json;
    LessonDocument &lesson = workspace.lesson;
    QList<Activity> activities;
    attempt([&] { json = QJsonDocument::fromJson(readFile(path, 3 * kLessonMegabytes)).object(); });
    attempt([&] { workspace.onScreen = sceneFromJson(json.value("onScreen")); });
    attempt([&] {
        lesson.scenes = lessonFromJson(json.value("lesson").toObject());
        lesson.path = json.value("lessonPath").toString();
        lesson.current =
            std::clamp(json.value("scene").toInt(-1), -1, static_cast<int>(lesson.scenes.size()) - 1);
        lesson.saved = lessonFromJson(json.value("lessonAsSaved").toObject());
    });
    for (const auto &activity : json.value("activities").toArray())
        attempt([&] { activities << activityFromJson(activity); });
    workspace.shelf = Shelf(activities);
    const QJsonObject attempts = json.value("attempts").toObject();
    for (const QString &id : attempts.keys())
        workspace.attempts[id] = {attempts[id]["text"].toString(), attempts[id]["hint"].toInt()};
    workspace.draft = ProblemDraft::fromJson(json.value("problemDraft"));
    workspace.window = json.value("window").toObject();
    return isWhole;
}

} // namespace

WorkspaceStore::WorkspaceStore(const QString &folder)
{
    QDir().mkpath(folder);
    for (int slot = 1; !m_lock || !take(*m_lock); ++slot) {
        m_path = QDir(folder).filePath(say("workspace-%1.json", slot));
        m_lock.emplace(m_path + ".lock");
    }
}

Workspace WorkspaceStore::read(const QString &path)
{
    Workspace workspace;
    if (QFile::exists(path) && !readParts(path, workspace)) {
        QString aside = path + ".damaged";
        for (int count = 2; QFile::exists(aside); ++count)
            aside = say("%1.damaged-%2", path, count);
        if (QFile::rename(path, aside)) {
            m_setAside << aside;
            failureOf([&] { write(path, workspace); }); // What could be read is kept in its place.
        }
    }
    workspace.lesson = workspace.lesson.caughtUp();
    if (workspace.lesson.scenes.isEmpty() && !workspace.lesson.isModified())
        workspace.lesson = {};
    return workspace;
}

QList<Orphan> WorkspaceStore::orphans()
{
    QList<Orphan> found;
    for (const QFileInfo &file : QFileInfo(m_path).dir().entryInfoList({"workspace-*.json"}, QDir::Files)) {
        if (file == QFileInfo(m_path) || isOpenOnThisComputer(file.filePath()))
            continue;
        if (const Workspace left = read(file.filePath()); left.lesson.isModified() || left.draft.isModified())
            found << Orphan{file.filePath(), left.lesson, left.draft};
    }
    return found;
}

void WorkspaceStore::save(Workspace workspace)
{
    m_writer.clear(); // What is still waiting is out of date.
    m_writer.start([this, workspace = std::move(workspace)] {
        if (const QString reason = failureOf([&] { write(m_path, workspace); }); !reason.isEmpty())
            emit failed(reason);
    });
}

void WorkspaceStore::adopt(const Orphan &orphan, const Workspace &workspace)
{
    m_writer.waitForDone();
    write(m_path, workspace);
    // Since it was offered, another window may have opened that workspace and worked on in it.
    if (isOpenOnThisComputer(orphan.workspacePath))
        return;
    if (const Workspace left = read(orphan.workspacePath);
        left.lesson == orphan.lesson && left.draft == orphan.draft)
        QFile::remove(orphan.workspacePath);
}

} // namespace stonestep
