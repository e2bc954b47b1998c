#pragma once

#include "steps/step.h"

#include <optional>

namespace stonestep {

/// How one method works out the table. Its steps are computed from their numbers, never stored or replayed.
class Schedule
{
public:
    virtual ~Schedule() = default;

    /// The work of the whole table.
    virtual Tally total() const = 0;
    /// `number` is one of this schedule's own. A number that is passed over gives the next step that is not.
    virtual Step at(StepNumber number) const = 0;
    /// The steps that first work `cell` out. The last of them gives it its value. Both are kNever for
    /// a cell that is not worked out.
    virtual Stretch stretchOf(Cell cell) const = 0;
    /// Nothing if this run has no such step.
    virtual std::optional<StepNumber> find(const Position &position) const = 0;
};

} // namespace stonestep
