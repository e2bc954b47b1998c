#pragma once

#include "recurrence/syntax.h"

#include <QStringList>

namespace stonestep {

/// A text in any of the forms that people write, as the statements of the notation.
struct Written {
    /// Throws RecurrenceError.
    static Written read(const QString &text);

    std::vector<Syntax> statements;
    QStringList assumptions{}; ///< What was taken for granted in reading it, as sentences.
    QStringList leftOut{};     ///< Each thing in it that has no part in the recurrence.
    QStringList parameters{};  ///< Of its functions, where no line gives them a value.

    /// The assumptions, and then a sentence that lists `leftOut`, if there is any.
    QStringList notes() const;
};

/// Whether it gives a value to a cell such as dp[i][j], or returns one. No row and no table does.
bool looksLikeRecurrence(const QString &text);

} // namespace stonestep
