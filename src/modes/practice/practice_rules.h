#pragma once

#include "modes/mode_rules.h"

namespace stonestep {

/// Filling the table by answering questions.
ModeRules practiceRules();

} // namespace stonestep
