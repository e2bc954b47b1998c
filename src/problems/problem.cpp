#include "problems/problem.h"

#include "base/text.h"

namespace stonestep {

QString Problem::itemText(const Row &row, int item) const
{
    return number(row[item]);
}

QString Problem::itemName(int item) const
{
    return number(item);
}

QString Problem::itemsText(Cell cell) const
{
    return cell.isBase() ? say("%1 %2", m_wording.item, cell.i)
                         : say(Tr::tr("%1 %2 to %3"), m_wording.items, cell.i, cell.j);
}

QString Problem::gainWorking(const Solution &solution, Move move) const
{
    const Option option = solution.option(move.cell, move.option);
    if (!form().usesPrefixSums())
        return number(option.gain);
    const Row &prefix = solution.input().prefix;
    const int end = option.range.j + 1;
    return say("P[%1] − P[%2] = %3 − %4 = %5", end, option.range.i, prefix[end],
               operand(prefix[option.range.i]), option.gain);
}

QString Problem::lookupSentence(const Solution &solution, Move move) const
{
    return say(Tr::tr("Two prefix sums give the sum of %1 with one subtraction."),
               itemsText(solution.option(move.cell, move.option).range));
}

std::optional<int> Problem::greedyOption(const Solution &solution, Cell cell)
{
    const Value bestGain = bestOf(solution, cell, [](const Option &option, int) { return option.gain; });
    std::optional<int> greedy;
    for (int index = 0; index < solution.optionCount(cell); ++index) {
        if (solution.gain({cell, index}) != bestGain)
            continue;
        if (greedy)
            return std::nullopt;
        greedy = index;
    }
    return greedy;
}

Value Problem::bestOf(const Solution &solution, Cell cell,
                      const std::function<Value(const Option &, int)> &total)
{
    Value best = 0;
    for (int index = 0; index < solution.optionCount(cell); ++index) {
        const Value candidate = total(solution.option(cell, index), index);
        if (index == 0 || isBetter(solution.recurrence().goal, candidate, best))
            best = candidate;
    }
    return best;
}

Mistake Problem::greed()
{
    return {
        Tr::tr("The greedy move"),
        Tr::tr("You made the greedy move, the one that looks best now. Count what it leaves behind as well."),
        [](const Solution &solution, Cell cell) {
            const std::optional<int> option = greedyOption(solution, cell);
            return option ? Row{solution.option(cell, *option).total} : Row{};
        }};
}

Mistake Problem::offByOne()
{
    const auto values = [](const Solution &solution, Cell cell) {
        const auto summing = [&](const std::function<Cell(Cell)> &slip) {
            return bestOf(solution, cell, [&](const Option &option, int) {
                return option.total - option.gain + solution.input().sum(slip(option.range));
            });
        };
        return Row{summing([](Cell range) { return Cell{range.i, range.j - 1}; }),
                   summing([](Cell range) { return Cell{range.i + 1, range.j}; }),
                   summing([&](Cell) { return cell; })};
    };
    return {Tr::tr("A prefix index off by one"),
            Tr::tr("A prefix index is off by one, so you added up the wrong values. Check which ones count: "
                   "values a to b add up to P[b+1] − P[a]."),
            values};
}

Mistake Problem::wrongGoal(QString name, QString advice)
{
    return {std::move(name), std::move(advice), [](const Solution &solution, Cell cell) {
                return Row{-bestOf(solution, cell, [](const Option &option, int) { return -option.total; })};
            }};
}

QString Problem::spelledSum(const Row &row, Cell range)
{
    return joinElided(range.length(), 5, " + ", [&](int index) {
        return index == 0 ? number(row[range.i]) : operand(row[range.i + index]);
    });
}

} // namespace stonestep
