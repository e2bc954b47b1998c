#pragma once

#include <cstdint>
#include <limits>
#include <vector>

namespace stonestep {

using Value = std::int64_t;
using Row = std::vector<Value>;

/// The interval of items i..j, both ends included, and so also its place in the table.
struct Cell {
    int i = 0;
    int j = 0;

    constexpr int length() const { return j - i + 1; }
    constexpr bool isEmpty() const { return j < i; }
    constexpr bool contains(int item) const { return i <= item && item <= j; }
    constexpr bool isInTable(int size) const { return 0 <= i && i <= j && j < size; }
    friend constexpr bool operator==(Cell, Cell) = default;
};

/// The lengths of cells, both ends included.
struct Lengths {
    int shortest = std::numeric_limits<int>::min();
    int longest = std::numeric_limits<int>::max();

    bool contains(int length) const { return shortest <= length && length <= longest; }
};

/// The smallest and largest of some values.
struct ValueRange {
    Value low = 0;
    Value high = 0;

    constexpr void include(Value value)
    {
        low = value < low ? value : low;
        high = value > high ? value : high;
    }

    constexpr void include(ValueRange other)
    {
        include(other.low);
        include(other.high);
    }
};

} // namespace stonestep
