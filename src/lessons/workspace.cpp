#include "lessons/workspace.h"

namespace stonestep {

const QJsonObject &Workspaces::EncodedLesson::of(const Lesson &newer)
{
    if (std::exchange(lesson, newer) != newer)
        json = toJson(lesson);
    return json;
}

Workspace Workspaces::read(const Version &version)
{
    const QJsonObject &json = version.content;
    const auto readPart = [&](const std::function<void()> &part) {
        if (!isAccepted(part))
            m_store.outbox().setAside(version.name());
    };
    Workspace workspace{.window = json["window"].toObject(),
                        .draft = ProblemDraft::fromJson(json["problemDraft"])};
    LessonDocument &lesson = workspace.lesson;
    readPart([&] { workspace.onScreen = sceneFromJson(json["onScreen"]); });
    readPart([&] {
        lesson.scenes = lessonFromJson(json["lesson"].toObject());
        lesson.path = json["lessonPath"].toString();
        lesson.current = std::clamp(json["scene"].toInt(-1), -1, static_cast<int>(lesson.scenes.size()) - 1);
        lesson.saved = lessonFromJson(json["lessonAsSaved"].toObject());
    });
    lesson = lesson.caughtUp();
    if (lesson.scenes.isEmpty() && !lesson.isModified())
        lesson = {};
    return workspace;
}

Workspace Workspaces::load()
{
    QList<Version> all = m_store.versions(kWorkspacePiece);
    m_isNew = all.isEmpty();
    all.removeIf([this](const Version &each) { return m_store.isInUse(each); });
    if (all.isEmpty())
        return {};
    const auto own = std::ranges::find_if(all, [this](const Version &each) { return m_store.isOwn(each); });
    const Version &chosen = own != all.end() ? *own : all.first();
    Workspace workspace = read(chosen);
    m_store.take(chosen);
    return workspace;
}

void Workspaces::save(const Workspace &workspace)
{
    m_store.put(kWorkspacePiece, {{"onScreen", toJson(workspace.onScreen)},
                                  {"lesson", m_scenes.of(workspace.lesson.scenes)},
                                  {"lessonAsSaved", m_savedScenes.of(workspace.lesson.saved)},
                                  {"lessonPath", workspace.lesson.path},
                                  {"scene", workspace.lesson.current},
                                  {"problemDraft", workspace.draft.toJson()},
                                  {"window", workspace.window}});
    m_store.outbox().flush();
}

QList<Orphan> Workspaces::orphans()
{
    constexpr int kMostWithoutUnsavedWork = 8;
    QList<Orphan> found;
    int others = 0;
    for (const Version &version : m_store.versions(kWorkspacePiece)) {
        if (m_store.holds(version) || m_store.isInUse(version))
            continue;
        if (const Workspace left = read(version); left.lesson.isModified() || left.draft.isModified())
            found << Orphan{version, left.lesson, left.draft};
        else if (++others > kMostWithoutUnsavedWork)
            m_store.discard(version);
    }
    return found;
}

void Workspaces::adopt(const Orphan &orphan, const Workspace &workspace)
{
    save(workspace);
    m_store.outbox().removeAfterWrites(orphan.version.name());
}

} // namespace stonestep
