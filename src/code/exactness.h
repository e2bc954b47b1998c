#pragma once

#include "dp/instance.h"

namespace stonestep {

/// Whether doubles are sure to hold every value that comes up exactly. It does not fill the table.
bool fitsDoubles(const Instance &instance);

} // namespace stonestep
