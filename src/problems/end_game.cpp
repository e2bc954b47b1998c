#include "problems/end_game.h"

#include "base/text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace stonestep {
namespace {

Value takenValue(const Solution &solution, Move move)
{
    return solution.input().row[takenItem(move.cell, move.option)];
}

} // namespace

QString nameOf(Side side)
{
    return side == Side::Alice ? Tr::tr("Alice") : Tr::tr("Bob");
}

QString Scores::text() const
{
    return say(Tr::tr("Alice %1, Bob %2"), alice, bob);
}

Scores scoresAfter(const Solution &solution, std::span<const Move> moves)
{
    Scores scores;
    for (std::size_t index = 0; index < moves.size(); ++index)
        (sideOfMove(index) == Side::Alice ? scores.alice : scores.bob) += solution.gain(moves[index]);
    return scores;
}

QString standing(Value lead)
{
    if (lead == 0)
        return Tr::tr("level");
    return say(lead > 0 ? Tr::tr("%1 ahead") : Tr::tr("%1 behind"), std::abs(lead));
}

QString EndGame::optionName(Move move) const
{
    if (move.cell.isBase())
        return Tr::tr("last");
    return move.option == 0 ? Tr::tr("left") : Tr::tr("right");
}

QString EndGame::optionTitle(const Solution &solution, Move move) const
{
    return say(Tr::tr("Take the %1 %2, %3"), optionName(move), wording().item, takenValue(solution, move));
}

QString EndGame::optionFormula(int option) const
{
    return say(option == 0 ? Tr::tr("left = %1 − dp[i+1][j]") : Tr::tr("right = %1 − dp[i][j−1]"),
               gainFormula(option));
}

QString EndGame::choiceFormula() const
{
    return Tr::tr("dp[i][j] = max(left, right)");
}

QString EndGame::readsLabel() const
{
    return Tr::tr("Opponent's lead");
}

QString EndGame::readSentence(const Solution &solution, Move move) const
{
    const Option option = solution.option(move.cell, move.option);
    const Value lead = option.readValues[0];
    const QString next = say(Tr::tr("The opponent then moves first on %1, and finishes %2 there."),
                             itemsText(option.reads.cells[0]), standing(lead));
    if (lead == 0)
        return next + u' ' + Tr::tr("So there is nothing to subtract.");
    return next + u' ' +
           (lead > 0 ? Tr::tr("Their lead is your loss, so it is subtracted.")
                     : Tr::tr("Their lead is negative, so subtracting it adds to yours."));
}

QString EndGame::choiceSentence(const Solution &solution, Cell cell) const
{
    const int choice = solution.bestOption(cell);
    const Option best = solution.option(cell, choice);
    const Option other = solution.option(cell, 1 - choice);
    const QString bestName = optionName({cell, choice}) + u' ' + wording().item;
    const QString otherName = optionName({cell, 1 - choice}) + u' ' + wording().item;
    const Value margin = best.total - other.total;
    if (margin == 0)
        return say(
            Tr::tr("A tie: either way the player to move finishes %1. Where one line of play is needed, "
                   "the %2 is taken."),
            standing(best.total), bestName);
    if (other.gain > best.gain)
        return say(Tr::tr("The %1 scores more now, %2 against %3, but leaves the opponent a better row. "
                          "The %4 is better by %5."),
                   otherName, other.gain, best.gain, bestName, margin);
    if (other.gain == best.gain)
        return say(
            Tr::tr(
                "Both moves score %1 now, but the %2 leaves the opponent a worse row, and is better by %3."),
            best.gain, bestName, margin);
    return say(Tr::tr("The %1 scores more now, %2 against %3. With the opponent's lead subtracted, it is "
                      "better by %4."),
               bestName, best.gain, other.gain, margin);
}

QString EndGame::answerSentence(const Solution &solution) const
{
    return say(
        Tr::tr("%1 covers the whole row, where Alice moves first. If both play their best, she finishes %2."),
        solution.whole(), standing(solution.answer()));
}

