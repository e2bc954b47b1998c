#pragma once

#include "code/listing.h"
#include "problems/run.h"

namespace stonestep {

/// The run's method as a program, with the problem's own names.
Listing listingOf(const Run &run, Language language);

} // namespace stonestep
