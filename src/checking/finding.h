#pragma once

#include "base/names.h"
#include "problems/run.h"

#include <QJsonObject>

namespace stonestep {

enum class Verdict {
    Agrees,
    Differs,
    Fails, ///< The work gave no answer on some row.
};

QList<Name<Verdict>> namesOf(Verdict);

/// What a learner's text was taken for.
struct ReadAs {
    QString recurrence{}; ///< In the notation. Empty for other work.
    int firstIndex = 0;   ///< Of that recurrence.
    QStringList notes{};  ///< What was assumed and what was left out, as sentences.
};

/// What came of checking a learner's work. All its text is plain text.
struct Finding {
    Verdict verdict = Verdict::Agrees;
    /// How many rows the work was compared on. 0 if the check was stopped: then the rest means nothing.
    int tried = 0;
    /// The problem itself, solved on the row at fault or on the given row. Empty if there is no such row.
    Run right{};
    /// The two answers. For a table, the two values of `cell`.
    std::optional<Value> expected{};
    std::optional<Value> got{};

    /// The first wrong cell, counted from the table's corner. There is one only where the learner's cells
    /// mean what the problem's do.
    std::optional<Cell> cell{};
    std::vector<Cell> wrongCells{}; ///< Shortest first.
    /// The learner's table on that row. The function is null if there is none.
    int size = 0;
    std::function<std::optional<Value>(Cell)> theirValue{};
    /// For a recurrence that solved on that row.
    Run theirs{};

    QString mistake{}; ///< These two are empty unless it is a known one.
    QString advice{};
    QString headline{};           ///< "Yours differs on three stones", or "No difference in 1,234 rows".
    QString detail{};             ///< What else was tried, or the failure in the program's own words.
    QStringList working{};        ///< "Yours: dp[0][2] = max(5 + 3, 3 + 2) = 8", and "Right: …".
    QString refutation{};         ///< The solution or the line of play that shows who is right.
    std::optional<Place> place{}; ///< Of an error in the recurrence's text.
    ReadAs readAs{};
};

/// With the keys that docs/checking.md lists.
QJsonObject toJson(const Finding &finding);
QString plainText(const Finding &finding);

} // namespace stonestep
