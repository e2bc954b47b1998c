#pragma once

#include <functional>

namespace stonestep {

/// Told the share of the work that is done, from 0 to 1. Returns false to stop the work.
using Progress = std::function<bool(double done)>;

} // namespace stonestep
