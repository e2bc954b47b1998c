#pragma once

#include "boards/drawing.h"
#include "boards/marks.h"

#include <QSizeF>

namespace stonestep {

/// The row as it may be seen.
class RowFace
{
public:
    explicit RowFace(Run run);

    int count() const { return m_run.setup.itemCount(); }
    const RowRules &rules() const { return m_run.problem().row; }
    QString text(int item) const;
    QString label(int item) const;
    /// At least as wide as any item's text, once it has the widest digits.
    QString longestText() const;
    /// How large an item is beside the largest, from 0 to 1 each way; nothing if all are drawn alike.
    std::optional<QSizeF> share(int item) const;
    /// "Stones 1 to 3: 3, 1, 4"
    QString describe(Cell items) const;

    /// Whether prefix sums stand between the items.
    bool hasPosts() const;
    /// Nothing for one that is not known yet.
    std::optional<Value> prefixSum(int post) const;
    QString longestPrefixSum() const;

    int knownPrefixSums; ///< The first this many.
    bool hidesPosts = false;
    bool hidesLabels = false;
    bool keepsRoomForBrackets = true; ///< So that the items stay put from step to step.

private:
    Run m_run;
};

/// The table as it may be seen: a cell that is not filled has no value here.
class TableFace
{
public:
    /// What a cell chose.
    struct Choice {
        QString text;
        double place = 0.5;       ///< From 0 for its first option to 1 for its last.
        std::optional<Value> k{}; ///< If a loop made the choice.
    };

    explicit TableFace(Run run) : m_run(std::move(run)) {}

    int size() const { return m_run.size(); }
    /// The index that is shown for a row or a column.
    Value indexOf(int line) const { return m_run.shape().indexOf(line); }
    QString nameOf(Cell cell) const { return m_run.instance().nameOf(cell); }
    /// Says what a value is.
    QString meaning() const;
    bool isMistake() const { return m_run.isMistake(); }

    bool isFilled(Cell cell) const { return cell.j <= filledTo(cell.i) && isFilledIfReached(cell); }
    /// The same, for a cell that is known to lie within filledTo().
    bool isFilledIfReached(Cell cell) const { return cell != awaited && (!fills || fills(cell)); }
    /// The same for all boards of a run that differ only in filledTo(); null for any other board.
    std::shared_ptr<const void> fixedValues() const;
    /// Of a filled cell.
    Value value(Cell cell) const { return otherValues ? otherValues(cell) : m_run.solution().value(cell); }
    /// Whether every value may be known, so that blocks can be averaged and choices shown.
    bool isOpen() const { return !hidesBestMoves; }
    /// Both only if it is open. See Overview::means().
    void blockMeans(int side, Cell first, std::span<float> out) const
    {
        m_run.solution().blockMeans(side, first, out);
    }
    /// The text is left out, and the place rough, unless `isExact`.
    Choice choiceIn(Cell cell, bool isExact) const;
    bool choosesInLoop() const { return m_run.instance().recurrence().hasLoop(); }
    /// Without a loop: the names of the first and the last option, for a legend; and what a choice is.
    std::array<QString, 2> choiceEnds() const;
    QString choiceMeaning() const;
    QString longestChoice() const;
    /// Empty unless it is open.
    Drawing bestPath() const;

    /// What a cell is, for a tooltip or a screen reader. Says no more than the table shows.
    QString describe(Cell cell) const;

    /// Lights a cell's items and, if the table shows that much, what it read.
    Marks marksFor(Cell cell) const;

    /// No cell of row i is filled beyond this j.
    std::function<int(int i)> filledTo = [](int i) { return i - 1; };
    /// Which of the cells up to there are filled; null if all are.
    std::function<bool(Cell)> fills{};
    /// A cell whose value is still on its way to it.
    std::optional<Cell> awaited{};
    /// With it, the table is a learner's, on the same row.
    std::function<Value(Cell)> otherValues{};
    /// What a cell held before the row was changed, where that differs. May be null.
    std::function<std::optional<Value>(Cell)> formerValue{};
    /// The values that the heat ramp spans.
    ValueRange heat{};
    bool showsHeat = true; ///< Not on paper that is to be written on.
    /// Under plain recursion: how often each interval has been solved, shown in place of the values.
    std::shared_ptr<const Triangle<StepNumber>> timesSolved{};
    /// The class is to work the best moves out, so nothing may show them.
    bool hidesBestMoves = false;

private:
    Run m_run;
};

/// Everything that is on screen at one moment, in any mode, and nothing that may not be seen. Figures paint
/// it and ask nothing else.
struct Board {
    SharedProblem problem;
    RowFace row;
    TableFace table;
    Explanation explanation{};

    std::optional<Cell> cell{};
    Marks marks{};
    Drawing drawing{}; ///< Of the game or solution so far.

    /// For the call tree, the code and the cost. Only the board of a step has it, as there nothing is secret.
    Run run{};
    Step step{};
};

/// A board with the row and its prefix sums, and an empty table.
Board blankBoard(const Run &run);
/// A board with every cell filled and no current cell.
Board filledBoard(const Run &run);
/// The same as the last step of the run, which it carries.
Board finishedBoard(const Run &run);

} // namespace stonestep
