#pragma once

#include "dp/solution.h"

namespace stonestep {

/// The most cells in a strip. The few strips that a loop works on then stay in the fastest cache.
constexpr int kLongestStrip = 512;

/// Fills a table one operation at a time, each over a strip of a diagonal.
class StripFiller
{
public:
    /// For the table at its present width. All outlive the filler. `hints` may be of size 0. See
    /// Magnitudes::peak() for `largestProduct`.
    static std::unique_ptr<StripFiller> make(const Instance &instance, Table &table, Hints &hints,
                                             Filling filling, double largestProduct);
    virtual ~StripFiller() = default;

    /// Needs all shorter lengths filled, and overflow ruled out. Returns the range of the new values and 0.
    /// The cells that it cannot vouch for are left to an Evaluator, and added to `doubted`.
    virtual ValueRange fillStrip(Cell first, int count, std::vector<Cell> &doubted) = 0;
};

} // namespace stonestep
