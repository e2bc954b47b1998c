#pragma once

#include "model/view.h"

namespace stonestep {

/// A board with the view's own choices applied: its hidden indices and, in a text scene, its first lines.
Board asShown(Board board, const View &view, int shownLines);

/// How many of a text scene's lines are there when it opens. The largest step size shows them all at once.
int linesAtFirst(const View &view);

} // namespace stonestep
