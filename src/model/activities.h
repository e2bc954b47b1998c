#pragma once

#include "keeping/store.h"
#include "modes/mode_rules.h"

namespace stonestep {

/// Whether the two are of one game or exercise.
bool isSameActivity(const View &one, const View &other);

/// The games and exercises that are kept, so that leaving one and coming back loses no progress.
class Activities
{
public:
    struct Kept {
        Version version;
        View view;
        QString standing; ///< "3 answered"; may be empty.
    };

    static constexpr int kMostOfAKind = 32;

    explicit Activities(Store &store);

    /// The one under way for this view, or a new one.
    std::unique_ptr<Activity> resume(const Run &run, const View &view);
    /// Does nothing for a mode whose activities are not kept.
    void put(const View &view, const QJsonObject &progress);
    /// For a scene of a lesson that is being opened. Progress that has to give way is kept as well.
    void prepareScene(const View &view);
    /// Takes in one that an older release kept. Throws InputError.
    void takeIn(const QJsonObject &stored);
    /// The newest first.
    QList<Kept> begun(Mode mode);

private:
    Store &m_store;
};

} // namespace stonestep
