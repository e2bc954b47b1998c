#pragma once

#include "widgets/stage/mode_panel.h"

namespace stonestep {

/// Null for a mode that has no controls of its own.
ModePanel *makePanel(Mode mode, Session &session, QWidget *parent);

} // namespace stonestep
