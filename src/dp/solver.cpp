#include "dp/solver.h"

#include "dp/runs/run_filler.h"

namespace stonestep {
namespace {

/// Up to here, building the nodes would take longer than they save.
constexpr int kLargestTinyTable = 12;
/// A little under what each width holds, which leaves its extremes free to mean "no value".
constexpr double kLargestNarrow = 2.1e9;
constexpr double kLargestWide = 9.2e18;

} // namespace

Solver::Solver(Instance instance, Filling filling, Purpose purpose) : m_wanted(filling)
{
    const bool isTiny = instance.size() <= kLargestTinyTable;
    const bool keepsHints = purpose == Purpose::Showing && instance.recurrence().hasLoop() && !isTiny;
    m_solution.reset(new Solution(std::move(instance), keepsHints, purpose == Purpose::Showing));
    if (isTiny)
        widen(0);
    else
        m_magnitudes.emplace(m_solution->m_instance);
}

Solver::~Solver() = default;

double Solver::progress() const
{
    const double ofPass = static_cast<double>(m_filledLength) / std::max(m_solution->size(), 1);
    if (m_wanted == Filling::Sound)
        return ofPass;
    return (ofPass + (m_solution->m_filling == m_wanted ? 1 : 0)) / 2;
}

void Solver::advance()
{
    Solution &solution = *m_solution;
    if (m_filledLength < solution.size()) {
        solution.m_range.include(fillDiagonal(m_filledLength + 1));
        solution.m_overview.add(solution.m_table, ++m_filledLength);
        return;
    }
    solution.m_answer = solution.evaluator().value(*solution.m_instance.recurrence().answer);
    if (solution.m_filling == Filling::Sound)
        solution.m_rightAnswer = solution.m_answer;
    m_isDone = solution.m_filling == m_wanted;
    m_runs.reset();
    if (m_isDone)
        return;
    // The mistake overwrites the right table, so that two large ones never exist together.
    solution.m_filling = m_wanted;
    solution.m_range = {};
    m_filledLength = 0;
}

std::shared_ptr<const Solution> Solver::finish(const Progress &progress)
{
    while (!m_isDone && (!progress || progress(this->progress())))
        advance();
    return solution();
}

ValueRange Solver::fillDiagonal(int length)
{
    Solution &solution = *m_solution;
    if (!m_magnitudes)
        return fillCellByCell(length);
    const double largest =
        std::max(-static_cast<double>(solution.m_range.low), static_cast<double>(solution.m_range.high));
    if (largest > m_largestCell) {
        // With a little to spare, the bounds need not be worked out again for every diagonal.
        m_largestCell = 1.05 * largest;
        m_peak = m_magnitudes->peak(m_largestCell);
    }
    if (m_peak > kLargestNarrow)
        widen(length - 1);
    if (m_peak > kLargestWide)
        return fillCellByCell(length);

    // What the bounds did not foresee, or an index that cannot be worked out, is left to the full checks.
    std::optional<ValueRange> range;
    if (!m_runs)
        failureOf([&] {
            m_runs =
                RunFiller::make(solution.m_instance, solution.m_table, solution.m_hints, solution.m_filling);
        });
    if (m_runs)
        range = m_runs->fillDiagonal(length);
    return range ? *range : fillCellByCell(length);
}

ValueRange Solver::fillCellByCell(int length)
{
    const Solution &solution = *m_solution;
    widen(length - 1);
    ValueRange range;
    for (Cell cell{0, length - 1}; cell.j < solution.size(); ++cell.i, ++cell.j) {
        const Value value = solution.evaluator(cell).cellValue();
        solution.m_table.as<Value>()[cell] = value;
        range.include(value);
    }
    if (solution.m_hints.size() > 0)
        std::ranges::fill(solution.m_hints.diagonal(length), kNoHint);
    return range;
}

void Solver::widen(int filledLength)
{
    if (m_solution->m_table.isWide())
        return;
    m_solution->m_table.widen(filledLength);
    m_runs.reset();
}

} // namespace stonestep
