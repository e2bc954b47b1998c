#pragma once

#include "steps/step.h"

namespace stonestep {

/// The position that plays the same part in a table of another size: what was at the right-hand end of the
/// row stays there, and the rest stays where it was, as far as the table reaches.
Position resized(Position position, int oldSize, int newSize);

} // namespace stonestep
