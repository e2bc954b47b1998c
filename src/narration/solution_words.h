#pragma once

#include "narration/cell_words.h"
#include "problems/players.h"

#include <QJsonValue>

// The words for a run's answer and its best solution.

namespace stonestep {

QString nameOf(Side side);

struct Scores {
    ExactSum alice;
    ExactSum bob;

    ExactSum &of(Side side) { return side == Side::Alice ? alice : bob; }
    ExactSum lead() const { return alice - bob; }
    QString text() const;
    /// "18 − 12 = 6"
    QString leadWorking() const;
    QList<Score> board(std::optional<Side> stressed) const;
};

Scores scoresAfter(std::span<const Move> moves);

/// The items that a move puts into the solution: those that it takes, if it gains by that.
std::vector<int> keptBy(const Run &run, const Move &move);

/// "dp[0][4] = 6", or the answer's own formula with its value.
QString answerEquation(const Run &run);
QString answerSentence(const Run &run);
/// The best solution in a few words; may be empty.
QString summaryOf(const Run &run);
/// Explains one move of the best line.
Explanation explainMove(const Run &run, int index);
/// The best joins in full, for a problem that draws joins: "((A1 A2) A3)".
QString bracketingOf(const Run &run);
/// Null if the table holds no one solution.
QJsonValue solutionJson(const Run &run);

} // namespace stonestep
