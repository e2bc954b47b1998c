#pragma once

#include "boards/board.h"

namespace stonestep {

/// What is on screen at a step of Learn, computed from the step's number alone.
Board boardAt(const Run &run, StepNumber number, bool showsAllCells = false);

} // namespace stonestep
