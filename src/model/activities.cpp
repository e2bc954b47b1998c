#include "model/activities.h"

#include "model/scene_json.h"
#include "model/source_json.h"
#include "view/names.h"

namespace stonestep {
namespace {

/// Empty for a mode whose activities are not kept.
QString activityPieceOf(const View &view)
{
    const std::optional<Keeping> &keeping = rulesOf(view.mode).keeping;
    if (!keeping)
        return {};
    QStringList subject{fingerprintOf(view.setup.problem->source)};
    for (const Value value : view.setup.row)
        subject << QString::number(value);
    return pieceOf(idOf(view.mode), (subject + keeping->settingsOf(view)).join(u' '));
}

QJsonObject withScene(QJsonObject progress, const View &view)
{
    progress["scene"] = toJson(Scene{.view = view});
    return progress;
}

} // namespace

bool isSameActivity(const View &one, const View &other)
{
    return one.mode == other.mode && activityPieceOf(one) == activityPieceOf(other);
}

Activities::Activities(Store &store) : m_store(store)
{
    for (const Name<Mode> &mode : namesOf(Mode{})) {
        if (rulesOf(mode.value).keeping)
            m_store.keepNewest(mode.id, kMostOfAKind);
    }
}

std::unique_ptr<Activity> Activities::resume(const Run &run, const View &view)
{
    const ModeRules &rules = rulesOf(view.mode);
    const Version held = rules.keeping ? m_store.get(activityPieceOf(view)) : Version();
    try {
        return rules.begin(run, view, held.content);
    } catch (const InputError &) {
        m_store.outbox().setAside(held.name());
        return rules.begin(run, view, {});
    }
}

void Activities::put(const View &view, const QJsonObject &progress)
{
    if (rulesOf(view.mode).keeping)
        m_store.put(activityPieceOf(view), withScene(progress, view));
}

void Activities::prepareScene(const View &view)
{
    const std::optional<Keeping> &keeping = rulesOf(view.mode).keeping;
    if (!keeping || !keeping->restartsInLessons)
        return;
    const QString piece = activityPieceOf(view);
    if (keeping->standingOf(m_store.get(piece).content))
        m_store.putBeside(piece, withScene({}, view));
}

void Activities::takeIn(const QJsonObject &stored)
{
    const View view = sceneFromJson(stored["scene"]).view;
    const std::optional<Keeping> &keeping = rulesOf(view.mode).keeping;
    if (!keeping)
        throw InputError(Tr::tr("This is neither a game nor an exercise."));
    keeping->standingOf(stored); // Throws if it is damaged.
    m_store.putBeside(activityPieceOf(view), withScene(stored, view));
}

QList<Activities::Kept> Activities::begun(Mode mode)
{
    const std::optional<Keeping> &keeping = rulesOf(mode).keeping;
    if (!keeping)
        return {};
    QList<Kept> found;
    for (const Version &version : m_store.versions(idOf(mode))) {
        try {
            if (const std::optional<QString> standing = keeping->standingOf(version.content))
                found << Kept{version, sceneFromJson(version.content["scene"]).view, *standing};
        } catch (const InputError &) {
            m_store.outbox().setAside(version.name());
        }
    }
    return found;
}

} // namespace stonestep
