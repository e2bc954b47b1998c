#pragma once

#include "checking/comparison.h"

namespace stonestep::checks {

/// What a learner's text is taken to mean.
struct Interpretation {
    /// The problem with that recurrence, whose notes say what was assumed.
    SharedProblem attempt;
    /// What it gives in place of the problem's answer. It belongs to the problem, and may be null.
    const Quantity *quantity = nullptr;
};

/// Tries each convention on a few short rows. Gives those that hold on all of them or, if none does, the one
/// that comes closest. Throws RecurrenceError and Pace::Stopped.
std::vector<Interpretation> interpretationsOf(const SharedProblem &problem, const QString &text,
                                              int firstIndex, const Pace &pace);

} // namespace stonestep::checks
