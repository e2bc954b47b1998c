#include "dp/solver.h"

#include "dp/strips/strip_filler.h"

namespace stonestep {
namespace {

/// Up to here, building the nodes would take longer than they save.
constexpr int kLargestTinyTable = 12;
/// A little under what each width holds, which leaves its extremes free to mean "no value".
constexpr double kLargestNarrow = 2.1e9;
constexpr double kLargestWide = 9.2e18;
/// A few milliseconds' worth.
constexpr double kOperationsInSlice = 500'000;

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
    const double ofPass = static_cast<double>(m_next.length() - 1) / std::max(m_solution->size(), 1);
    if (m_wanted == Filling::Sound)
        return ofPass;
    return (ofPass + (m_solution->m_filling == m_wanted ? 1 : 0)) / 2;
}

void Solver::advance()
{
    Solution &solution = *m_solution;
    const int length = m_next.length();
    if (length > solution.size()) {
        finishPass();
        return;
    }
    if (m_next.i == 0)
        startDiagonal();
    while (m_doubted.empty() && m_next.j < solution.size())
        fillStrip();
    fillDoubted();
    if (m_doubted.empty() && m_next.j == solution.size()) {
        solution.m_overview.add(solution.m_table, length);
        m_next = {0, length};
    }
}

void Solver::finishPass()
{
    Solution &solution = *m_solution;
    solution.m_answer = solution.evaluator().value(*solution.m_instance.recurrence().answer);
    if (solution.m_filling == Filling::Sound)
        solution.m_rightAnswer = solution.m_answer;
    m_isDone = solution.m_filling == m_wanted;
    m_strips.reset();
    if (m_isDone)
        return;
    // The mistake overwrites the right table, so that two large ones never exist together.
    solution.m_filling = m_wanted;
    solution.m_range = {};
    m_next = {};
    m_operations = 0;
}

std::shared_ptr<const Solution> Solver::finish(const Progress &progress)
{
    while (!m_isDone && (!progress || progress(this->progress())))
        advance();
    return solution();
}

void Solver::startDiagonal()
{
    Solution &solution = *m_solution;
    if (!m_magnitudes)
        return;
    const double largest =
        std::max(-static_cast<double>(solution.m_range.low), static_cast<double>(solution.m_range.high));
    if (largest > m_largestCell) {
        // With a little to spare, the bounds need not be worked out again for every diagonal.
        m_largestCell = 1.05 * largest;
        m_peak = m_magnitudes->peak(m_largestCell, m_largestProduct);
    }
    // The bound on a product takes every factor at its largest, which real products seldom come near.
    constexpr double kLeastProductLimit = 1e12;
    while (m_peak > kLargestWide && m_largestProduct > kLeastProductLimit) {
        m_largestProduct = std::min(m_largestProduct, kLargestWide) / 2;
        m_peak = m_magnitudes->peak(m_largestCell, m_largestProduct);
        m_strips.reset();
    }
    if (m_peak > kLargestNarrow)
        widen(m_next.length() - 1);
    if (m_peak > kLargestWide)
        m_strips.reset();
    if (m_strips || m_peak > kLargestWide)
        return;
    try {
        m_strips = StripFiller::make(solution.m_instance, solution.m_table, solution.m_hints,
                                     solution.m_filling, m_largestProduct);
    } catch (const RecurrenceError &) {
        m_magnitudes.reset(); // An index cannot be worked out. Each cell finds out whether that matters.
    }
}

void Solver::fillStrip()
{
    const int count = std::min(kLongestStrip, m_solution->size() - m_next.j);
    if (m_strips)
        m_solution->m_range.include(m_strips->fillStrip(m_next, count, m_doubted));
    for (int offset = 0; !m_strips && offset < count; ++offset)
        m_doubted.push_back({m_next.i + offset, m_next.j + offset});
    std::ranges::reverse(m_doubted);
    m_next = {m_next.i + count, m_next.j + count};
}

void Solver::fillDoubted()
{
    if (m_doubted.empty())
        return;
    Solution &solution = *m_solution;
    const int length = m_next.length();
    const CellWork work =
        solution.size() <= kLargestTinyTable ? CellWork() : workOfCell(solution.m_instance, {length, length});
    // The estimate that the instance made could not know how many cells the strips would doubt.
    for (const double end = m_operations + kOperationsInSlice; !m_doubted.empty() && m_operations < end;) {
        checkFill(m_operations += work.operations, work.place);
        const Cell cell = m_doubted.back();
        const Value value = solution.evaluator(cell).cellValue();
        if (!std::in_range<NarrowValue>(value))
            widen(length);
        if (solution.m_table.isWide())
            solution.m_table.as<Value>()[cell] = value;
        else
            solution.m_table.as<NarrowValue>()[cell] = static_cast<NarrowValue>(value);
        if (solution.m_hints.size() > 0)
            solution.m_hints[cell] = kNoHint;
        solution.m_range.include(value);
        m_doubted.pop_back();
    }
}

void Solver::widen(int filledLength)
{
    if (m_solution->m_table.isWide())
        return;
    m_solution->m_table.widen(filledLength);
    m_strips.reset();
}

} // namespace stonestep
