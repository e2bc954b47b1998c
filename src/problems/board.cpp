#include "problems/board.h"

#include "base/text.h"

namespace stonestep {
namespace {

/// The option's reads in a sum: "dp[0][1] + dp[2][3]" or "30 + 70".
QString joinReads(const Option &option, const std::function<QString(int)> &part)
{
    return joinElided(option.reads.count, 2, " + ", part);
}

QString totalWorking(const Run &run, const Option &option)
{
    if (run.solution->recurrence().sign < 0)
        return say("%1 − %2", option.gain, operand(option.readValues[0]));
    return say("%1 + %2 + %3", option.readValues[0], operand(option.readValues[1]), operand(option.gain));
}

} // namespace

QString Board::describe(Cell other) const
{
    const Solution &solution = *run.solution;
    const Problem &problem = *run.problem;
    QStringList lines;
    lines << say(isFilled(other) ? "%1 = %2" : "%1: %2", other,
                 isFilled(other) ? number(solution.value(other)) : Tr::tr("not filled"));
    lines << describeItems(other);
    if (timesSolved)
        lines << say(Tr::tr("Times solved so far: %1"), grouped((*timesSolved)[other]));
    if (!isFilled(other) || hidesBestMoves || other.isBase())
        return lines.join(u'\n');

    const QList<int> options = problem.isGame() ? QList{0, 1} : QList{solution.bestOption(other)};
    for (const int option : options) {
        const Card card = optionCard(run, other, {option});
        const Card::Line reads = *std::ranges::find(card.lines, problem.readsLabel(), &Card::Line::label);
        lines << say(solution.isBest(other, option) ? Tr::tr("%1: reads %2, comes to %3 (best)")
                                                    : Tr::tr("%1: reads %2, comes to %3"),
                     card.title, reads.text, card.result);
    }
    return lines.join(u'\n');
}

QString Board::describeItems(Cell items) const
{
    const auto textOf = [&](int index) {
        return run.problem->itemText(run.solution->input().row, items.i + index);
    };
    return say("%1: %2", capitalised(run.problem->itemsText(items)),
               joinElided(items.length(), 10, ", ", textOf));
}

Board blankBoard(const Run &run)
{
    return {.run = run, .knownPrefixSums = run.plan().size + 1};
}

Board finishedBoard(const Run &run)
{
    Board board = blankBoard(run);
    board.step = run.timeline->at(run.timeline->answerStep());
    board.filledTo = [last = run.plan().size - 1](int) { return last; };
    board.heat = run.solution->range();
    return board;
}

Card optionCard(const Run &run, Cell cell, const OptionMark &mark)
{
    const Problem &problem = *run.problem;
    const Move move{cell, mark.option};
    const Option option = run.solution->option(cell, mark.option);
    const QString names = joinReads(option, [&](int read) { return cellName(option.reads.cells[read]); });
    const QString values = joinReads(option, [&](int read) {
        return read == 0 ? number(option.readValues[read]) : operand(option.readValues[read]);
    });

    Card card{mark.tone, problem.optionTitle(*run.solution, move)};
    card.lines = {
        {problem.wording().gainLabel, mark.showsRange ? problem.gainWorking(*run.solution, move) : "?"},
        {problem.readsLabel(), mark.showsReads ? names + " = " + values : "?"}};
    if (!problem.isGame())
        card.lines.swapItemsAt(0, 1);
    if (mark.showsRange && mark.showsReads) {
        card.working = totalWorking(run, option);
        card.result = number(option.total);
    }
    return card;
}

} // namespace stonestep
