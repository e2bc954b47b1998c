#pragma once

#include "dp/working.h"

namespace stonestep::checks {

/// Something that can happen in a cell, and that wrong work may get wrong while it gets all else right.
struct Situation {
    enum class Kind {
        Applies,   ///< A case is used.
        WinsAlone, ///< An option is better than all others.
        Ties,      ///< Two options are the best.
        Compares,  ///< `way` is −1, 0 or 1, as the left side is less, equal or greater.
        Picks,     ///< A member of a list matches, or an argument of a min or max inside an option is taken.
    };

    Kind kind = Kind::Applies;
    const void *part = nullptr; ///< The case, argument or expression. It only tells parts apart.
    int way = 0;                ///< How it came out.
    int where = 0;              ///< For the last two: −1, 0 or 1, for before, at or after the best option.

    friend auto operator<=>(const Situation &, const Situation &) = default;
};

/// Each once. Throws RecurrenceError.
std::vector<Situation> situationsIn(const Working &working);

} // namespace stonestep::checks
