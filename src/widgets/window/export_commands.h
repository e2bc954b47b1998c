#pragma once

#include "widgets/window/window_context.h"

namespace stonestep {

/// Connects the commands that copy or export. They are off while the table is being solved.
void connectExportCommands(WindowContext &context);

} // namespace stonestep
