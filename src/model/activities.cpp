#include "model/activities.h"

#include "model/activity_json.h"
#include "model/names.h"
#include "model/source_json.h"

namespace stonestep {
namespace {

QString activityPieceOf(const View &view)
{
    QStringList subject{fingerprintOf(view.setup.problem->source)};
    for (const Value value : view.setup.row)
        subject << QString::number(value);
    if (view.mode == Mode::Play) {
        subject << idOf(view.players.side) << idOf(view.players.opponent);
    } else {
        for (const QuestionKind kind : view.exercise.kinds)
            subject << idOf(kind);
        subject << say("seed=%1", view.exercise.seed);
    }
    return pieceOf(idOf(view.mode), subject.join(u' '));
}

} // namespace

bool Activity::isBegun() const
{
    return !game.empty() || !exercise.scores.isEmpty() || !exercise.isFirstTry || exercise.hintStage > 0;
}

bool isSameActivity(const View &one, const View &other)
{
    return one.mode == other.mode && activityPieceOf(one) == activityPieceOf(other);
}

Activities::Activities(Store &store) : m_store(store)
{
    for (const Mode mode : {Mode::Play, Mode::Practice})
        m_store.keepNewest(idOf(mode), kMostOfAKind);
}

Activity Activities::find(const View &view)
{
    const Version held = m_store.get(activityPieceOf(view));
    const auto latest = m_latest.constFind(held.piece);
    if (latest != m_latest.constEnd() && m_store.holds(latest->version))
        return latest->activity;
    try {
        return activityFromJson(held.content, view);
    } catch (const InputError &) {
        m_store.outbox().setAside(held.name());
        return {view};
    }
}

void Activities::put(const Activity &activity)
{
    const QString piece = activityPieceOf(activity.view);
    m_store.put(piece, toJson(activity));
    m_latest[piece] = {m_store.get(piece), activity};
}

void Activities::putBeside(const Activity &activity)
{
    m_store.putBeside(activityPieceOf(activity.view), toJson(activity));
}

QList<Activities::Kept> Activities::begun(Mode mode)
{
    QList<Kept> found;
    for (const Version &version : m_store.versions(idOf(mode))) {
        try {
            if (const Activity activity = activityFromJson(version.content); activity.isBegun())
                found << Kept{version, activity};
        } catch (const InputError &) {
            m_store.outbox().setAside(version.name());
        }
    }
    return found;
}

} // namespace stonestep
