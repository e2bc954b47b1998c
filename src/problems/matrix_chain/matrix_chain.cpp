#include "base/error.h"
#include "base/text.h"
#include "dp/fill.h"
#include "problems/instance.h"
#include "problems/split_problem.h"

#include <limits>

namespace stonestep {
namespace {

struct MatrixChainRule {
    static constexpr Form form{Shape::Split, Lookups::None};
    static constexpr Goal goal = Goal::Min;
    static constexpr int sign = 1;

    static Value base(const Input &, int) { return 0; }
    static Value gain(const Input &input, Cell cell, int option)
    {
        return input.row[cell.i] * input.row[cell.i + option + 1] * input.row[cell.j + 1];
    }
};

/// Each of the n - 1 products of any bracketing costs at most the three largest dimensions multiplied.
bool costsFit(Row dimensions)
{
    if (dimensions.size() < 3)
        return true;
    std::ranges::sort(dimensions, std::greater());
    const Value mostPerProduct = std::numeric_limits<Value>::max() / (std::ssize(dimensions) - 2);
    return dimensions[0] * dimensions[1] <= mostPerProduct / dimensions[2];
}

} // namespace

class MatrixChain final : public SplitProblem
{
public:
    MatrixChain()
        : SplitProblem(
              {.id = "matrix-chain",
               .recurrence = recurrenceOf<MatrixChainRule>(),
               .look = ItemLook::Matrix,
               .defaultRow = {30, 35, 15, 5, 10, 20, 25},
               .randomValues = {2, 9},
               .extraValues = 1},
              {.name = Tr::tr("Matrix chain"),
               .item = Tr::tr("matrix"),
               .items = Tr::tr("matrices"),
               .rules = Tr::tr("Matrix i has d[i] rows and d[i+1] columns. Multiplying a p × q matrix by a "
                               "q × r one takes p·q·r multiplications. The answer is the fewest for the "
                               "whole chain, with the brackets placed best."),
               .cellMeaning = Tr::tr("the fewest multiplications for the product of matrices i to j"),
               .recurrence =
                   Tr::tr("dp[i][j] = min over i ≤ k < j of (dp[i][k] + dp[k+1][j] + d[i]·d[k+1]·d[j+1])"),
               .baseFormula = "dp[i][i] = 0",
               .baseReason = Tr::tr("One matrix needs no multiplying, so it costs nothing."),
               .gainLabel = Tr::tr("Last product")},
              {.verb = Tr::tr("Multiply"),
               .noun = Tr::tr("product"),
               .unit = Tr::tr("number of multiplications")})
    {
    }

    void checkRow(const Row &row) const override
    {
        if (row.size() < 2)
            throw InputError(
                Tr::tr("A chain needs at least two dimensions: the rows and columns of one matrix."));
        if (const auto low = std::ranges::find_if(row, [](Value value) { return value < 1; });
            low != row.end())
            throw InputError(say(Tr::tr("%1 at place %2 cannot be a dimension: each is at least 1."), *low,
                                 low - row.begin() + 1));
        if (!costsFit(row))
            throw InputError(Tr::tr(
                "The costs of this chain could pass 64 bits (about 9.2 × 10¹⁸). Use smaller dimensions."));
    }

    QString itemText(const Row &row, int item) const override
    {
        return say("%1×%2", row[item], row[item + 1]);
    }
    QString itemName(int item) const override { return say("A%1", item); }
    QString gainFormula(int) const override { return "d[i]·d[k+1]·d[j+1]"; }

    QString gainWorking(const Solution &solution, Move move) const override
    {
        const Row &row = solution.input().row;
        return say("%1 · %2 · %3 = %4", row[move.cell.i], row[move.cell.i + move.option + 1],
                   row[move.cell.j + 1], solution.gain(move));
    }

    QList<Mistake> mistakes() const override
    {
        const auto outerOnly = [](const Solution &solution, Cell cell) {
            const Row &row = solution.input().row;
            return Row{bestOf(solution, cell, [&](const Option &option, int) {
                return option.total - option.gain + row[cell.i] * row[cell.j + 1];
            })};
        };
        return SplitProblem::mistakes() << Mistake{Tr::tr("Leaving out the shared dimension"),
                                                   Tr::tr("You counted only the entries of the product. Each "
                                                          "entry takes d[k+1] multiplications."),
                                                   outerOnly};
    }

private:
    QString itemSymbol(const Row &, int item) const override { return itemName(item); }
};

template const Problem &instanceOf<MatrixChain>();

} // namespace stonestep
