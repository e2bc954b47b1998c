#pragma once

#include <functional>
#include <optional>

namespace stonestep {

/// Told the share of the work that is done, from 0 to 1. Returns false to stop the work.
using Progress = std::function<bool(double done)>;

/// Work that gives nothing when its Progress stops it, and goes on from there when it is called again.
template <typename Result>
using Resumable = std::function<std::optional<Result>(const Progress &)>;

} // namespace stonestep
