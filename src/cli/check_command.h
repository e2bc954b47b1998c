#pragma once

#include "cli/commands.h"

namespace stonestep {

/// `stonestep check`, which docs/checking.md describes.
Command checkCommand();

} // namespace stonestep
