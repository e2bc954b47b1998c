#pragma once

#include "dp/solution.h"

namespace stonestep {

/// Fills a table one operation at a time, each over a run of a diagonal.
class RunFiller
{
public:
    /// For the table at its present width. All outlive the filler. `hints` may be of size 0.
    static std::unique_ptr<RunFiller> make(const Instance &instance, Table &table, Hints &hints,
                                           Filling filling);
    virtual ~RunFiller() = default;

    /// Needs all shorter lengths filled, and overflow ruled out. Returns the range of the new values and 0,
    /// or nothing if one is too large for the table after all. Throws RecurrenceError.
    virtual std::optional<ValueRange> fillDiagonal(int length) = 0;
};

} // namespace stonestep
