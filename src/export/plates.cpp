#include "export/plates.h"

#include "figures/calls/call_tree_figure.h"
#include "figures/calls/cost_figure.h"
#include "figures/greedy_figure.h"
#include "figures/row/row_figure.h"
#include "figures/table/heatmap_figure.h"
#include "figures/words/code_figure.h"
#include "narration/printed_code.h"
#include "narration/solution_words.h"
#include "narration/step_words.h"
#include "view/names.h"

namespace stonestep {
namespace {

constexpr double kNarrowest = 800;

QString rowText(const Board &board)
{
    constexpr int kMostListed = 40;
    const int count = board.row.count();
    const QString &name = board.row.rules().items;
    const QString items =
        joinElided(count, count <= kMostListed ? count : 12, board.problem->dialect.rowIsWord ? "" : ", ",
                   [&](int item) { return board.row.text(item); });
    return say("%1: %2", count <= kMostListed ? capitalised(name) : grouped(count) + u' ' + name, items);
}

Style styleFor(const Theme &theme, double width)
{
    const double text = std::max(17.0, width / 85);
    return {&theme, text, 0.7 * text};
}

} // namespace

Plate tablePlate(const Board &board, TableLook look, const Theme &theme, int outputWidth, bool isTitled)
{
    const TableFace &table = board.table;
    const int size = table.size();
    const Shading shading(table, theme, look);
    const double tables = look.showsChoices && !look.showsBestMoves && table.isOpen() ? 1.8 : 1;
    const double cellWidth = std::max(34.0, Font{14}.widthOf(shading.widestText()) + 14);
    // Without words above it, a small table needs no more than its own width.
    const double narrowest =
        isTitled ? kNarrowest : std::min(kNarrowest, (size + 1) * std::max(100.0, 2 * cellWidth) + 80);
    const double width =
        std::clamp(tables * (size * cellWidth + 2 * cellWidth + 120), narrowest * std::min(tables, 1.4),
                   std::max<double>(outputWidth, kNarrowest * 1.4));
    const Style style = styleFor(theme, width);

    QStringList notes{rowText(board), shading.caption()};
    if (table.isMistake())
        notes << say(Tr::tr("This order gives %1. The right answer is %2."), board.run.solution().answer(),
                     board.run.solution().rightAnswer());
    else if (board.step.action == Action::Answer)
        notes << say(Tr::tr("Answer: %1"), answerEquation(board.run));
    else if (worksOnCell(board.step.action))
        notes << board.explanation.headlineText();
    if (look.showsBestPath && table.isOpen() && !table.isMistake())
        notes << Tr::tr("The marked cells are those of the best solution.");
    if (size * TableLayout::kLeastSingleCell > width * 0.66 / tables)
        notes << Tr::tr("Each patch of colour stands for a block of cells.");
    notes.removeAll(QString());
    const double height = std::min(std::max(width, kNarrowest) * 0.66 / std::min(tables, 1.5),
                                   (size * 4 + 3 * tables) * style.text);
    return {style, notes, {width, height}, [=](const Canvas &canvas, const QRectF &area) {
                HeatmapFigure figure(board, style, area, look);
                figure.hideCaption();
                figure.paint(canvas);
            }};
}

Plate stonesPlate(Board board, TableLook look, const Theme &theme)
{
    if (look.showsBestPath && !board.cell && board.table.isOpen())
        board.drawing = board.table.bestPath();
    constexpr int kMostLines = 12;
    board.row.keepsRoomForBrackets = board.cell.has_value();
    const int size = board.row.count();
    const double width = size <= 6 ? kNarrowest : 1200;
    const Style style = styleFor(theme, width);
    const double height = RowFigure::naturalHeight(board) * style.text;
    const bool showsSolution = board.drawing.hasShapes() || !board.drawing.cells.empty();
    QStringList notes{say(showsSolution          ? Tr::tr("The %1, with a solution")
                          : board.row.hasPosts() ? Tr::tr("The %1, with the prefix sums between them")
                                                 : Tr::tr("The %1"),
                          board.row.rules().items)};
    if (worksOnCell(board.step.action))
        notes << board.explanation.headlineText();
    if (board.table.isMistake())
        notes << mistakeLabel();

    // A plain row is set on several lines. A bracket cannot be, so then gaps stand for what does not fit.
    const int perLine = RowFigure(board, style, {0, 0, width - 3.2 * style.text, height}).layout().capacity;
    const int lines = (size + perLine - 1) / perLine;
    if (board.cell || showsSolution || lines > kMostLines)
        return {style, notes, {width, height}, [=](const Canvas &canvas, const QRectF &area) {
                    RowFigure(board, style, area).paint(canvas);
                }};
    const double lineHeight = height - 2.2 * style.text;
    return {style, notes, {width, lines * lineHeight}, [=](const Canvas &canvas, const QRectF &area) {
                for (int line = 0; line < lines; ++line) {
                    const QRectF strip(area.left(), area.top() + line * lineHeight, area.width(),
                                       lineHeight - 0.5 * style.text);
                    RowFigure(board, style, strip,
                              {.only = Cell{line * perLine, std::min(size, (line + 1) * perLine) - 1}})
                        .paint(canvas);
                }
            }};
}

Plate callsPlate(const Board &board, const Theme &theme)
{
    const Recursion *recursion = board.run.timeline->recursion();
    if (!recursion)
        throw InputError(
            Tr::tr("Bottom-up makes no calls. Choose memoized or plain recursion to draw the call tree."));
    const Timeline &timeline = *board.run.timeline;
    const Style style{&theme, 17, 12};
    const Tally total = timeline.totalWork();
    const QStringList notes{rowText(board),
                            timeline.plan().method == Method::Memoized
                                ? say(Tr::tr("Memoized. Calls: %1. Memo hits among them: %2."),
                                      grouped(total.calls), grouped(total.memoHits))
                                : say(Tr::tr("Plain recursion. Calls: %1."), grouped(total.calls)),
                            Tr::tr("Where there is room, a call shows i,j and the value that it returns.")};
    const double width = std::clamp(static_cast<double>(total.calls) * 20 + 60, kNarrowest, 1400.0);
    const QSizeF size(width, (4 * std::min(recursion->root().levels, 11) + 2) * style.text);
    return {style, notes, size, [=](const Canvas &canvas, const QRectF &area) {
                CallTreeFigure(board, style, area).paint(canvas);
            }};
}

Plate costPlate(const Board &board, const Theme &theme)
{
    const Style style{&theme, 20, 14};
    QStringList notes{Tr::tr("The work of each method, as the row gets longer")};
    if (board.table.isMistake())
        notes << mistakeLabel();
    return {style, notes, {1100, 460}, [=](const Canvas &canvas, const QRectF &area) {
                CostFigure(board, style, area).paint(canvas);
            }};
}

Plate codePlate(const Board &board, const Theme &theme, Language language)
{
    constexpr qsizetype kMostLines = 150;
    const Listing listing = listingOf(board.run, language);
    if (listing.lines().size() > kMostLines)
        throw InputError(
            say(Tr::tr("This program has %1 lines, and a picture has room for %2. Use a shorter row."),
                grouped(listing.lines().size()), kMostLines));
    const Style style{&theme, 20, 14};
    const Font type{.pixels = style.font(0.9).pixels, .isCode = true};
    double width = kNarrowest;
    for (const QString &line : listing.lines())
        width = std::max(width, type.widthOf(line + QString(board.cell ? 24 : 4, u' ')) + 3.4 * style.text);
    QStringList notes{say("%1, %2", labelOf(board.run.plan().method), labelOf(language))};
    if (board.table.isMistake())
        notes << mistakeLabel();
    return {style,
            notes,
            {std::ceil(width), CodeFigure::heightFor(listing, type)},
            [=](const Canvas &canvas, const QRectF &area) {
                CodeFigure(board, style, area, listing).paint(canvas);
            }};
}

Plate greedyPlate(const Board &board, const Theme &theme)
{
    const int count = board.row.count();
    const bool hasTurns = GreedyAndBest(board.run).isTurnByTurn;
    const Style style{&theme, 20, 14};
    return {
        style,
        {rowText(board)},
        {count <= 8 ? 1200.0 : 1800.0, hasTurns ? 150 + 64.0 * count : 440},
        [=](const Canvas &canvas, const QRectF &area) { GreedyFigure(board, style, area).paint(canvas); }};
}

} // namespace stonestep
