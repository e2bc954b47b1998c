#pragma once

namespace stonestep {

/// Runs a subcommand or opens the window. Returns 0 when done, 2 for bad input or usage, 3 if a check finds a
/// difference, and 1 otherwise.
int runProgram(int argc, char **argv);

} // namespace stonestep
