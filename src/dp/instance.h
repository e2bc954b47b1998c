#pragma once

#include "dp/table_shape.h"
#include "dp/workload.h"
#include "recurrence/recurrence.h"

namespace stonestep {

constexpr int kLongestLoop = 10'000;
/// Printed programs count their loops in 32 bits.
constexpr Value kLargestLoopEnd = 1'000'000'000;
constexpr int kLongestList = 50'000;

/// The most items that a row may have for this recurrence.
int rowLimitOf(const Recurrence &recurrence);

/// A recurrence on one row, before any cell is filled: its lists, and the shape of its table.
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

    const TableShape &shape() const { return m_shape; }
    int size() const { return m_shape.size(); }
    Cell whole() const { return m_shape.whole(); }
    QString nameOf(Cell cell) const { return m_shape.nameOf(cell); }

    const Workload &workload() const { return m_workload; }
    /// No cell up to this length reads another. They are filled first, in any order.
    int baseLength() const { return m_baseLength; }

private:
    Row evaluateList(const Expression &list) const;
    void checkSize() const;

    std::shared_ptr<const Recurrence> m_recurrence;
    Row m_row;
    Row m_prefix;
    std::vector<Row> m_lists;
    TableShape m_shape;
    Workload m_workload;
    Value m_radix = 0;
    Value m_n = 0;
    int m_baseLength = 0;
};

} // namespace stonestep
