#include "dp/solution.h"

#include <algorithm>

namespace stonestep {

Solution::Solution(const Recurrence &recurrence, Row row, int size)
    : m_recurrence(recurrence), m_input(std::move(row)), m_table(size),
      m_choices(recurrence.form.shape == Shape::Split ? size : 0), m_overview(size)
{
}

std::shared_ptr<const Solution> Solution::solve(const Recurrence &recurrence, Row row, int size,
                                                Filling filling, const Progress &progress)
{
    const double passes = filling == Filling::Sound ? 1 : 2;
    const auto progressOfPass = [&](int pass) -> Progress {
        return [&, pass](double done) { return !progress || progress((pass + done) / passes); };
    };
    const std::shared_ptr<Solution> solution(new Solution(recurrence, std::move(row), size));
    if (!solution->fill(Filling::Sound, progressOfPass(0)))
        return nullptr;
    solution->m_rightAnswer = solution->answer();
    // The mistake overwrites the right table, so that two large ones never exist together.
    if (filling == Filling::Sound)
        solution->traceBestLine();
    else if (!solution->fill(filling, progressOfPass(1)))
        return nullptr;
    return solution;
}

bool Solution::fill(Filling filling, const Progress &progress)
{
    m_filling = filling;
    m_range = {};
    for (int i = 0; i < size(); ++i) {
        m_table[{i, i}] = m_recurrence.base(m_input, i);
        m_range.include(m_table[{i, i}]);
    }
    m_overview.add(m_table, 1);
    for (int length = 2; length <= size(); ++length) {
        const ValueRange range = m_recurrence.fillDiagonal(m_input, m_table, m_choices, filling, length);
        m_range.include(range.low);
        m_range.include(range.high);
        m_overview.add(m_table, length);
        if (!progress(static_cast<double>(length) / size()))
            return false;
    }
    return true;
}

void Solution::traceBestLine()
{
    const bool isGame = form().shape == Shape::Ends;
    std::vector<Cell> open{whole()};
    while (!open.empty()) {
        const Move move{open.back(), bestOption(open.back())};
        open.pop_back();
        if (isGame || !move.cell.isBase())
            m_bestLine.push_back(move);
        if (!move.cell.isBase())
            std::ranges::copy(form().reads(move.cell, move.option), std::back_inserter(open));
    }
    // Parts are built before they are joined.
    if (!isGame)
        std::ranges::reverse(m_bestLine);
}

Option Solution::option(Cell cell, int index) const
{
    return m_recurrence.option(m_input, m_table, m_filling, cell, index);
}

int Solution::bestOption(Cell cell) const
{
    if (cell.isBase())
        return 0;
    return form().shape == Shape::Split ? m_choices[cell] : bestAmong(cell, optionCount(cell));
}

int Solution::bestAmong(Cell cell, int end, int skipped) const
{
    int best = -1;
    Value bestTotal = 0;
    for (int index = 0; index < end; ++index) {
        const Value total = option(cell, index).total;
        if (index != skipped && (best < 0 || isBetter(m_recurrence.goal, total, bestTotal))) {
            best = index;
            bestTotal = total;
        }
    }
    return best;
}

Value Solution::gain(Move move) const
{
    return move.cell.isBase() ? value(move.cell) : option(move.cell, move.option).gain;
}

void Solution::blockMeans(int side, Cell first, std::span<float> out) const
{
    m_overview.means(m_table, side, first, out);
}

} // namespace stonestep