Explanation EndGame::explainMove(const Solution &solution, int index) const
{
    const Move move = solution.bestLine()[index];
    const Scores scores = scoresAfter(solution, std::span(solution.bestLine()).first(index + 1));
    const Side side = sideOfMove(index);
    const QString player = nameOf(side);
    const Value gain = solution.gain(move);
    const Value score = side == Side::Alice ? scores.alice : scores.bob;

    const Card card{
        .tone = toneOfEnd(move.option),
        .title = say(Tr::tr("%1 takes the %2 %3, %4"), player, optionName(move), wording().item,
                     takenValue(solution, move)),
        .lines = {{wording().gainLabel, move.cell.isBase() ? number(gain) : gainWorking(solution, move)},
                  {say(Tr::tr("%1's score"), player),
                   say("%1 + %2 = %3", score - gain, operand(gain), score)}},
        .isStressed = true};
    QString sentence;
    if (move.cell.isBase())
        sentence =
            say(Tr::tr("The game is over. Alice's score minus Bob's is %1 − %2 = %3, just as %4 promised."),
                scores.alice, operand(scores.bob), scores.lead(), solution.whole());
    else if (solution.isBest(move.cell, 1 - move.option))
        sentence = say(Tr::tr("%1 is a tie, so %2 could take either end."), move.cell, player);
    else
        sentence = say(Tr::tr("%1 follows the move that gave %2 its value, and from here on finishes %3."),
                       player, move.cell, standing(solution.value(move.cell)));
    return {say(Tr::tr("Best play · move %1 of %2"), index + 1, solution.size()),
            Tr::tr("score = score so far + score now"),
            {{scores.text()}},
            {card},
            sentence};
}

QJsonValue EndGame::solutionJson(const Solution &solution) const
{
    QJsonArray moves;
    for (const Move move : solution.bestLine()) {
        moves << QJsonObject{{"player", sideOfMove(moves.size()) == Side::Alice ? "alice" : "bob"},
                             {"end", move.option == 0 ? "left" : "right"},
                             {"index", takenItem(move.cell, move.option)},
                             {"value", qint64{takenValue(solution, move)}},
                             {"score", qint64{solution.gain(move)}}};
    }
    const Scores scores = scoresAfter(solution, solution.bestLine());
    return QJsonObject{{"moves", moves}, {"alice", qint64{scores.alice}}, {"bob", qint64{scores.bob}}};
}

QList<Mistake> EndGame::mistakes() const
{
    const auto added = [](const Solution &solution, Cell cell) {
        return Row{bestOf(solution, cell,
                          [](const Option &option, int) { return option.gain + option.readValues[0]; })};
    };
    const auto forgot = [](const Solution &solution, Cell cell) {
        return Row{bestOf(solution, cell, [](const Option &option, int) { return option.gain; })};
    };
    const auto crossed = [](const Solution &solution, Cell cell) {
        return Row{bestOf(solution, cell, [&](const Option &option, int index) {
            return option.gain - solution.option(cell, 1 - index).readValues[0];
        })};
    };
    return {
        {Tr::tr("Adding the opponent's lead"),
         Tr::tr("You added the opponent's lead. What they gain, you lose: subtract it."), added},
        {Tr::tr("Forgetting the opponent's lead"),
         Tr::tr("You forgot the opponent's lead. The game goes on after this move: subtract the cell that is "
                "left."),
         forgot},
        {Tr::tr("Reading the other option's cell"),
         Tr::tr(
             "You read the other option's cell. Taking the left end leaves dp[i+1][j], and taking the right "
             "end leaves dp[i][j−1]."),
         crossed},
        wrongGoal(
            Tr::tr("Taking the minimum"),
            Tr::tr("You took the minimum. Whoever moves wants the largest lead, Bob as much as Alice.")),
        greed()};
}

} // namespace stonestep
