#pragma once

#include "narration/explanation.h"
#include "view/view.h"

namespace stonestep {

/// The lines of a text scene, of which the first few are shown.
Explanation linesOf(const View &view, int shownLines);

/// How many of a text scene's lines are there when it opens. The largest step size shows them all at once.
int linesAtFirst(const View &view);

} // namespace stonestep
