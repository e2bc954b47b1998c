#pragma once

#include "dp/form.h"
#include "dp/input.h"
#include "dp/triangle.h"

#include <concepts>

namespace stonestep {

enum class Goal { Max, Min };

constexpr bool isBetter(Goal goal, Value candidate, Value best)
{
    return goal == Goal::Max ? candidate > best : candidate < best;
}

/// A cell is the best of its options, and an option comes to gain + sign × (the cells that it reads).
/// A rule whose form has lookups also gives `range(cell, option)`, the items that it sums.
template <typename R>
concept Rule = requires(const Input &input, Cell cell, int index) {
    { R::form } -> std::convertible_to<Form>;
    { R::goal } -> std::convertible_to<Goal>;
    { R::sign } -> std::convertible_to<int>;
    { R::base(input, index) } -> std::same_as<Value>;
    { R::gain(input, cell, index) } -> std::same_as<Value>;
};

/// One way to solve a cell: what it reads and what it comes to.
struct Option {
    Value gain = 0; ///< What the option itself scores or costs.
    Cell range;     ///< The items summed, if the form has lookups.
    Reads reads;
    std::array<Value, 2> readValues{};
    Value total = 0;
};

enum class Filling {
    Sound,   ///< Every cell is filled before it is read.
    FromTop, ///< The classic mistake: rows from the top, with unfilled cells read as 0.
};

/// Whether `owner` finds `read` still empty. Base cases are filled first in any order.
constexpr bool readsUnfilled(Filling filling, Cell owner, Cell read)
{
    return filling == Filling::FromTop && read.i > owner.i && !read.isBase();
}

/// The first best option of each cell. Only splits store it: two options are quicker to compare again.
using Choices = Triangle<std::uint16_t>;

/// A Rule behind function pointers, for everything but the inner loop. Made by recurrenceOf().
struct Recurrence {
    Form form;
    Goal goal = Goal::Max;
    int sign = 1;
    Value (*base)(const Input &, int item) = nullptr;
    Option (*option)(const Input &, const Table &, Filling, Cell, int option) = nullptr;
    /// Needs all shorter lengths filled. Returns the range of the new values and 0.
    ValueRange (*fillDiagonal)(const Input &, Table &, Choices &, Filling, int length) = nullptr;
};

} // namespace stonestep
