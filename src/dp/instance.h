#pragma once

#include "dp/workload.h"
#include "recurrence/recurrence.h"

namespace stonestep {

constexpr int kLongestLoop = 10'000;
/// Printed programs count their loops in 32 bits.
constexpr Value kLargestLoopEnd = 1'000'000'000;
constexpr int kLongestList = 50'000;

/// The most items that a row may have for this recurrence.
int rowLimitOf(const Recurrence &recurrence);

/// A recurrence on one row, before any cell is filled: its lists, and the extent of its table.
/// A Cell counts from the table's corner, whatever index the recurrence gives that.
class Instance
{
public:
    /// A word is given by its characters' codes. Throws RecurrenceError, which is a WorkError if the table
    /// would be too much work.
    Instance(std::shared_ptr<const Recurrence> recurrence, Row row);
    /// For working out what depends on no row.
    static const Instance &blank();

    const Recurrence &recurrence() const { return *m_recurrence; }
    const Row &row() const { return m_row; }
    /// prefix()[k] is the sum of the first k values.
    const Row &prefix() const { return m_prefix; }
    const Row &list(int index) const { return m_lists[index]; }
    /// Joined letters are the digits of a number in this base.
    Value radix() const { return m_radix; }
    Value n() const { return m_n; }

    /// The table is the triangle under the cells that the answer reads. Its size is 0 if they are all empty.
    int size() const { return m_size; }
    Cell whole() const { return {0, m_size - 1}; }
    /// The index of the table's first row and column.
    Value origin() const { return m_origin; }
    /// The length of the longest cell that the answer reads.
    int answerLength() const { return m_answerLength; }
    /// "dp[0][3]"
    QString nameOf(Cell cell) const;

    const Workload &workload() const { return m_workload; }
    /// No cell up to this length reads another. They are filled first, in any order.
    int baseLength() const { return m_baseLength; }

private:
    Row evaluateList(const Expression &list) const;
    void findExtent();

    std::shared_ptr<const Recurrence> m_recurrence;
    Row m_row;
    Row m_prefix;
    std::vector<Row> m_lists;
    Workload m_workload;
    Value m_radix = 0;
    Value m_n = 0;
    Value m_origin = 0;
    int m_size = 0;
    int m_answerLength = 0;
    int m_baseLength = 0;
};

} // namespace stonestep
