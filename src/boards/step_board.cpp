#include "boards/step_board.h"

#include "narration/cell_narration.h"
#include "narration/step_words.h"

namespace stonestep {
namespace {

Marks marksOfStep(const CellNarration &narration, const Step &step)
{
    Marks marks = marksOf(narration.words(), narration.options());
    if (step.action == Action::Choose)
        narration.words().working().forEachSharedRead(Follow::Actual, [&](Cell read) {
            if (!read.isEmpty() && marks.reads.size() < 100)
                marks.reads << Marks::Read{read, Tone::Second};
        });
    return marks;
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
    const Line &line = run.analysis->bestLine;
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
        board.marks = marksOfStep(narration, step);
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

} // namespace stonestep
