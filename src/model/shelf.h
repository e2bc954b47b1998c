#pragma once

#include "model/view.h"

namespace stonestep {

/// How far a game or an exercise has come.
struct Activity {
    View view; ///< Its mode, row and settings say which game or exercise this is.
    Playing::Progress game{};
    Practice::Progress exercise{};
};

/// The latest games and exercises, newest first, so that leaving one and coming back loses no progress.
class Shelf
{
public:
    Shelf() = default;
    explicit Shelf(QList<Activity> activities) : m_activities(std::move(activities)) {}

    const QList<Activity> &activities() const { return m_activities; }
    /// The one under way for this view, or a new one.
    Activity find(const View &view) const;
    void put(const Activity &activity);

private:
    QList<Activity> m_activities;
};

} // namespace stonestep
