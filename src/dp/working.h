#pragma once

#include "dp/solution.h"

namespace stonestep {

/// One of a cell's options: an argument of its choice, and a round of that argument's loop.
struct Option {
    const Argument *argument = nullptr;
    int argumentIndex = 0;
    Value k = 0; ///< In the recurrence's own numbering.
};

/// What an option takes from the prefix sums at one go: sum(l, r), one of them less another, or one alone.
struct SumLookup {
    std::vector<Term> terms; ///< As the recurrence has them.
    Value k = 0;
    std::vector<int> posts{}; ///< The indices of those prefix sums.
    /// The items that the terms add up, counting from 0. Nothing if they are not a sum less an earlier one.
    std::optional<Cell> range{};
};

/// How one cell of a solved table gets its value. Options are given by their place among the cell's own.
class Working
{
public:
    /// The solution outlives it.
    Working(const Solution &solution, Cell cell) : Working(solution, cell, solution.instance()) {}
    /// The cell's options under another recurrence on the same row, which reads the solution's table.
    Working(const Solution &solution, Cell cell, const Instance &instance);

    const Solution &solution() const { return m_solution; }
    Cell cell() const { return m_cell; }
    Value value() const { return m_solution.value(m_cell); }
    const Evaluator &evaluator() const { return m_evaluator; }
    const Case &usedCase() const { return m_case; }
    /// Whether its value reads no other cell.
    bool isBase() const { return m_case.options.empty(); }
    /// Op::Min or Op::Max where it takes one of its options, and Op::Sum where it adds them all up.
    Op goal() const { return m_case.choice ? m_case.choice->op : Op::Max; }

    /// Those whose condition fails included.
    int optionCount() const { return m_optionCount; }
    Option option(int index) const;
    /// What an option comes to; nothing if its condition fails.
    std::optional<Value> total(int index) const;
    /// The first of the best options; -1 if there is none, or if they are added up.
    int bestOption() const;
    /// The same among the options from `first` up to `end`, leaving `skipped` out.
    int bestAmong(int first, int end, int skipped = -1) const;

    /// What the cell adds to its choice, if it is a plain sum with that.
    std::vector<Term> termsBesideChoice() const;
    /// What an option itself scores or costs: all that it and the cell add up, but for what reads the table.
    /// For -1, the cell's own value. `isOwn` leaves out what the cell adds to all options.
    std::vector<Term> gainTerms(int index, bool isOwn = false) const;
    Value gain(int index) const;
    /// The only option whose gain is the best, which is the one that greed picks.
    std::optional<int> greedyOption() const;

    using CellVisit = std::function<void(Cell)>;
    /// What the conditions of the cases read, before any option is tried.
    void forEachConditionRead(const CellVisit &visit) const;
    void forEachRead(int index, const CellVisit &visit) const;
    /// What the cell reads outside its options.
    void forEachSharedRead(Follow follow, const CellVisit &visit) const;
    /// All three, for all options. Empty intervals are left out.
    std::vector<Cell> allReads() const;
    /// The cells that make up the value under an option. Empty intervals are left out.
    std::vector<Cell> partsOf(int index) const;
    /// The first option also has the cell's own.
    std::vector<SumLookup> lookupsOf(int index) const;
    /// The ranges of those, where they have one that is not empty.
    std::vector<Cell> sumsOf(int index) const;

private:
    const Solution &m_solution;
    Cell m_cell;
    Evaluator m_evaluator;
    const Case &m_case;
    int m_optionCount = 0;
};

} // namespace stonestep
