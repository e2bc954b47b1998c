#pragma once

#include "base/cell.h"
#include "recurrence/place.h"

// Work is counted in operations. One is a node of the tree as an Evaluator works it out, a few nanoseconds.

namespace stonestep {

class Instance;
struct Expression;

/// Some seconds' worth. What is filled by strips counts for a small part of its nodes.
constexpr double kMostFillOperations = 2e9;

/// An upper estimate of the work on one cell, made from the tree and the ends of its loops.
struct CellWork {
    double operations = 0;
    /// What it comes to in the fill, which works on many cells at once where it can.
    double inFill = 0;
    /// The rounds of its innermost loops. 1 if it reads the table without one, and 0 for a plain base case.
    double passes = 0;
    /// Whether every cell of those lengths has just that many passes, on a row of any length.
    bool hasExactPasses = true;
    Place place{}; ///< Of the heaviest case.
};

/// The same for a whole table.
struct Workload {
    double byCells = 0; ///< If each cell is worked out by itself, as recursion does.
    double fill = 0;
};

/// For any cell with one of these lengths, which may reach past the table.
CellWork workOfCell(const Instance &instance, Lengths lengths);
/// The most operations for one cell, so that a step is never long and work can soon be stopped.
double cellLimitOf(const Instance &instance);
/// The power of n with which the time for the table grows.
int degreeOf(const Instance &instance);

// These three throw WorkError.

/// For an expression that belongs to no cell: an item of a list, n, or the answer.
void checkWorkOf(const Instance &instance, const Expression &expression);
Workload checkedWorkloadOf(const Instance &instance);
void checkFill(double operations, Place place);

} // namespace stonestep
