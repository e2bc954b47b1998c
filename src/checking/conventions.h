#pragma once

#include "checking/comparison.h"

namespace stonestep::checks {

/// A learner's text with all that it leaves unsaid filled in, in one of the ways that people mean it.
struct Convention {
    /// Its notes say what was filled in.
    std::shared_ptr<const Recurrence> recurrence;
    /// Whether it is just what the text says, in the numbering that was asked for.
    bool isLiteral = false;
    QString widerAnswer{}; ///< The cell that is taken for the answer, if not that of the whole row.
};

/// Each way in which the text makes a recurrence for the problem, those that assume the least first. There is
/// at least one. Throws RecurrenceError.
std::vector<Convention> conventionsOf(const Problem &problem, const QString &text, int firstIndex);

} // namespace stonestep::checks
