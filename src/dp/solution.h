#pragma once

#include "dp/evaluator.h"
#include "dp/overview.h"

namespace stonestep {

/// Says in which group of this many options a cell's first best one is. The groups count from 0.
using Hint = std::uint16_t;
constexpr int kOptionsPerHint = 8;
constexpr Hint kNoHint = std::numeric_limits<Hint>::max();
using Hints = Triangle<Hint>;

/// A filled table, with everything else that takes a pass over all its cells. A Solver makes it, and it
/// never changes after that.
class Solution
{
public:
    const Instance &instance() const { return m_instance; }
    const Table &table() const { return m_table; }
    Filling filling() const { return m_filling; }
    int size() const { return m_table.size(); }
    Cell whole() const { return m_instance.whole(); }

    /// Of a cell in the table, or of an empty interval that one reads.
    Value value(Cell cell) const { return cell.isEmpty() ? evaluator(cell).cellValue() : m_table[cell]; }
    Value answer() const { return m_answer; }
    /// Differs from answer() only under Filling::FromTop.
    Value rightAnswer() const { return m_rightAnswer; }
    /// Always includes 0.
    ValueRange range() const { return m_range; }

    /// For that cell or, without one, for the answer.
    Evaluator evaluator(std::optional<Cell> cell = {}) const
    {
        return Evaluator(m_instance, cell, &m_table, m_filling);
    }
    /// For a cell whose options come from a loop.
    Hint hintFor(Cell cell) const { return m_hints.size() > 0 ? m_hints[cell] : kNoHint; }
    /// See Overview::means().
    void blockMeans(int side, Cell first, std::span<float> out) const
    {
        m_overview.means(m_table, side, first, out);
    }

private:
    friend class Solver;

    Solution(Instance instance, bool keepsHints, bool keepsOverview)
        : m_instance(std::move(instance)), m_table(m_instance.size()), m_hints(keepsHints ? size() : 0),
          m_overview(keepsOverview ? size() : 0)
    {
    }

    Instance m_instance;
    Table m_table;
    Hints m_hints;
    Overview m_overview;
    Filling m_filling = Filling::Sound;
    Value m_answer = 0;
    Value m_rightAnswer = 0;
    ValueRange m_range;
};

} // namespace stonestep
