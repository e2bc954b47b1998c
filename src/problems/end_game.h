#pragma once

#include "problems/problem.h"

namespace stonestep {

enum class Side { Alice, Bob };

constexpr Side sideOfMove(std::size_t index)
{
    return index % 2 == 0 ? Side::Alice : Side::Bob;
}

QString nameOf(Side side);

struct Scores {
    Value alice = 0;
    Value bob = 0;

    Value lead() const { return alice - bob; }
    QString text() const;
};

Scores scoresAfter(const Solution &solution, std::span<const Move> moves);

/// "6 ahead", "6 behind" or "level".
QString standing(Value lead);

/// A game in which Alice and Bob take turns to remove an item from either end of the row.
class EndGame : public Problem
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
    using Problem::Problem;
};

} // namespace stonestep
