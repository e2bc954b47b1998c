#pragma once

#include "base/names.h"
#include "problems/board.h"

namespace stonestep {

/// In the order in which a cell asks them.
enum class QuestionKind { NextCell, Reads, PrefixSums, BestMove, Value };
QList<Name<QuestionKind>> namesOf(QuestionKind);

/// One question of Practice, and all that can be said about it.
struct Question {
    /// A Value question that went wrong is taken apart into these.
    enum class Part { Whole, Gain, Total };

    QuestionKind kind = QuestionKind::Value;
    Cell cell{};    ///< For NextCell, one of the right answers.
    int option = 0; ///< Where the question is about one option.
    Part part = Part::Whole;

    static constexpr int kHintStages = 2;

    /// An answer is a list of numbers: i and j for each cell, indices of prefix sums, an option, or a value.
    Row rightAnswer(const Run &run) const;
    /// The answer in a text, or nothing if it has another shape. Shape alone decides that.
    std::optional<Row> parse(const Run &run, const QString &text) const;
    /// Not for NextCell, where it depends on what has been filled.
    bool accepts(const Run &run, const Row &answer) const;
    /// The one common mistake that explains a wrong answer, if exactly one does.
    std::optional<Mistake> diagnose(const Run &run, const Row &answer) const;

    QString prompt(const Run &run) const;
    QString howToAnswer(const Run &run) const;
    /// `stage` is from 1 to kHintStages.
    QString hint(const Run &run, int stage) const;
    QString statement(const Run &run, const Row &answer) const;
    /// What the row and the table may show without giving the answer away.
    QList<OptionMark> marks(const Run &run, int hintStage) const;

    friend bool operator==(const Question &, const Question &) = default;
};

/// The cell that an answer gives at `index` and the place after it.
inline Cell cellIn(const Row &answer, std::size_t index = 0)
{
    return {static_cast<int>(answer[index]), static_cast<int>(answer[index + 1])};
}

} // namespace stonestep
