#include "base/text.h"
#include "dp/fill.h"
#include "problems/instance.h"
#include "problems/split_problem.h"

namespace stonestep {
namespace {

struct MergeStonesRule {
    static constexpr Form form{Shape::Split, Lookups::PerCell};
    static constexpr Goal goal = Goal::Min;
    static constexpr int sign = 1;

    static Value base(const Input &, int) { return 0; }
    static Cell range(Cell cell, int) { return cell; }
    static Value gain(const Input &input, Cell cell, int option) { return input.sum(range(cell, option)); }
};

} // namespace

class MergeStones final : public SplitProblem
{
public:
    MergeStones()
        : SplitProblem(
              {.id = "merge-stones",
               .recurrence = recurrenceOf<MergeStonesRule>(),
               .look = ItemLook::Pile,
               .defaultRow = {10, 20, 30, 40}},
              {.name = Tr::tr("Merging stones"),
               .item = Tr::tr("pile"),
               .items = Tr::tr("piles"),
               .rules = Tr::tr("Piles of stones stand in a row. A move merges two neighbouring piles, and "
                               "costs the number of stones in the new pile. The answer is the least total "
                               "cost of making one pile."),
               .cellMeaning = Tr::tr("the least cost of merging piles i to j into one"),
               .recurrence =
                   Tr::tr("dp[i][j] = min over i ≤ k < j of (dp[i][k] + dp[k+1][j]) + P[j+1] − P[i]"),
               .baseFormula = "dp[i][i] = 0",
               .baseReason = Tr::tr("One pile needs no merging, so it costs nothing."),
               .gainLabel = Tr::tr("Last merge")},
              {.verb = Tr::tr("Merge"), .noun = Tr::tr("merge"), .unit = Tr::tr("total cost")})
    {
    }

    QString gainFormula(int) const override { return "P[j+1] − P[i]"; }

    QString lookupSentence(const Solution &solution, Move move) const override
    {
        return say(Tr::tr("Wherever the split is, the last merge costs %1."),
                   spelledSum(solution.input().row, move.cell)) +
               u' ' + SplitProblem::lookupSentence(solution, move);
    }

    QList<Mistake> mistakes() const override { return SplitProblem::mistakes() << offByOne(); }

private:
    QString itemSymbol(const Row &row, int item) const override { return number(row[item]); }
};

template const Problem &instanceOf<MergeStones>();

} // namespace stonestep
