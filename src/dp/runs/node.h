#pragma once

#include "dp/runs/kernels.h"
#include "dp/runs/run_filler.h"

#include <bitset>

namespace stonestep {

/// Cells of a run whose values the nodes cannot vouch for, as when an index is outside its list.
/// The Evaluator works these out instead, and so decides whether that matters.
using Doubts = std::bitset<kLongestRun>;

/// Neighbouring cells of one diagonal, which are worked out together.
struct CellRun {
    Cell first;
    int count = 0;
    Doubts *doubts = nullptr;
    Value k = 0; ///< For the first cell.

    int blocks() const { return (count + kBlock - 1) / kBlock; }
};

/// One value for each cell of a run.
template <typename T>
struct alignas(64) RunBuffer : std::array<T, kLongestRun> {
    void fill(const CellRun &run, T value)
    {
        mapRuns(this->data(), run.blocks(), [value] { return value; });
    }
};

inline double sizeOf(ValueRange range)
{
    return std::max({1.0, -static_cast<double>(range.low), static_cast<double>(range.high)});
}

/// Gives an expression's value for every cell of a run. Overflow has been ruled out beforehand.
template <typename T>
class RunNode
{
public:
    virtual ~RunNode() = default;
    /// The values stay valid until the node is asked again.
    virtual const T *values(const CellRun &run) = 0;
    /// At least 1, and at least as far from 0 as any of `latest`, which it has just given.
    virtual double largestOf(const T *latest, const CellRun &run)
    {
        return sizeOf(rangeOfRun<T, false>(latest, nullptr, run.count));
    }

protected:
    const T *doubtAll(const CellRun &run)
    {
        run.doubts->set();
        return m_values.data();
    }

    RunBuffer<T> m_values{};
};

template <typename T>
using RunNodes = std::vector<std::unique_ptr<RunNode<T>>>;

/// An index, with its fixed part worked out.
struct RunIndex {
    Slopes slopes;
    Value atCorner = 0; ///< In the cell {0, 0}, with k = 0.
    Value step = 0;     ///< From one cell of a run to the next.

    Value at(const CellRun &run) const
    {
        return atCorner + slopes.i * run.first.i + slopes.j * run.first.j + slopes.k * run.k;
    }
};

} // namespace stonestep
