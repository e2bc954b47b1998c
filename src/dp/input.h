#pragma once

#include "base/cell.h"

#include <numeric>
#include <utility>

namespace stonestep {

/// A row with its prefix sums: prefix[k] is the sum of the first k values.
struct Input {
    explicit Input(Row values) : row(std::move(values)), prefix(row.size() + 1)
    {
        std::partial_sum(row.begin(), row.end(), prefix.begin() + 1);
    }

    Value sum(Cell range) const { return prefix[range.j + 1] - prefix[range.i]; }

    Row row;
    Row prefix;
};

} // namespace stonestep
