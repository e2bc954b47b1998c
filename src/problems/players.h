#pragma once

#include <cstddef>

namespace stonestep {

enum class Side { Alice, Bob };

constexpr Side sideOfMove(std::size_t index)
{
    return index % 2 == 0 ? Side::Alice : Side::Bob;
}

enum class Opponent { Perfect, Greedy, Person };

struct Players {
    Side side = Side::Alice; ///< The user's.
    Opponent opponent = Opponent::Perfect;

    friend bool operator==(Players, Players) = default;
};

} // namespace stonestep
