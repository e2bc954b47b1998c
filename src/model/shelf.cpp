#include "model/shelf.h"

namespace stonestep {
namespace {

constexpr qsizetype kMostActivities = 32;

bool isSameActivity(const View &one, const View &other)
{
    return one.mode == other.mode && one.setup.hasSameRow(other.setup) &&
           (one.mode == Mode::Play ? one.players == other.players : one.exercise == other.exercise);
}

} // namespace

Activity Shelf::find(const View &view) const
{
    const auto found = std::ranges::find_if(
        m_activities, [&](const Activity &each) { return isSameActivity(each.view, view); });
    return found == m_activities.end() ? Activity{view} : *found;
}

void Shelf::put(const Activity &activity)
{
    m_activities.removeIf([&](const Activity &each) { return isSameActivity(each.view, activity.view); });
    m_activities = QList{activity} + m_activities.mid(0, kMostActivities - 1);
}

} // namespace stonestep
