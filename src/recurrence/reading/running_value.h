#pragma once

#include "recurrence/syntax.h"

namespace stonestep {

/// What a variable holds after a loop that keeps a running best or total in it.
struct RunningValue {
    Syntax value;
    /// A start that stood for infinity, and was left out.
    std::optional<Syntax> largeStart{};
};

/// Stands for what the variable holds when a round starts.
Syntax heldAtStartOfRound(const QString &variable, Place place);
bool usesHeldValue(const Syntax &syntax);

/// `afterRound` is its value after one round, in terms of heldAtStartOfRound(). Without a `start`, the first
/// round gives it its value. Nothing if the rounds do not just keep a min, a max or a sum.
std::optional<RunningValue> afterLoop(const QString &variable, const std::optional<Syntax> &start,
                                      const Syntax &afterRound, const Syntax &range);

/// `one if condition else other`, as a min or a max where it just picks the better of the two.
Syntax choiceBetween(const Syntax &one, const Syntax &condition, const Syntax &other);

/// max(max(x, y), z) as max(x, y, z), and without an infinity that cannot win.
Syntax flattened(Syntax call);

} // namespace stonestep
