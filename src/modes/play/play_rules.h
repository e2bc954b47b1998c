#pragma once

#include "modes/mode_rules.h"

namespace stonestep {

/// Making the moves of a game, or the joins of a solution.
ModeRules playRules();

} // namespace stonestep
