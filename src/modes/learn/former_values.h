#pragma once

#include "boards/board.h"

namespace stonestep {

/// Marks the cells that an edit of the row has changed, until the step moves on.
class FormerValues
{
public:
    FormerValues() = default;
    /// `before` is the run that the edit replaces. A large one is not kept.
    explicit FormerValues(const Run &before);

    /// Says where the edit has left the user.
    void showAt(const Position &position) { m_position = position; }
    /// Anywhere else than at that position, it forgets them.
    void mark(Board &board, const Position &position);

private:
    Run m_before;
    std::optional<Position> m_position;
};

} // namespace stonestep
