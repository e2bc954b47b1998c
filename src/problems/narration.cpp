#include "problems/narration.h"

#include "base/text.h"
#include "problems/cell_narration.h"
#include "problems/item_words.h"
#include "problems/solution_words.h"
#include "problems/typeset.h"

namespace stonestep {
namespace {

Explanation intro(const Run &run)
{
    const Problem &problem = run.problem();
    const Recurrence &recurrence = run.instance().recurrence();
    Explanation explanation{
        .caption = Tr::tr("The rules"), .headline = {{problem.name}}, .sentence = problem.rules};
    if (!problem.cellMeaning.isEmpty())
        explanation.cards = {
            {.tone = Tone::First,
             .title = Tr::tr("What a cell means"),
             .lines = {
                 {{}, say(Tr::tr("%1 is %2."), recurrence.cellStyle.of("i", "j"), problem.cellMeaning)}}}};
    if (problem.rules.isEmpty()) {
        explanation.recurrence = typeset(recurrence);
        explanation.sentence = Tr::tr("Each cell stands for an interval of the row, and takes its value from "
                                      "the first case that applies to it.");
    }
    return explanation;
}

Explanation prefixSum(const Run &run, int k)
{
    const Row &prefix = run.instance().prefix();
    const QString caption =
        say(Tr::tr("Prefix sums · %1 of %2"), grouped(k + 1), grouped(std::ssize(prefix)));
    if (k == 0)
        return {caption,
                Tr::tr("P[k] = the sum of the first k values"),
                {{"P[0] = 0"}},
                {},
                say(Tr::tr("Prefix sums stand between the %1, like fence posts. Each adds up all that is to "
                           "its left, and nothing is left of the first."),
                    run.problem().row.items)};
    const QString sentence =
        run.problem().extraValues() > 0
            ? say(Tr::tr("P[%1] is the sum of the first %1 values."), k)
            : say(Tr::tr("P[%1] is the sum of %2: the post before it, plus the %3 between the two."), k,
                  itemsText(run, {0, k - 1}), run.problem().row.item);
    return {caption,
            Tr::tr("P[k] = P[k−1] + the value between them"),
            {{say("P[%1] = %2 + %3 = ", k, prefix[k - 1], operand(run.setup.row[k - 1]))},
             {number(prefix[k]), Tone::First}},
            {},
            sentence};
}

Explanation answer(const Run &run)
{
    const Solution &solution = run.solution();
    const Recurrence &recurrence = run.instance().recurrence();
    Explanation explanation{Tr::tr("The answer"),
                            say(Tr::tr("answer = %1"), Formula(recurrence.cellStyle).of(*recurrence.answer)),
                            {{answerEquation(run)}}};
    if (!run.isMistake()) {
        explanation.recurrence = typeset(recurrence);
        explanation.recurrence->definitions.removeAll(explanation.formula);
        explanation.sentence = answerSentence(run);
    } else if (solution.answer() == solution.rightAnswer()) {
        explanation.sentence = Tr::tr("On this row the wrong order happens to give the right answer. That is "
                                      "luck, and it is how this mistake slips past small tests.");
    } else {
        explanation.cards = {{.tone = Tone::Bad,
                              .title = Tr::tr("Rows from the top give"),
                              .result = number(solution.answer())},
                             {.tone = Tone::Good,
                              .title = Tr::tr("The right answer is"),
                              .result = number(solution.rightAnswer()),
                              .isStressed = true}};
        explanation.sentence = Tr::tr("A cell reads the rows below it, so they must be filled first: go by "
                                      "length, or by rows from the bottom.");
    }
    return explanation;
}

Explanation labelled(const Run &run, Explanation explanation)
{
    if (run.isMistake())
        explanation.caption = Tr::tr("Mistake") + " · " + explanation.caption;
    return explanation;
}

void countRepeats(Board &board)
{
    const Timeline &timeline = *board.run.timeline;
    board.table.timesSolved =
        std::make_shared<Triangle<StepNumber>>(timeline.recursion()->timesSolved(board.step.number));
    const Triangle<StepNumber> final = timeline.recursion()->timesSolved(timeline.answerStep());
    board.table.heat = {};
    for (int length = 1; length <= final.size(); ++length)
        board.table.heat.include(std::ranges::max(final.diagonal(length)));
}

void showMove(Board &board, const Run &run, int index)
{
    const Line &line = run.solved->bestLine;
    const Move &move = line[index];
    const CellWords words(run, move.cell);
    board.cell = move.cell;
    board.drawing = drawingOf(run, line, index + 1, true);
    QList<OptionMark> taken;
    if (move.option >= 0 && !board.drawing.hasShapes())
        taken = {{.option = move.option, .tone = words.toneOf(move.option), .showsReads = false}};
    board.marks = marksOf(words, taken);
    if (move.option < 0 && !board.drawing.hasShapes() && run.shape().itemsOf(move.cell).length() == 1)
        board.marks.items = {{run.shape().itemsOf(move.cell).i % run.setup.itemCount()}};
}

} // namespace

Explanation explain(const Run &run, const Step &step)
{
    switch (step.action) {
    case Action::Intro: return labelled(run, intro(run));
    case Action::PrefixSum: return labelled(run, prefixSum(run, step.index));
    case Action::Answer: return labelled(run, answer(run));
    case Action::Move: return explainMove(run, step.index);
    default: return labelled(run, CellNarration(run, step).explanation());
    }
}

Board boardAt(const Run &run, StepNumber number, bool showsAllCells)
{
    Board board = finishedBoard(run);
    const Step &step = board.step = run.timeline->at(number);
    number = step.number;
    board.row.knownPrefixSums = static_cast<int>(std::min<StepNumber>(number, board.row.knownPrefixSums));
    if (!showsAllCells && run.timeline->fillsInOrder())
        board.table.filledTo = [timeline = run.timeline, number](int i) {
            return timeline->filledTo(i, number);
        };
    else if (!showsAllCells)
        board.table.fills = [timeline = run.timeline, number](Cell cell) {
            return timeline->isFilled(cell, number);
        };

    if (worksOnCell(step.action)) {
        const CellNarration narration(run, step);
        board.explanation = labelled(run, narration.explanation());
        board.marks = narration.marks();
        board.cell = step.cell.isEmpty() ? std::nullopt : std::optional(step.cell);
    } else {
        board.explanation = explain(run, step);
    }
    if (step.action == Action::PrefixSum && board.row.hasPosts()) {
        board.marks.posts = {{step.index}};
        board.marks.anchors = {std::max(0, step.index - 1)};
        if (step.index > 0)
            board.marks.items = {{step.index - 1}};
    } else if (step.action == Action::Answer) {
        if (run.instance().recurrence().answer->op == Op::Read) {
            board.cell = run.solution().whole();
            board.marks = marksOf(CellWords(run, *board.cell), {});
        }
        // Shapes show a solution at a glance. The path through the table waits for its own steps.
        if (Drawing whole = board.table.bestPath(); whole.hasShapes()) {
            whole.cells.clear();
            whole.edges.clear();
            board.drawing = std::move(whole);
        }
    } else if (step.action == Action::Move) {
        showMove(board, run, step.index);
    }
    // The waste stays on show at the answer; the best solution needs the values again.
    if (run.plan().method == Method::Recursive && step.action != Action::Move && !showsAllCells)
        countRepeats(board);
    return board;
}

QString mistakeLabel()
{
    return Tr::tr("Mistake: rows filled from the top");
}

} // namespace stonestep
