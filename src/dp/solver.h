#pragma once

#include "base/progress.h"
#include "dp/magnitude.h"
#include "dp/solution.h"

namespace stonestep {

class StripFiller;

enum class Purpose {
    Showing,   ///< Keeps what it takes to draw a large table and to find any cell's best option at once.
    Answering, ///< Only the values.
};

/// Fills a table a short slice at a time, so that whoever drives it can stop, or do other work in between.
class Solver
{
public:
    /// Throws std::bad_alloc.
    explicit Solver(Instance instance, Filling filling = Filling::Sound, Purpose purpose = Purpose::Showing);
    ~Solver();

    /// Null until the last slice is done.
    std::shared_ptr<const Solution> solution() const { return m_isDone ? m_solution : nullptr; }
    /// From 0 to 1.
    double progress() const;
    /// Does the next slice. Throws RecurrenceError.
    void advance();
    /// Does all the rest. Returns null if `progress` stops it.
    std::shared_ptr<const Solution> finish(const Progress &progress = {});

private:
    void startDiagonal();
    void fillStrip();
    void fillDoubted();
    void finishPass();
    void widen(int filledLength);

    std::shared_ptr<Solution> m_solution;
    Filling m_wanted;
    std::optional<Magnitudes> m_magnitudes; ///< A tiny table does without, and without strips.
    std::unique_ptr<StripFiller> m_strips;
    double m_largestCell = -1; ///< The one that the next two were worked out for.
    double m_peak = 0;
    double m_largestProduct = kAnyProduct;
    Cell m_next;                 ///< The first cell that no strip has had yet.
    std::vector<Cell> m_doubted; ///< Left to be worked out one by one, the first of them last.
    double m_operations = 0;     ///< Spent on such cells.
    bool m_isDone = false;
};

} // namespace stonestep
