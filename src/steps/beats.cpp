#include "steps/beats.h"

namespace stonestep {

Beats::Beats(const Evaluator &evaluator, const Case &line)
{
    for (std::size_t argument = 0; argument < line.options.size(); ++argument) {
        const int options = evaluator.roundsOf(line.options[argument]).count;
        const Lookups lookups = line.lookups[argument];
        m_groups.push_back({options, lookups == Lookups::PerOption ? options
                                     : lookups == Lookups::Once    ? std::min(options, 1)
                                                                   : 0});
        m_count += options + m_groups.back().lookups;
    }
}

Beat Beats::operator[](int index) const
{
    int firstOption = 0;
    for (const auto [options, lookups] : m_groups) {
        if (index < 2 * lookups)
            return {index % 2 == 0 ? Action::Lookup : Action::Read, firstOption + index / 2};
        if (index < options + lookups)
            return {Action::Read, firstOption + index - lookups};
        index -= options + lookups;
        firstOption += options;
    }
    return {m_groups.isEmpty() ? Action::Base : Action::Choose, 0};
}

std::optional<int> Beats::indexOf(const Position &position) const
{
    for (int index = 0; index < count(); ++index) {
        const Beat beat = (*this)[index];
        if (beat.action == position.action && beat.option == position.index)
            return index;
    }
    return std::nullopt;
}

} // namespace stonestep
