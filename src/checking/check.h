#pragma once

#include "checking/finding.h"

#include <chrono>

// Each of these may be called on any thread. One that `progress` stops returns a finding with no rows tried.

namespace stonestep {

/// The problem with a learner's recurrence, under the convention that fits the problem best. Throws
/// RecurrenceError if the text cannot be read.
SharedProblem attemptAt(const SharedProblem &problem, const QString &text, int firstIndex);
/// It agrees if one convention holds on every row. Throws RecurrenceError if the text cannot be read.
Finding checkRecurrence(const SharedProblem &problem, const QString &text, int firstIndex,
                        const Progress &progress = {});

/// Throws InputError if the text is no table for this row.
Finding checkTable(const Setup &setup, const QString &text);
/// Throws InputError if the row cannot be solved.
Finding checkAnswer(const Setup &setup, Value answer);
/// Takes the text for a recurrence, a number or a table, and says which in the finding's notes. Throws
/// InputError if it is none of them.
Finding checkPasted(const Setup &setup, const QString &text, const Progress &progress = {});

/// A learner's code, which runs with all the user's rights.
struct Program {
    enum class Kind { Python, Command };

    Kind kind = Kind::Python;
    QString text;                              ///< The path of a Python file, or a command line.
    std::chrono::milliseconds timeLimit{5000}; ///< For each row.
};

/// Cells are numbered from `firstIndex`, or else as the problem numbers them. Throws InputError if there is
/// no such program, or the Python file does not parse or has no function to call; and Error if Python is
/// missing.
Finding checkProgram(const SharedProblem &problem, const Program &program, const Progress &progress = {},
                     std::optional<int> firstIndex = {});

} // namespace stonestep
