#include "narration/solution_story.h"

#include "base/text.h"
#include "narration/item_words.h"
#include "narration/solution_words.h"

namespace stonestep {
namespace {

constexpr int kMostMovesTold = 8;

QString lineOfPlay(const Run &run)
{
    const Line &line = run.analysis->bestLine;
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
    return say(Tr::tr("%1 Neither can do better, so the answer is %2."), moves,
               scoresAfter(line).leadWorking());
}

QString bestSolution(const Run &run)
{
    Line moves = run.analysis->bestLine;
    std::erase_if(moves, [](const Move &move) { return move.gain == 0; });
    if (moves.empty() || !run.analysis->addsUp)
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

QString storyOf(const Run &run)
{
    return run.problem().isGame() ? lineOfPlay(run) : bestSolution(run);
}

QString movesOf(const Run &run)
{
    const Problem &problem = run.problem();
    if (problem.solutionKind == SolutionKind::Joins)
        return bracketingOf(run);
    QStringList moves;
    for (int index = 0; index < std::ssize(run.analysis->bestLine); ++index) {
        const Move &move = run.analysis->bestLine[index];
        if (problem.isGame() && move.option >= 0)
            moves << CellWords(run, move.cell).optionName(move.option);
        else if (problem.solutionKind == SolutionKind::Order && move.option >= 0 &&
                 problem.recurrence().hasLoop())
            // Two items may have the same value.
            moves << say("%1 (k = %2)", explainMove(run, index).cards.first().title,
                         Working(run.solution(), move.cell).option(move.option).k);
        else if (!problem.isGame() && (move.gain != 0 || problem.solutionKind != SolutionKind::Arcs))
            moves << explainMove(run, index).cards.first().title;
    }
    return moves.join(problem.isGame() ? ", " : "; ");
}

QString questionForMoves(const Problem &problem)
{
    return problem.isGame() ? Tr::tr("Give the moves of a best game, in order.")
                            : Tr::tr("Give a best solution.");
}

} // namespace stonestep
