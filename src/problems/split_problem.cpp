#include "problems/split_problem.h"

#include "base/text.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace stonestep {
namespace {

/// The total for always making the cheapest join next.
Value greedyCost(const Solution &solution, Cell cell)
{
    std::vector<Cell> parts;
    std::vector<Value> joinCosts; // Of each part with the next.
    const auto joinCost = [&](std::ptrdiff_t part) {
        return solution.gain({{parts[part].i, parts[part + 1].j}, parts[part].length() - 1});
    };
    for (int item = cell.i; item <= cell.j; ++item) {
        parts.push_back({item, item});
        if (item > cell.i)
            joinCosts.push_back(joinCost(item - cell.i - 1));
    }
    Value total = 0;
    while (!joinCosts.empty()) {
        const std::ptrdiff_t part = std::ranges::min_element(joinCosts) - joinCosts.begin();
        total += joinCosts[part];
        parts[part].j = parts[part + 1].j;
        parts.erase(parts.begin() + part + 1);
        joinCosts.erase(joinCosts.begin() + part);
        if (part > 0)
            joinCosts[part - 1] = joinCost(part - 1);
        if (part < std::ssize(joinCosts))
            joinCosts[part] = joinCost(part);
    }
    return total;
}

} // namespace

SplitProblem::SplitProblem(Facts facts, Wording wording, Joining joining)
    : Problem(std::move(facts), std::move(wording)), m_joining(std::move(joining))
{
}

QString SplitProblem::optionName(Move move) const
{
    return say("k = %1", move.cell.i + move.option);
}

QString SplitProblem::optionTitle(const Solution &, Move move) const
{
    return say(Tr::tr("Split at %1"), optionName(move));
}

QString SplitProblem::optionFormula(int option) const
{
    return say(Tr::tr("cost = dp[i][k] + dp[k+1][j] + %1"), gainFormula(option));
}

QString SplitProblem::choiceFormula() const
{
    return Tr::tr("dp[i][j] = min of the costs, for k from i to j−1");
}

QString SplitProblem::readsLabel() const
{
    return Tr::tr("Two parts");
}

QString SplitProblem::readSentence(const Solution &solution, Move move) const
{
    const Option option = solution.option(move.cell, move.option);
    const QString split = say(Tr::tr("The last %1 joins %2 with %3."), m_joining.noun,
                              itemsText(option.reads.cells[0]), itemsText(option.reads.cells[1]));
    const int rival = solution.bestAmong(move.cell, move.option);
    if (rival < 0)
        return split + u' ' + Tr::tr("This is the first split tried, so it is the best so far.");
    const Value best = solution.option(move.cell, rival).total;
    const QString verdict = option.total < best   ? Tr::tr("That beats %1, and is the best so far.")
                            : option.total > best ? Tr::tr("That does not beat %1.")
                                                  : Tr::tr("That ties with %1, and the first is kept.");
    return split + u' ' + say(verdict, optionName({move.cell, rival}));
}

QString SplitProblem::choiceSentence(const Solution &solution, Cell cell) const
{
    const int best = solution.bestOption(cell);
    const int count = solution.optionCount(cell);
    const int runnerUp = solution.bestAmong(cell, count, best);
    if (runnerUp < 0)
        return say(Tr::tr("Two %1 can be joined in only one way."), wording().items);
    const Value margin = solution.option(cell, runnerUp).total - solution.value(cell);
    if (margin == 0)
        return say(
            Tr::tr("A tie: %1 and %2 cost the same. Where one solution is needed, the first is taken."),
            optionName({cell, best}), optionName({cell, runnerUp}));
    return say(Tr::tr("Of the %1 splits, %2 is the cheapest. It beats the next best, %3, by %4."), count,
               optionName({cell, best}), optionName({cell, runnerUp}), margin);
}

QString SplitProblem::answerSentence(const Solution &solution) const
{
    QString sentence = say(Tr::tr("%1 covers the whole row, so the least %2 is %3, as %4."), solution.whole(),
                           m_joining.unit, solution.answer(), shortBracketing(solution, solution.whole()));
    if (const Value greedy = greedyCost(solution, solution.whole()); greedy != solution.answer())
        sentence +=
            u' ' + say(Tr::tr("Always making the cheapest %1 next would cost %2."), m_joining.noun, greedy);
    return sentence;
}

