#pragma once

#include "problems/board.h"

namespace stonestep {

/// What is on screen at a step of Learn, computed from the step's number alone.
Board boardAt(const Run &run, StepNumber number, bool showsAllCells = false);

/// The words of that board, without the cost of the rest.
Explanation explain(const Run &run, const Step &step);

/// The label that a table filled in the wrong order carries wherever it shows.
QString mistakeLabel();

} // namespace stonestep
