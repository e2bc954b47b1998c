#pragma once

#include "dp/instance.h"

// What can be told of a recurrence's cases from the length of a cell alone.

namespace stonestep {

/// Further than any table reaches.
constexpr int kFarLength = 100'000;

/// The cases that cells of these lengths may come to on this row, in order. Where that cannot be told, a case
/// is kept.
Cases casesFor(const Instance &instance, Lengths lengths);

/// An error for each case that no cell of any row can come to.
std::vector<RecurrenceError> deadCasesOf(const Recurrence &recurrence);

/// A case that applies to some cell only because particular cases go first, wherever they are written. Null
/// if the order of the text gives the same.
const Case *caseThatOvertakes(const Recurrence &recurrence);

} // namespace stonestep
