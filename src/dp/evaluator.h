#pragma once

#include "dp/instance.h"
#include "dp/table.h"

#include <functional>

namespace stonestep {

enum class Filling {
    Sound,   ///< Every cell is filled before it is read.
    FromTop, ///< The classic mistake: rows from the top, with unfilled cells read as 0.
};

/// Whether `owner` finds `read` still empty. Base cases are filled first in any order.
inline bool readsUnfilled(const Instance &instance, Filling filling, Cell owner, Cell read)
{
    return filling == Filling::FromTop && read.i > owner.i && read.length() > instance.baseLength();
}

/// Which parts of an expression a search goes into.
enum class Follow {
    Possible, ///< All that some row could lead to. Needs no table.
    Actual,   ///< Those that are worked out on this row.
    Deciding, ///< Those that make up the value: no conditions, and only the winner of a min or a max.
};

/// The values that a loop's variable takes.
struct Rounds {
    Value first = 0;
    int count = 0;
};

/// Works expressions out for one cell, with every check. This is what the notation means; the fill by strips
/// only gets the same numbers sooner. Everything here throws RecurrenceError, which names the cell.
class Evaluator
{
public:
    /// Without a cell it works on the answer, or on what depends on no cell. `table` holds every cell that is
    /// read.
    explicit Evaluator(const Instance &instance, std::optional<Cell> cell = {}, const Table *table = nullptr,
                       Filling filling = Filling::Sound)
        : m_instance(instance), m_cell(cell), m_table(table), m_filling(filling)
    {
    }

    const Instance &instance() const { return m_instance; }
    /// The values of Op::Fact. They outlive the evaluator, which fails on one that is missing.
    void setFacts(std::span<const std::optional<Value>> facts) { m_facts = facts; }

    Value value(const Expression &expression, Value k = 0) const;
    Value sumOf(const std::vector<Term> &terms, Value k) const;
    bool holds(const Tree &condition, Value k = 0) const { return !condition || value(*condition, k) != 0; }
    /// An argument without a loop has one round, in which k stays as it is.
    Rounds roundsOf(const Argument &argument, Value k = 0) const;
    Cell cellOf(const Expression &read, Value k) const;
    const Case &caseThatApplies() const;
    Value cellValue() const { return value(*caseThatApplies().value); }

    using Visit = std::function<void(const Expression &, Value k)>;
    /// Visits the reads (for Use::Table) or the lookups (for Use::Sums) in order, leaving `skipped` out.
    void forEach(Use use, const Expression &expression, Value k, Follow follow, const Visit &visit,
                 const Expression *skipped = nullptr) const;
    void forEachRead(const Expression &expression, Value k, Follow follow,
                     const std::function<void(Cell)> &visit, const Expression *skipped = nullptr) const;

private:
    class Search;

    Value fact(const Expression &expression) const;
    Value item(const Expression &expression, Value k) const;
    Value rangeSum(const Expression &expression, Value k) const;
    Value read(const Expression &expression, Value k) const;
    Value arithmetic(const Expression &expression, Op op, Value left, Value right) const;
    Value aggregate(const Expression &expression, Value k) const;
    [[noreturn]] void fail(Place place, const QString &cause) const;

    const Instance &m_instance;
    std::optional<Cell> m_cell;
    const Table *m_table;
    Filling m_filling;
    std::span<const std::optional<Value>> m_facts;
};

} // namespace stonestep
