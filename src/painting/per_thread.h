#pragma once

#include <QThreadStorage>

namespace stonestep {

/// This thread's own object of that type. Unlike a thread_local it is destroyed while Qt's fonts and pixmaps
/// still work, and safely under MinGW.
template <typename Kept>
Kept &perThread()
{
    static QThreadStorage<Kept> storage;
    return storage.localData();
}

} // namespace stonestep
