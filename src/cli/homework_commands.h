#pragma once

#include "cli/commands.h"

namespace stonestep {

Command worksheetCommand();
Command markCommand();

} // namespace stonestep
