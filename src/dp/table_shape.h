#pragma once

#include "recurrence/scope.h"

namespace stonestep {

class Instance;

/// Which cells a table has, what they are called, and which items of the row they stand for. The table is the
/// triangle under the cells that the answer reads, and a Cell counts from its corner.
class TableShape
{
public:
    /// Has no cells.
    TableShape() = default;
    /// The instance has its lists, and this shape until now. Throws RecurrenceError.
    static TableShape under(const Instance &instance);
    /// Call once the instance has this shape, and knows its base cases.
    void findItems(const Instance &instance);

    /// 0 if the answer reads only empty intervals.
    int size() const { return m_size; }
    Cell whole() const { return {0, m_size - 1}; }
    /// The length of the longest cell that the answer reads.
    int answerLength() const { return m_answerLength; }

    /// The index that the recurrence gives a row or a column.
    Value indexOf(int line) const { return m_origin + line; }
    /// The indices are near enough to the table to count in an int.
    Cell cellAt(Value i, Value j) const
    {
        return {static_cast<int>(i - m_origin), static_cast<int>(j - m_origin)};
    }
    /// "dp[0][3]"
    QString nameOf(Cell cell) const;
    /// "0,3", for files and commands.
    QString idOf(Cell cell) const;

    /// Counted from 0. On a ring they go on past the last one.
    Cell itemsOf(Cell cell) const;
    Cell cellOf(Cell items) const { return {items.i - m_toItems.i, items.j - m_toItems.j}; }
    /// Whether a cell's two indices are those of its first and its last item.
    bool isIndexedByItems() const { return m_isIndexedByItems; }
    /// The items of a cell that none of its parts has.
    std::vector<int> itemsLeftOut(Cell cell, const std::vector<Cell> &parts) const;

private:
    CellStyle m_style;
    Value m_origin = 0;
    int m_size = 0;
    int m_answerLength = 0;
    int m_itemCount = 0;
    Cell m_toItems;             ///< What to add to each end of a cell.
    bool m_endsWithRow = false; ///< Whatever a cell has past the row's ends is padding, and not a ring.
    bool m_isIndexedByItems = false;
};

} // namespace stonestep
