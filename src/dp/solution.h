#pragma once

#include "base/progress.h"
#include "dp/overview.h"
#include "dp/recurrence.h"

#include <functional>
#include <memory>

namespace stonestep {

/// An option chosen in a cell. In a game, the last move takes the only item of a base cell.
struct Move {
    Cell cell;
    int option = 0;
};

/// A filled table, with everything else that takes a pass over all its cells. Immutable once solved.
class Solution
{
public:
    /// `size` is the number of items. Returns null if `progress` stops the solve.
    static std::shared_ptr<const Solution> solve(const Recurrence &recurrence, Row row, int size,
                                                 Filling filling = Filling::Sound,
                                                 const Progress &progress = {});

    const Recurrence &recurrence() const { return m_recurrence; }
    const Form &form() const { return m_recurrence.form; }
    const Input &input() const { return m_input; }
    Filling filling() const { return m_filling; }
    int size() const { return m_table.size(); }
    Cell whole() const { return {0, size() - 1}; }

    Value value(Cell cell) const { return m_table[cell]; }
    Value answer() const { return value(whole()); }
    /// Differs from answer() only under Filling::FromTop.
    Value rightAnswer() const { return m_rightAnswer; }
    /// Always includes 0.
    ValueRange range() const { return m_range; }

    int optionCount(Cell cell) const { return cell.isBase() ? 0 : form().optionCount(cell.length()); }
    Option option(Cell cell, int index) const;
    /// The first of the best options; 0 for a base cell.
    int bestOption(Cell cell) const;
    /// The first of the best among the options before `end`, leaving `skipped` out; -1 if there is none.
    int bestAmong(Cell cell, int end, int skipped = -1) const;
    bool isBest(Cell cell, int index) const { return option(cell, index).total == value(cell); }
    /// What a move itself scores or costs.
    Value gain(Move move) const;

    /// One best solution, in the order in which its moves are made.
    const std::vector<Move> &bestLine() const { return m_bestLine; }

    /// See Overview::means().
    void blockMeans(int side, Cell first, std::span<float> out) const;

private:
    Solution(const Recurrence &recurrence, Row row, int size);
    bool fill(Filling filling, const Progress &progress);
    void traceBestLine();

    Recurrence m_recurrence;
    Input m_input;
    Table m_table;
    Choices m_choices;
    Overview m_overview;
    Filling m_filling = Filling::Sound;
    Value m_rightAnswer = 0;
    ValueRange m_range;
    std::vector<Move> m_bestLine;
};

} // namespace stonestep
