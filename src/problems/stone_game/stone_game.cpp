#include "base/text.h"
#include "dp/fill.h"
#include "problems/end_game.h"
#include "problems/instance.h"

namespace stonestep {
namespace {

struct StoneGameRule {
    static constexpr Form form{Shape::Ends, Lookups::PerOption};
    static constexpr Goal goal = Goal::Max;
    static constexpr int sign = -1;

    static Value base(const Input &, int) { return 0; }
    static Cell range(Cell cell, int option) { return form.reads(cell, option).cells[0]; }
    static Value gain(const Input &input, Cell cell, int option) { return input.sum(range(cell, option)); }
};

} // namespace

class StoneGame final : public EndGame
{
public:
    StoneGame()
        : EndGame({.id = "stone-game-vii",
                   .recurrence = recurrenceOf<StoneGameRule>(),
                   .look = ItemLook::Stone,
                   .defaultRow = {5, 3, 1, 4, 2}},
                  {.name = Tr::tr("Stone Game VII"),
                   .item = Tr::tr("stone"),
                   .items = Tr::tr("stones"),
                   .rules = Tr::tr(
                       "Alice and Bob take turns, Alice first. A move removes the stone at either end and "
                       "scores the sum of the stones that remain. The answer is Alice's score minus "
                       "Bob's when both play their best."),
                   .cellMeaning = Tr::tr("how far ahead the player to move finishes on stones i to j"),
                   .recurrence = "dp[i][j] = max(P[j+1] − P[i+1] − dp[i+1][j], P[j] − P[i] − dp[i][j−1])",
                   .baseFormula = "dp[i][i] = 0",
                   .baseReason = Tr::tr(
                       "One stone is left. Taking it leaves no stones to add up, so it scores nothing."),
                   .gainLabel = Tr::tr("Score now")})
    {
    }

    QString gainFormula(int option) const override { return option == 0 ? "P[j+1] − P[i+1]" : "P[j] − P[i]"; }

    QString lookupSentence(const Solution &solution, Move move) const override
    {
        return say(Tr::tr("Taking the %1 stone scores what remains: %2."), optionName(move),
                   spelledSum(solution.input().row, StoneGameRule::range(move.cell, move.option))) +
               u' ' + EndGame::lookupSentence(solution, move);
    }

    QList<Mistake> mistakes() const override
    {
        const auto scoredTaken = [](const Solution &solution, Cell cell) {
            return Row{bestOf(solution, cell, [&](const Option &option, int index) {
                return solution.input().row[takenItem(cell, index)] - option.readValues[0];
            })};
        };
        return EndGame::mistakes()
               << offByOne()
               << Mistake{Tr::tr("Scoring the stone taken"),
                          Tr::tr("You scored the stone taken. A move scores the stones that remain."),
                          scoredTaken};
    }
};

template const Problem &instanceOf<StoneGame>();

} // namespace stonestep
