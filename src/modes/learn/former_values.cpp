#include "modes/learn/former_values.h"

namespace stonestep {

FormerValues::FormerValues(const Run &before)
{
    constexpr int kMostItems = 40; // In a larger table there is no room for a cell's old value.
    if (!before.isEmpty() && before.size() <= kMostItems)
        m_before = before;
}

void FormerValues::mark(Board &board, const Position &position)
{
    if (m_position != position || board.run.isEmpty())
        *this = {};
    if (m_before.isEmpty() || m_before.size() != board.run.size())
        return;
    board.table.formerValue = [before = m_before, now = board.run](Cell cell) {
        const Value former = before.solution().value(cell);
        return former == now.solution().value(cell) ? std::nullopt : std::optional(former);
    };
}

} // namespace stonestep
