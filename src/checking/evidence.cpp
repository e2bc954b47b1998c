#include "checking/evidence.h"

#include "problems/item_words.h"
#include "problems/solution_words.h"

namespace stonestep::checks {
namespace {

constexpr int kMostMovesTold = 8;

QString lineOfPlay(const Run &run)
{
    const Line &line = run.solved->bestLine;
    const Row &row = run.setup.row;
    const QString moves = joinElided(static_cast<int>(line.size()), kMostMovesTold, " ", [&](int index) {
        const Move &move = line[index];
        const bool takesRight = move.option == 1;
        const bool endsLookAlike = move.option >= 0 && row[move.cell.i] == row[move.cell.j];
        return say(!endsLookAlike ? Tr::tr("%1 takes the %2 and scores %3.")
                   : takesRight   ? Tr::tr("%1 takes the right %2 and scores %3.")
                                  : Tr::tr("%1 takes the left %2 and scores %3."),
                   nameOf(sideOfMove(index)), itemText(run, takesRight ? move.cell.j : move.cell.i),
                   move.gain);
    });
    const Scores scores = scoresAfter(line);
    return say(Tr::tr("%1 Neither can do better, so the answer is %2 − %3 = %4."), moves, scores.alice,
               operand(scores.bob), scores.lead());
}

QString bestSolution(const Run &run)
{
    Line moves = run.solved->bestLine;
    std::erase_if(moves, [](const Move &move) { return move.gain == 0; });
    if (moves.empty() || !run.solved->addsUp)
        return answerSentence(run);
    const int count = static_cast<int>(moves.size());
    const QString steps = joinElided(count, kMostMovesTold, "; ", [&](int index) {
        QString step = CellWords(run, moves[index].cell).sentence(Topic::Move, moves[index].option);
        // A word is put in lower case, and a name such as K1 is not.
        if (step.size() > 1 && step[1].isLower())
            step[0] = step[0].toLower();
        return say("%1 (%2)", step, moves[index].gain);
    });
    const QString sum = joinElided(count, kMostMovesTold, " + ", [&](int index) {
        return index == 0 ? number(moves[index].gain) : operand(moves[index].gain);
    });
    return say(Tr::tr("A best solution: %1. That comes to %2."), steps,
               count == 1 ? sum : say("%1 = %2", sum, run.solution().answer()));
}

} // namespace

QString countedItems(const Setup &setup)
{
    const QStringList words = Tr::tr("one two three four five six seven eight nine").split(u' ');
    const int count = setup.itemCount();
    return say("%1 %2", words.value(count - 1, grouped(count)),
               count == 1 ? setup.problem->row.item : setup.problem->row.items);
}

QString workingOf(const Run &run, Cell cell)
{
    constexpr int kMostSpelledOptions = 4;
    const CellWords words(run, cell);
    const Working &working = words.working();
    const Case &line = working.usedCase();
    const auto filled = [&](Value k) {
        return FilledFormula(working.evaluator(), k, FilledFormula::Stage::Brief);
    };
    QStringList options;
    for (int index = 0; index < working.optionCount() && options.size() <= kMostSpelledOptions; ++index) {
        if (const Option option = working.option(index); working.total(index))
            options << filled(option.k).of(*option.argument->value);
    }
    if (!line.choice || options.size() > kMostSpelledOptions)
        return Explanation{.caption = {}, .headline = words.equation({})}.headlineText();
    FilledFormula whole = filled(0);
    whole.replace(line.choice, say("%1(%2)", nameOfAggregate(line.choice->op), options.join(", ")));
    return say("%1 = %2 = %3", words.name(), whole.of(*line.value), working.value());
}

QString answerWorkingOf(const Run &run)
{
    const bool isCell = run.instance().recurrence().answer->unnamed().op == Op::Read;
    return isCell ? workingOf(run, run.solution().whole()) : answerEquation(run);
}

QStringList sideBySide(const QString &theirs, const QString &right)
{
    return {say(Tr::tr("Yours: %1"), theirs), say(Tr::tr("Right: %1"), right)};
}

QString refutationOf(const Run &right)
{
    return right.problem().isGame ? lineOfPlay(right) : bestSolution(right);
}

void markWrongCells(Finding &finding, const std::function<bool(Cell)> &isWrong)
{
    for (int length = 1; length <= finding.right.size(); ++length) {
        for (Cell cell{0, length - 1}; cell.j < finding.right.size(); ++cell.i, ++cell.j) {
            if (isWrong(cell))
                finding.wrongCells.push_back(cell);
        }
    }
    if (!finding.wrongCells.empty())
        finding.cell = finding.wrongCells.front();
}

} // namespace stonestep::checks
