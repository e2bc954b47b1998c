#pragma once

class QWidget;

namespace stonestep {

/// Shrinks and moves a window until all of it, with its frame, is on the screens that there are now.
void keepOnScreen(QWidget &window);

} // namespace stonestep
