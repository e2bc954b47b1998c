#pragma once

#include "modes/mode_rules.h"

namespace stonestep {

/// Stepping through a run, or through the lines of a text scene.
ModeRules learnRules();

} // namespace stonestep
