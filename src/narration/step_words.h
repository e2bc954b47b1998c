#pragma once

#include "narration/explanation.h"
#include "problems/run.h"

namespace stonestep {

Explanation explain(const Run &run, const Step &step);

/// With a caption that says so, if the run fills its table in the wrong order.
Explanation labelled(const Run &run, Explanation explanation);
/// The label that such a table carries wherever it shows.
QString mistakeLabel();

} // namespace stonestep
