#pragma once

#include "dp/evaluator.h"
#include "recurrence/formula.h"

namespace stonestep {

/// "3 + 1 + 4"
QString spelledSum(const Row &row, Cell range);

/// Writes an expression for one cell, with more and more of its numbers put in. The value of a cell that
/// it reads is marked in the phrase.
class FilledFormula : public Formula
{
public:
    enum class Stage {
        Symbols, ///< P[j+1] − P[i+1] − dp[i+1][j]
        Indices, ///< P[4] − P[1] − dp[1][3]
        Values,  ///< 13 − 5 − 1
        Brief,   ///< 8 − 1
    };

    /// The evaluator outlives it.
    FilledFormula(const Evaluator &evaluator, Value k, Stage stage, bool spellsSums = false)
        : Formula(evaluator.instance().recurrence().cellStyle), m_evaluator(evaluator), m_k(k),
          m_stage(stage), m_spellsSums(spellsSums)
    {
    }

    /// One side of an equation, cut where the options of its choice go: "8 + max(" and ")". Without a choice,
    /// the first half is all of it.
    std::pair<QString, std::optional<QString>> around(const Expression &value,
                                                      const Expression *choice) const;
    Phrase phraseOf(const Expression &expression) const override;
    using Formula::phraseOf;

private:
    /// Nothing for a part that a condition keeps from being worked out.
    std::optional<Value> known(const Expression &expression) const;
    /// "?" if it is not known.
    Phrase valueOf(const Expression &expression) const;
    Phrase sumOf(const Expression &range) const;
    QString signOf(Op op) const override { return op == Op::Equal ? " = " : Formula::signOf(op); }

    const Evaluator &m_evaluator;
    Value m_k;
    Stage m_stage;
    bool m_spellsSums;
    const Expression *m_choice = nullptr; ///< Written with a gap for its options.
};

} // namespace stonestep
