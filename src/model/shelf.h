#pragma once

#include "model/run.h"

#include <list>

namespace stonestep {

/// The latest games or exercises, each under its row and settings, so that going to another scene and
/// back loses no progress.
template <typename Activity, typename Settings>
class Shelf
{
public:
    /// The one under way for this row and these settings, or a new one. `run` is the row's.
    Activity &resume(const Run &run, const Setup &setup, const Settings &settings)
    {
        const auto found = std::ranges::find_if(m_entries, [&](const Entry &entry) {
            return entry.setup.hasSameRow(setup) && entry.settings == settings;
        });
        if (found != m_entries.end())
            m_entries.splice(m_entries.begin(), m_entries, found);
        else
            m_entries.push_front({setup, settings, Activity(run, settings)});
        if (m_entries.size() > kMostEntries)
            m_entries.pop_back();
        return latest();
    }

    /// These three are about the one last resumed.
    Activity &latest() { return m_entries.front().activity; }
    const Activity &latest() const { return m_entries.front().activity; }
    void dropLatest() { m_entries.pop_front(); }

    bool isEmpty() const { return m_entries.empty(); }
    void clear() { m_entries.clear(); }

private:
    struct Entry {
        Setup setup;
        Settings settings;
        Activity activity;
    };

    static constexpr std::size_t kMostEntries = 32;

    std::list<Entry> m_entries;
};

} // namespace stonestep