Explanation SplitProblem::explainMove(const Solution &solution, int index) const
{
    const std::vector<Move> &line = solution.bestLine();
    const Move move = line[index];
    const Option option = solution.option(move.cell, move.option);
    Value before = 0;
    for (int earlier = 0; earlier < index; ++earlier)
        before += solution.gain(line[earlier]);

    const Card card{.tone = Tone::First,
                    .title = say(Tr::tr("%1 %2 with %3"), m_joining.verb, itemsText(option.reads.cells[0]),
                                 itemsText(option.reads.cells[1])),
                    .lines = {{Tr::tr("Cost"), gainWorking(solution, move)},
                              {Tr::tr("Result"), shortBracketing(solution, move.cell)}},
                    .isStressed = true};
    const QString sentence =
        move.cell == solution.whole()
            ? say(Tr::tr("That was the last %1. The total is %2, just as %3 promised."), m_joining.noun,
                  before + option.gain, move.cell)
            : say(Tr::tr("%1 chose %2. Both of its parts are ready, so they can be joined."), move.cell,
                  optionName(move));
    return {say(Tr::tr("Best solution · %1 %2 of %3"), m_joining.noun, index + 1, line.size()),
            Tr::tr("total = total so far + cost"),
            {{say(Tr::tr("total = %1 + %2 = %3"), before, operand(option.gain), before + option.gain)}},
            {card},
            sentence};
}

QJsonValue SplitProblem::solutionJson(const Solution &solution) const
{
    QJsonArray joins;
    for (const Move move : solution.bestLine()) {
        joins << QJsonObject{{"i", move.cell.i},
                             {"k", move.cell.i + move.option},
                             {"j", move.cell.j},
                             {"cost", qint64{solution.gain(move)}}};
    }
    return QJsonObject{
        {"joins", joins},
        {"bracketing", bracketing(solution, solution.whole(), solution.size()).replace(u'−', u'-')}};
}

QString SplitProblem::bracketing(const Solution &solution, Cell cell, int depth) const
{
    const Row &row = solution.input().row;
    if (cell.isBase())
        return itemSymbol(row, cell.i);
    if (depth == 0 && cell.length() > 2)
        return say("(%1 … %2)", itemSymbol(row, cell.i), itemSymbol(row, cell.j));
    const Reads parts = form().reads(cell, solution.bestOption(cell));
    return say("(%1 %2)", bracketing(solution, parts.cells[0], depth - 1),
               bracketing(solution, parts.cells[1], depth - 1));
}

QString SplitProblem::shortBracketing(const Solution &solution, Cell cell) const
{
    return bracketing(solution, cell, cell.length() <= 12 ? cell.length() : 2);
}

QList<Mistake> SplitProblem::mistakes() const
{
    const auto forgotJoin = [](const Solution &solution, Cell cell) {
        return Row{
            bestOf(solution, cell, [](const Option &option, int) { return option.total - option.gain; })};
    };
    const auto forgotParts = [](const Solution &solution, Cell cell) {
        return Row{bestOf(solution, cell, [](const Option &option, int) { return option.gain; })};
    };
    return {
        {say(Tr::tr("Forgetting the last %1"), m_joining.noun),
         say(Tr::tr("You forgot the last %1. Joining the two parts has a cost of its own."), m_joining.noun),
         forgotJoin},
        {Tr::tr("Forgetting the two parts"),
         Tr::tr(
             "You forgot the two parts. Each has to be built first: add the two cells that the split reads."),
         forgotParts},
        wrongGoal(Tr::tr("Taking the maximum"),
                  Tr::tr("You took the maximum. These are costs: the smallest is best.")),
        {say(Tr::tr("The cheapest %1 first"), m_joining.noun),
         say(Tr::tr("You made the cheapest %1 each time. That can make later ones dear: try every split."),
             m_joining.noun),
         [](const Solution &solution, Cell cell) { return Row{greedyCost(solution, cell)}; }}};
}

} // namespace stonestep
