#pragma once

#include "recurrence/phrase.h"
#include "recurrence/recurrence.h"

namespace stonestep {

/// Writes an expression as it would stand on a board, and the notation reads that back.
/// A subclass puts numbers in, or writes another language.
class Formula
{
public:
    Formula() = default;
    explicit Formula(CellStyle cellStyle) : m_cellStyle(std::move(cellStyle)) {}
    virtual ~Formula() = default;

    QString of(const Expression &expression) const { return phraseOf(expression).text; }
    /// With its loop and its condition.
    QString of(const Argument &argument) const { return phraseOfArgument(argument).text; }
    /// "i ≤ k < j"
    QString of(const Loop &loop) const;
    /// Both can stand on one side of an equation.
    QString of(const std::vector<Term> &terms) const;
    QString sideOf(const Expression &expression) const { return phraseOf(expression).within(Rank::Sum); }

    virtual Phrase phraseOf(const Expression &expression) const;
    /// A negative number is in brackets after an operator.
    static Phrase phraseOf(Value value);

protected:
    const CellStyle &cellStyle() const { return m_cellStyle; }

    /// The sign of an operator, with the spaces around it.
    virtual QString signOf(Op op) const;
    Phrase infix(Op op, const Phrase &left, const Phrase &right) const;
    /// "abs(…)"
    Phrase call(Op op, const Phrase &inside) const;
    QString listed(const std::vector<Tree> &operands) const;

private:
    /// What stands in the brackets of an item or a cell: "j+1".
    Phrase indexOf(const Expression &index) const;
    Phrase phraseOfArgument(const Argument &argument) const;

    CellStyle m_cellStyle;
    mutable bool m_isInIndex = false;
};

/// "min", "max" or "sum".
QString nameOfAggregate(Op op);

/// sum(l, r) as the two prefix sums that give it.
Tree asPrefixSums(const Expression &rangeSum);

/// The whole recurrence in the notation, a line for each name, case and answer of its own.
QString textOf(const Recurrence &recurrence);
/// The left side of a case: "dp[i][i−1]".
QString headOf(const Recurrence &recurrence, const Case &line);
/// The names that a reader has to be told, which leaves out an n that is only the row's length.
std::vector<const Expression *> namesToShow(const Recurrence &recurrence);
/// Whether the answer is just the cell of the whole row.
bool hasUsualAnswer(const Recurrence &recurrence);

} // namespace stonestep
