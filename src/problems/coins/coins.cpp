#include "base/text.h"
#include "dp/fill.h"
#include "problems/end_game.h"
#include "problems/instance.h"

namespace stonestep {
namespace {

struct CoinsRule {
    static constexpr Form form{Shape::Ends, Lookups::None};
    static constexpr Goal goal = Goal::Max;
    static constexpr int sign = -1;

    static Value base(const Input &input, int item) { return input.row[item]; }
    static Value gain(const Input &input, Cell cell, int option)
    {
        return input.row[takenItem(cell, option)];
    }
};

} // namespace

class Coins final : public EndGame
{
public:
    Coins()
        : EndGame({.id = "coins",
                   .recurrence = recurrenceOf<CoinsRule>(),
                   .look = ItemLook::Coin,
                   .defaultRow = {5, 10, 100, 25},
                   .randomValues = {1, 20}},
                  {.name = Tr::tr("Coins in a row"),
                   .item = Tr::tr("coin"),
                   .items = Tr::tr("coins"),
                   .rules = Tr::tr(
                       "Alice and Bob take turns, Alice first. A move takes the coin at either end and "
                       "scores its value, a[i] or a[j]. The answer is Alice's score minus Bob's when "
                       "both play their best."),
                   .cellMeaning = Tr::tr("how far ahead the player to move finishes on coins i to j"),
                   .recurrence = "dp[i][j] = max(a[i] − dp[i+1][j], a[j] − dp[i][j−1])",
                   .baseFormula = "dp[i][i] = a[i]",
                   .baseReason = Tr::tr(
                       "One coin is left. The player to move takes it, and the opponent gets nothing."),
                   .gainLabel = Tr::tr("Score now")})
    {
    }

    QString gainFormula(int option) const override { return option == 0 ? "a[i]" : "a[j]"; }

    QString gainWorking(const Solution &solution, Move move) const override
    {
        return say("a[%1] = %2", takenItem(move.cell, move.option), solution.gain(move));
    }

    QList<Mistake> mistakes() const override
    {
        const auto scoredRest = [](const Solution &solution, Cell cell) {
            return Row{bestOf(solution, cell, [&](const Option &option, int) {
                return solution.input().sum(option.reads.cells[0]) - option.readValues[0];
            })};
        };
        return EndGame::mistakes() << Mistake{
                   Tr::tr("Scoring the coins that remain"),
                   Tr::tr("You scored the coins that remain. In this game a move scores the coin taken."),
                   scoredRest};
    }
};

template const Problem &instanceOf<Coins>();

} // namespace stonestep
