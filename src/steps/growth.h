#pragma once

#include "dp/instance.h"
#include "steps/step.h"

namespace stonestep {

/// The most items that a method takes on.
int sizeLimit(const Recurrence &recurrence, Method method);

/// How the work of each method grows with the size of the table. It counts what a cell of each length can
/// read, up to a length by which that has settled into a pattern, and carries the pattern on from there.
class Growth
{
public:
    explicit Growth(const Instance &instance);

    /// The logarithm to base 10 of the work: calls for the recursions, and for bottom-up the cells or, where
    /// a cell has loops, the rounds of the innermost.
    double digits(Method method, int size) const;
    /// The work itself. Infinite where plain recursion outgrows a double.
    double work(Method method, int size) const;
    /// False if the row's values or a cell's place decide the work, or if recursion may leave cells out.
    bool isExact(Method method) const
    {
        return method == Method::BottomUp ? m_hasExactRounds : m_hasExactCalls;
    }
    /// Plain recursion makes about this number to the power n calls. Near 1 if it repeats nothing.
    double base() const;
    /// The other two take about n to this power.
    int degree() const { return m_degree; }

private:
    void countCalls(const Instance &instance, int length);
    static double sumOverCells(const std::vector<double> &byLength, int size);

    // By length, from 0.
    std::vector<double> m_plainCalls{1};
    std::vector<double> m_reads{0};
    std::vector<double> m_rounds{0};
    int m_degree;
    bool m_hasExactCalls = true;
    bool m_hasExactRounds = true;
};

} // namespace stonestep
