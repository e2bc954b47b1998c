#pragma once

#include "lessons/lecture.h"
#include "ui_main_window.h"
#include "widgets/window/notifier.h"

namespace stonestep {

/// Copies a QString or a QImage, and then shows the confirmation, or why nothing was copied.
void copyAndConfirm(const QVariant &content, const QString &confirmation, Notifier &notifier);

// These commands are off while the table is being solved. The arguments must last as long as the widgets.

/// Connects the commands that copy a figure, the table or the program.
void connectCopyCommands(const Ui::MainWindow &ui, Session &session, const Appearance &appearance,
                         Notifier &notifier);
/// Connects the commands that open an export dialog. `folder` is where the user last saved, and is updated.
void connectExportCommands(const Ui::MainWindow &ui, Session &session, const Lecture &lecture,
                           Notifier &notifier, QString &folder);

} // namespace stonestep
