#pragma once

#include "steps/step.h"

#include <optional>

namespace stonestep {

struct Beat {
    Action action = Action::Choose;
    int option = 0;
};

/// The steps that work out one cell, the same under every method: lookups and reads, then the choice.
class Beats
{
public:
    Beats(Form form, int length) : m_lookups(form.lookups), m_options(form.optionCount(length)) {}

    int count() const
    {
        const int lookups = m_lookups == Lookups::PerOption ? m_options
                            : m_lookups == Lookups::PerCell ? 1
                                                            : 0;
        return lookups + m_options + 1;
    }

    Beat operator[](int index) const
    {
        if (index == count() - 1)
            return {Action::Choose, 0};
        if (m_lookups == Lookups::PerOption)
            return {index % 2 == 0 ? Action::Lookup : Action::Read, index / 2};
        if (m_lookups == Lookups::PerCell)
            return index == 0 ? Beat{Action::Lookup, 0} : Beat{Action::Read, index - 1};
        return {Action::Read, index};
    }

    std::optional<int> indexOf(const Position &position) const
    {
        for (int index = 0; index < count(); ++index) {
            const Beat beat = (*this)[index];
            if (beat.action == position.action && beat.option == position.index)
                return index;
        }
        return std::nullopt;
    }

private:
    Lookups m_lookups;
    int m_options;
};

} // namespace stonestep
