#pragma once

#include "problems/run.h"

// The names of a run's items. Items count from 0 here, and are worded in the numbering that is shown.

namespace stonestep {

/// What is written on an item: "5" or "30×35".
QString itemText(const Run &run, int item);
/// What is written above it: "2" or "A₂".
QString itemLabel(const Run &run, int item);
/// What stands for it in a solution.
QString itemSymbol(const Run &run, int item);
/// "stones 1 to 3", "stone 2" or "no stones".
QString itemsText(const Run &run, Cell items);
/// "Stones 1 to 3: 3, 1, 4"
QString describeItems(const Run &run, Cell items);
/// For drawing it to size; nothing if the problem gives no size.
std::optional<Value> itemMeasure(const Run &run, const Tree &measure, int item);

} // namespace stonestep
