#pragma once

#include "problems/setup.h"

// What a student is told while writing a problem's recurrence, which is all but that recurrence.

namespace stonestep {

/// A student's recurrence for one problem, as far as it has come.
struct Attempt {
    QString text{};
    int hint = 0;           ///< The last one on show, counted from 1; 0 for none.
    bool isChecked = false; ///< Whether the check of this very text is on show.

    friend bool operator==(const Attempt &, const Attempt &) = default;
};

/// A recurrence that stands alone has no rules to write it from.
bool canBeWritten(const Problem &problem);
/// The problem itself, where this is a problem with a student's recurrence in place of its own.
SharedProblem withOwnRecurrence(const SharedProblem &problem);
/// The setup with the student's text as its recurrence, under the convention that fits best. Throws
/// InputError.
Setup withAttempt(Setup setup, const QString &text);

/// "a[i] or stones[i], n, sum(i, j), …", and how the items are numbered.
QString namesToUse(const Setup &setup);
/// Those that a recurrence for it is likely to use, and the words of the notation.
QStringList namesToComplete(const Problem &problem);
/// A recurrence's lines, with blanks for all that is to be found out.
QString outlineOfRecurrence();
/// From what a cell could mean to the whole formula, which is the last.
QStringList hintsFor(const Setup &setup);

} // namespace stonestep
