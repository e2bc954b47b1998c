#pragma once

#include "widgets/window/window_context.h"

namespace stonestep {

/// Connects the modes, the panes, the table's look, the theme and the text size.
void connectViewControls(WindowContext &context);

} // namespace stonestep
