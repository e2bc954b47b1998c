#pragma once

#include "problems/sentence.h"

#include <QJsonArray>

#include <map>

namespace stonestep {

enum class ItemLook { Stone, Coin, Pile, Matrix, Tile, Balloon, Stick };
/// What a best solution is, and so how it is told and drawn. Marks shows only what each move takes. In a
/// Game, Alice and Bob take turns to remove an item from either end.
enum class SolutionKind { Marks, Joins, Tree, Arcs, Order, Game };

/// The sentences that a problem can word. docs/problems.md says when each is used.
enum class Topic {
    // About a cell.
    Base,
    Empty,
    Choice,
    Total,
    Answer,
    Summary,
    MoveReason,
    GainLabel,
    ReadsLabel,
    ChoiceMeaning,
    // About an option, which may have its own.
    Name,
    Title,
    Lookup,
    Read,
    Verdict,
    RuledOut,
    Chosen,
    Move,
    // In Practice.
    AskSums,
    AskBest,
    AskGain,
    HowBest,
};
using Sentences = std::map<Topic, Sentence>;

/// What a row may hold, and how it is drawn.
struct RowRules {
    QString item;  ///< "stone"
    QString items; ///< "stones"
    QString value; ///< What one value is, where that is not an item: "dimension".
    ItemLook look = ItemLook::Tile;
    Row example;
    ValueRange allowed{-1'000'000'000, 1'000'000'000};
    ValueRange random{1, 9};
    int exerciseSize = 0; ///< Of a random row in Practice; 0 for the usual.
    bool isDistinct = false;
    QString letters;       ///< That a word may have; empty for any.
    QString randomLetters; ///< That random words are made of.
    QMap<QChar, QChar> sameLetters;

    // Each is about the item i.
    Sentence text;   ///< What is written on it, if not its value.
    Sentence label;  ///< What is written above it, if not its index.
    Sentence symbol; ///< What stands for it in a solution, if not its text.
    Tree width;      ///< With these two, items are drawn to size.
    Tree height;
};

/// A common way to get the table wrong.
struct Mistake {
    QString name;   ///< For a summary: "Adding the opponent's lead".
    QString advice; ///< Said to a student who made it. Gives no number away.
    /// What the student works with, in its variants. None for the rule of making the best join first, which
    /// builds its solution from the items up and so is no recurrence.
    std::vector<std::shared_ptr<const Recurrence>> recurrences{};
    bool isGreedy = false;
};

/// Another number that people give as a problem's answer, such as the first player's total.
struct Quantity {
    QString name; ///< As it stands in a sentence.
    Tree value;   ///< Its one fact is the problem's answer.
};

/// Where a problem comes from, which is all that it takes to have it again.
struct ProblemSource {
    QString id{};         ///< Of a built-in problem.
    QString file{};       ///< The text of a problem file.
    QString recurrence{}; ///< Stands alone, or in place of that problem's own.
    QString name{};       ///< For a recurrence that stands alone.
    int firstIndex = 0;   ///< The numbering that `recurrence` is written in.

    friend bool operator==(const ProblemSource &, const ProblemSource &) = default;
};

/// An interval DP problem: its recurrence, and the words and pictures that go with it.
struct Problem {
    ProblemSource source;
    QString name;
    QString rules;
    QString cellMeaning;
    QString functionName; ///< In printed code.
    QString recurrenceText;
    Dialect dialect;
    RowRules row;
    SolutionKind solutionKind = SolutionKind::Marks;
    bool buildsPartsFirst = false;
    Sentences sentences;
    std::vector<Sentences> optionSentences; ///< For the arguments of all cases, in order.
    QList<Mistake> mistakes;
    std::vector<Quantity> quantities;
    QJsonArray examples; ///< As scenes of a lesson.
    QStringList hints;
    /// Faults that leave it usable, each with what was done about it. A stored problem opens in spite of
    /// them.
    std::vector<RecurrenceError> slips;
    /// Where its text means something else than it did in version 2.0.0.
    QStringList changes;

    /// By the index of the first item.
    std::array<std::shared_ptr<const Recurrence>, 2> numberings;

    /// As its text has it.
    const Recurrence &recurrence() const { return *numberings.at(dialect.firstIndex); }
    bool isGame() const { return solutionKind == SolutionKind::Game; }
    /// The first of its mistakes that is greedy; null if none is.
    const Mistake *greedyRule() const;
    /// For a text that is being written. Throws the first of its slips.
    void refuseSlips() const;
    /// What to tell whoever opens it, of its slips, its changes and how its text was read. Usually empty.
    QString remark() const;
    /// Nothing if it has no value on this row.
    std::optional<Value> valueOf(const Quantity &quantity, const Row &values, Value answer) const;
    /// For JSON and the names of files.
    QString id() const;
    /// How many more values than items a row has.
    int extraValues() const { return dialect.rowIsBetweenItems ? 1 : 0; }
    int itemCountOf(const Row &values) const { return static_cast<int>(values.size()) - extraValues(); }
    /// "5, 3, 1", or a word.
    QString textOf(const Row &values) const;
    /// With each letter in its usual spelling.
    Row tidied(Row values) const;
    /// Throws InputError if the row breaks one of this problem's rules.
    void checkRow(const Row &values) const;
};

/// Cheap to copy, and equal to any other that comes from the same source.
class SharedProblem
{
public:
    /// Stone Game VII.
    SharedProblem();
    explicit SharedProblem(Problem problem) : m_problem(std::make_shared<const Problem>(std::move(problem)))
    {
    }

    const Problem &operator*() const { return *m_problem; }
    const Problem *operator->() const { return m_problem.get(); }
    bool operator==(const SharedProblem &other) const
    {
        return m_problem == other.m_problem || m_problem->source == other->source;
    }

private:
    std::shared_ptr<const Problem> m_problem;
};

} // namespace stonestep
