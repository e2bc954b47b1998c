#pragma once

#include "base/error.h"
#include "dp/solution.h"
#include "problems/explanation.h"

#include <QJsonValue>

namespace stonestep {

enum class ItemLook { Stone, Coin, Pile, Matrix };

/// A common way to get a cell wrong.
struct Mistake {
    QString name;   ///< For a summary: "Adding the opponent's lead".
    QString advice; ///< Said to a student who made it. Gives no number away.
    /// What the mistake makes of a cell whose inputs are right; several values if it has variants.
    std::function<Row(const Solution &, Cell)> values;
};

/// An interval DP problem: its recurrence, and the words and pictures that the views need.
/// A new problem derives from EndGame or SplitProblem, which word all that their kind shares.
class Problem
{
public:
    struct Facts {
        QString id; ///< On the command line and in lessons. Also its folder under resources/problems/.
        Recurrence recurrence;
        ItemLook look = ItemLook::Stone;
        Row defaultRow;
        ValueRange randomValues{1, 9};
        int extraValues = 0; ///< How many more values than items a row has.
    };

    struct Wording {
        QString name;
        QString item;
        QString items;
        QString rules;
        QString cellMeaning;
        QString recurrence;
        QString baseFormula;
        QString baseReason;
        QString gainLabel; ///< Names what an option itself scores or costs.
    };

    virtual ~Problem() = default;

    const Facts &facts() const { return m_facts; }
    const Wording &wording() const { return m_wording; }
    const Form &form() const { return m_facts.recurrence.form; }
    int sizeOf(const Row &row) const { return static_cast<int>(row.size()) - m_facts.extraValues; }
    bool isGame() const { return form().shape == Shape::Ends; }

    /// Throws InputError if the row breaks a rule of this problem's own.
    virtual void checkRow(const Row &) const {}

    /// What is written on an item.
    virtual QString itemText(const Row &row, int item) const;
    /// What is written above it.
    virtual QString itemName(int item) const;
    /// "stones 1 to 3" or "stone 2".
    QString itemsText(Cell cell) const;

    /// An option's gain in symbols, and then with the numbers in: "P[4] − P[1] = 13 − 5 = 8".
    virtual QString gainFormula(int option) const = 0;
    virtual QString gainWorking(const Solution &solution, Move move) const;

    virtual QString optionName(Move move) const = 0;
    virtual QString optionTitle(const Solution &solution, Move move) const = 0;
    virtual QString optionFormula(int option) const = 0;
    virtual QString choiceFormula() const = 0;
    virtual QString readsLabel() const = 0;

    virtual QString lookupSentence(const Solution &solution, Move move) const;
    virtual QString readSentence(const Solution &solution, Move move) const = 0;
    virtual QString choiceSentence(const Solution &solution, Cell cell) const = 0;
    virtual QString answerSentence(const Solution &solution) const = 0;
    /// Explains one move of Solution::bestLine().
    virtual Explanation explainMove(const Solution &solution, int index) const = 0;
    virtual QJsonValue solutionJson(const Solution &solution) const = 0;

    virtual QList<Mistake> mistakes() const = 0;
    /// The option whose own gain is strictly the best, which is the one that greed picks.
    static std::optional<int> greedyOption(const Solution &solution, Cell cell);
    /// Picking that option.
    static Mistake greed();
    /// For a problem that looks sums up: a prefix index that is off by one.
    static Mistake offByOne();

protected:
    Problem(Facts facts, Wording wording) : m_facts(std::move(facts)), m_wording(std::move(wording)) {}

    /// The best of a cell's options when each comes to `total(option, index)`.
    static Value bestOf(const Solution &solution, Cell cell,
                        const std::function<Value(const Option &, int)> &total);
    /// Picking the worst option.
    static Mistake wrongGoal(QString name, QString advice);
    /// "3 + 1 + 4"
    static QString spelledSum(const Row &row, Cell range);

private:
    Facts m_facts;
    Wording m_wording;
};

} // namespace stonestep
