#pragma once

#include "modes/mode_rules.h"

namespace stonestep {

/// Writing a problem's recurrence from its rules.
ModeRules writeRules();

} // namespace stonestep
