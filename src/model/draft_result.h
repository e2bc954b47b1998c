#pragma once

#include "problems/run.h"

namespace stonestep {

/// What comes of a text that is being written: a run, or the reason why there is none.
struct DraftResult {
    std::optional<SharedProblem> problem{}; ///< If the text could be read.
    Run run{};
    QString error{};
    std::optional<Place> place{};

    /// Solves the setup that `read` gives, which may throw InputError.
    static Resumable<DraftResult> of(std::function<Setup()> read);
};

} // namespace stonestep
