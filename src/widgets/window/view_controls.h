#pragma once

#include "model/session.h"
#include "ui_main_window.h"
#include "widgets/window/notifier.h"

namespace stonestep {

/// Connects the modes, the panes, the table's look, the theme and the text size.
void connectViewControls(const Ui::MainWindow &ui, Session &session, Appearance &appearance,
                         const Notifier &notifier);

} // namespace stonestep
