#pragma once

#include "recurrence/recurrence.h"

namespace stonestep {

/// How tightly a piece of text holds together, from the loosest up.
enum class Rank { Conditional, Or, And, Not, Comparison, Sum, Product, Signed, Whole };

/// Text, with what it takes to know whether it needs brackets.
struct Phrase {
    QString text;
    Rank rank = Rank::Whole;

    /// In brackets if it is looser than `least`.
    QString within(Rank least) const { return rank < least ? u'(' + text + u')' : text; }
};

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
    QString of(const Argument &argument) const;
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
    /// What stands in the brackets of an item or a cell: "j+1".
    virtual QString indexOf(const Expression &index) const;
    Phrase infix(Op op, const Phrase &left, const Phrase &right) const;
    QString listed(const std::vector<Tree> &operands) const;

private:
    CellStyle m_cellStyle;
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
