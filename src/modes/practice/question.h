#pragma once

#include "boards/board.h"
#include "view/names.h"

namespace stonestep {

/// What a student gives in reply, by typing or by clicking. Each kind of question looks at one member.
struct Answer {
    std::vector<Cell> cells{};
    std::vector<int> posts{};
    std::optional<int> option{}; ///< -1 for one that the cell does not have.
    std::optional<Value> value{};
};

/// One question of Practice, and all that can be said about it.
struct Question {
    /// A Value question that went wrong is taken apart into these. Their numbers are stored.
    enum class Part { Whole = 0, Gain = 1, Total = 2 };

    QuestionKind kind = QuestionKind::Value;
    Cell cell{};    ///< For NextCell, one of the right answers.
    int option = 0; ///< Where the question is about one option.
    Part part = Part::Whole;

    static constexpr int kHintStages = 2;

    /// False if the cell gives it nothing to ask about.
    bool isWorthAsking(const Run &run) const;
    Answer rightAnswer(const Run &run) const;
    /// Whether it has as many cells, or whatever else is asked for, as the right one.
    bool isComplete(const Run &run, const Answer &answer) const;
    /// Not for NextCell, where it depends on what has been filled.
    bool accepts(const Run &run, const Answer &answer) const;

    /// The answer in a text, or nothing if it has another shape. Shape alone decides that.
    std::optional<Answer> parse(const Run &run, const QString &text) const;
    /// The option that a click on an item stands for, if any.
    std::optional<int> optionAt(const Run &run, int item) const;

    QString prompt(const Run &run) const;
    QString howToAnswer(const Run &run) const;
    /// `stage` is from 1 to kHintStages.
    QString hint(const Run &run, int stage) const;
    QString statement(const Run &run, const Answer &answer) const;

    friend bool operator==(const Question &, const Question &) = default;
};

} // namespace stonestep
