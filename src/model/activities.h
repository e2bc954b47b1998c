#pragma once

#include "keeping/store.h"
#include "model/view.h"

namespace stonestep {

/// How far a game or an exercise has come.
struct Activity {
    View view; ///< Its mode, row and settings say which game or exercise this is.
    Playing::Progress game{};
    Practice::Progress exercise{};

    /// Whether the user has done anything in it.
    bool isBegun() const;
};

bool isSameActivity(const View &one, const View &other);

/// The games and exercises that are kept, so that leaving one and coming back loses no progress.
class Activities
{
public:
    struct Kept {
        Version version;
        Activity activity;
    };

    static constexpr int kMostOfAKind = 32;

    explicit Activities(Store &store);

    /// The one under way for this view, or a new one.
    Activity find(const View &view);
    void put(const Activity &activity);
    /// Keeps the progress that it takes the place of, too.
    void putBeside(const Activity &activity);
    /// Of Play or of Practice, the newest first.
    QList<Kept> begun(Mode mode);

private:
    Store &m_store;
    /// What this window last put, by piece. It has the feedback on the last answer, which is not stored.
    QHash<QString, Kept> m_latest;
};

} // namespace stonestep
