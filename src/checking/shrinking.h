#pragma once

#include "checking/comparison.h"

namespace stonestep::checks {

/// From a row at fault to one that is easier to follow by hand: few items, and small values that all differ.
/// It puts at most about `tries` new rows to the work.
Row shrunk(Comparison &comparison, Row row, int tries);

} // namespace stonestep::checks
