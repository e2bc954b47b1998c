#pragma once

#include "dp/best_line.h"
#include "problems/problem.h"

namespace stonestep {

/// The most items for which a greedy rule's own table is filled as well.
constexpr int kMostGreedyItems = 60;

/// The solution of a cell that always makes the join that looks best next; nothing if its options are no
/// joins. `breakTie` picks one of the `count` joins that look best, from the left; without it, the first is
/// made.
std::optional<Line> bestJoinsFirst(const Solution &solution, Cell cell,
                                   const std::function<int(int count)> &breakTie = {});

/// What a mistake makes of a cell when all that the cell reads is right: a value for each variant that has
/// one.
Row valuesUnder(const Mistake &mistake, const Solution &solution, Cell cell);

enum class OptionValue { Gain, Total };
/// The same for one option, under the variants that give the cell as many options as it really has.
Row optionValuesUnder(const Mistake &mistake, const Solution &solution, Cell cell, int option,
                      OptionValue wanted);

/// The answer that each variant gives when the whole table is filled with it.
Row answersUnder(const Mistake &mistake, const Solution &solution);

/// The answer under the problem's first greedy rule; nothing if it has none, or that would take a long solve.
std::optional<Value> quickGreedyAnswer(const Problem &problem, const Solution &solution);

} // namespace stonestep
