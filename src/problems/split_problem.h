#pragma once

#include "problems/problem.h"

namespace stonestep {

/// A problem that joins neighbours until one is left, at the least cost. An option picks the last join.
class SplitProblem : public Problem
{
public:
    QString optionName(Move move) const override;
    QString optionTitle(const Solution &solution, Move move) const override;
    QString optionFormula(int option) const override;
    QString choiceFormula() const override;
    QString readsLabel() const override;
    QString readSentence(const Solution &solution, Move move) const override;
    QString choiceSentence(const Solution &solution, Cell cell) const override;
    QString answerSentence(const Solution &solution) const override;
    Explanation explainMove(const Solution &solution, int index) const override;
    QJsonValue solutionJson(const Solution &solution) const override;
    QList<Mistake> mistakes() const override;

protected:
    struct Joining {
        QString verb; ///< "Merge"
        QString noun; ///< "merge"
        QString unit; ///< Completes "the least …": "total cost".
    };

    SplitProblem(Facts facts, Wording wording, Joining joining);

    /// How an item appears in a bracketing.
    virtual QString itemSymbol(const Row &row, int item) const = 0;

private:
    /// The best way to join a cell's items. Brackets deeper than `depth` are shortened.
    QString bracketing(const Solution &solution, Cell cell, int depth) const;
    QString shortBracketing(const Solution &solution, Cell cell) const;

    Joining m_joining;
};

} // namespace stonestep
