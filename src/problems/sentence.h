#pragma once

#include "dp/evaluator.h"

namespace stonestep {

/// The numbers that a step supplies to a sentence, beside i, j and k. docs/problems.md says what each is.
enum class Fact {
    Value,
    Total,
    Gain,
    Rest,
    Count,
    HasRival,
    Margin,
    RivalGain,
    SoFar,
    Spelled,
    Answer,
    CellsRead,
    Greedy
};
/// One that is past 64 bits is missing.
using Facts = std::array<std::optional<Value>, static_cast<std::size_t>(Fact::Greedy) + 1>;

/// All 0, for a sentence that is about no step.
const Facts &blankFacts();

/// The words that it supplies.
enum class Word {
    Cell,
    Whole,
    Item,
    Items,
    Interval,
    Option,
    Rival,
    Taken,
    Part1,
    Part2,
    Summed,
    Terms,
    Condition,
    Player,
    Solution
};

/// Text from a problem file, with places for values in braces. It may have several wordings, of which the
/// first whose condition holds is used.
class Sentence
{
public:
    /// What fills the places.
    struct Speaker {
        Evaluator evaluator; ///< In the numbering of the problem's own text, with its facts set.
        Value k = 0;
        int shift = 0; ///< From that numbering to the one on screen.
        std::function<QString(Word)> word{};
        /// "stones 1 to 3", for items given in the text's numbering.
        std::function<QString(Value first, Value last)> items{};
    };

    /// `condition` may be empty. Throws RecurrenceError.
    void addWording(const Recurrence &recurrence, const QString &condition, const QString &text);

    /// As expressions name them, in the order of Fact.
    static const QStringList &factNames();

    bool isEmpty() const { return m_wordings.empty(); }
    /// On any row.
    double mostOperations() const;
    /// A value that cannot be worked out shows as "?".
    QString text(const Speaker &speaker) const;

private:
    struct Piece {
        QString text{};
        std::optional<Word> word{};
        Tree value{};
        Tree last{};      ///< With it, the piece names the items from `value` to this.
        QString format{}; ///< "standing" or "subscript".
    };

    struct Wording {
        Tree condition;
        std::vector<Piece> pieces;
    };

    static Piece placeOf(const Recurrence &recurrence, QString text);
    static QString textOf(const Piece &piece, const Speaker &speaker);

    std::vector<Wording> m_wordings;
};

/// "6 ahead", "6 behind" or "level".
QString standing(Value lead);
/// The letters that an evaluator's value stands for.
QString lettersOf(Value code, const Instance &instance);

} // namespace stonestep
