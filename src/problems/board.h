#pragma once

#include "problems/run.h"

namespace stonestep {

/// An option of the current cell, as far as it has been shown.
struct OptionMark {
    int option = 0;
    Tone tone = Tone::First;
    bool showsChoice = true; ///< The item that it takes, or where it splits.
    bool showsRange = true;  ///< Its prefix-sum lookup, if it has one.
    bool showsReads = true;
};

/// Everything that is on screen at one moment, in any mode. Figures paint it and ask nothing else.
struct Board {
    Run run;
    Step step{};
    Explanation explanation{};

    std::optional<Cell> cell{};
    QList<OptionMark> marks{};
    int knownPrefixSums = 0;
    std::vector<Move> moves{}; ///< Of the game or solution so far.

    /// The last j that row i has filled; i - 1 if it has none.
    std::function<int(int i)> filledTo = [](int i) { return i - 1; };
    /// The values that the heat ramp spans.
    ValueRange heat{};
    bool showsHeat = true; ///< Not on paper that is to be written on.
    /// Under plain recursion: how often each interval has been solved, shown in place of the values.
    std::shared_ptr<const Triangle<StepNumber>> timesSolved{};
    /// The class is to work the best moves out, so nothing may show them.
    bool hidesBestMoves = false;

    bool isFilled(Cell other) const { return other.j <= filledTo(other.i); }
    /// What a cell is, for a tooltip or a screen reader. Says no more than the board shows.
    QString describe(Cell other) const;
    /// "Stones 1 to 3: 3, 1, 4"
    QString describeItems(Cell items) const;
};

/// A board with the row and its prefix sums, and an empty table.
Board blankBoard(const Run &run);
/// A board with every cell filled and no current cell.
Board finishedBoard(const Run &run);

/// The card of a marked option, with "?" for what the mark does not show yet.
Card optionCard(const Run &run, Cell cell, const OptionMark &mark);

} // namespace stonestep
