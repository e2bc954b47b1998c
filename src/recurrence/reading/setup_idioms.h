#pragma once

#include "recurrence/reading/line.h"

namespace stonestep {

// What programs do to their lists before they fill the table.

/// The name of the list that a call changes, and its new value: x.sort() or x.append(1).
std::optional<std::pair<Syntax, Syntax>> changeOfList(const Syntax &call);

/// Prefix sums, as a program makes them.
struct PrefixSums {
    QString name;
    Syntax list;
    bool areInclusive = false; ///< The first is the first item, and not 0.
};

/// `isLengthOf` says whether a value is the length of a list.
std::optional<PrefixSums>
prefixSumsMadeBy(const Line &line,
                 const std::function<bool(const Syntax &value, const Syntax &list)> &isLengthOf);

/// Whether it reads the input, or is a row written out to try the program on.
bool isInput(const Line &line);
/// Whether it only prints, or prepares the language itself.
bool isHarmless(const Syntax &effect);

} // namespace stonestep
