#pragma once

#include "code/mark.h"
#include "dp/cases.h"

#include <QSet>

namespace stonestep {

/// What a program may leave out for this instance: the cases that cannot apply, and the tests for empty
/// intervals that cannot fail. Where it cannot tell, it keeps them.
class Survey
{
public:
    /// The instance outlives it.
    explicit Survey(const Instance &instance);

    /// As Instance::baseLength(), but not cut short by a short row.
    int baseLength() const { return m_baseLength; }
    /// Empty if no empty interval is read.
    const Cases &emptyCases() const { return m_emptyCases; }
    /// Of the cells that are read; at most 1.
    int shortestRead() const { return m_shortestRead; }
    /// Whether a read or a range sum may be of an empty interval that a plain lookup would get wrong.
    bool needsGuard(const Expression &lookup) const;
    bool guardsReads() const
    {
        return !m_emptyCases.empty() && (m_readsOutsideTable || !areAllZero(m_emptyCases));
    }
    /// By how much the table grows with n.
    Value columnsPerItem() const { return m_columnsPerItem; }

    static bool areAllZero(const Cases &cases);

private:
    /// Cells whose indices are the extremes of all that an expression is worked out for.
    struct Region {
        std::vector<Cell> corners; ///< None if nothing is known.
        int overhang = 0;          ///< How far they reach past the table.
        const Loop *loop = nullptr;
    };

    Region regionFrom(int length) const;
    void visit(const Expression &expression, Region region);
    void check(const Expression &lookup, const Region &region);
    Value slopeOfN(const Expression &expression, const Loop *loop) const;

    const Instance &m_instance;
    int m_baseLength;
    int m_shortestRead = 1;
    Value m_columnsPerItem = 0;
    bool m_readsOutsideTable = false;
    Cases m_emptyCases;
    QSet<const Expression *> m_mayBeEmpty;
    QSet<const Expression *> m_mayBeOutside;
};

} // namespace stonestep
