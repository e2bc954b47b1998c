#pragma once

#include "dp/solver.h"
#include "steps/step.h"

namespace stonestep {

inline constexpr std::array kEveryPlan{
    Plan{Method::BottomUp, Order::Length}, Plan{Method::BottomUp, Order::RowsUp},
    Plan{Method::BottomUp, Order::RowsDown}, Plan{Method::Memoized}, Plan{Method::Recursive}};

/// Both throw RecurrenceError.
std::shared_ptr<const Solution> solved(const Recurrence &recurrence, const Row &row,
                                       Filling filling = Filling::Sound);
std::shared_ptr<const Solution> solved(const QString &text, const Row &row, Filling filling = Filling::Sound);
/// Null if the recurrence fails on that row.
std::shared_ptr<const Solution> solvedIfPossible(const Recurrence &recurrence, const Row &row,
                                                 Filling filling = Filling::Sound);

/// The cells of a table of that size, shortest first.
std::vector<Cell> cellsOfTable(int size);
/// The values of those cells and then the answer; none for null.
Row valuesOf(const std::shared_ptr<const Solution> &solution);

/// The names of the files in tests/recurrence/examples, without their ending.
QStringList exampleRecurrenceNames();
/// With the values that the file leaves open filled in, for rows of up to `size` items.
QString exampleRecurrence(const QString &name, int size = 12);
/// Numbers from 1 to 9, or letters that the examples pair up.
Row rowToSuit(const Recurrence &recurrence, int size);

} // namespace stonestep
