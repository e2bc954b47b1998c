#include "export/picture.h"

#include "figures/call_tree_figure.h"
#include "figures/heatmap_figure.h"
#include "figures/row_figure.h"
#include "figures/slide_figure.h"
#include "model/names.h"
#include "problems/narration.h"
#include "problems/solution_words.h"

namespace stonestep {
namespace {

constexpr double kNarrowest = 800;

QString rowText(const Board &board)
{
    constexpr int kMostListed = 40;
    const int count = board.row.count();
    const QString &name = board.row.rules().items;
    const QString items = joinElided(count, count <= kMostListed ? count : 12, board.problem->dialect.rowIsWord ? "" : ", ",
                                     [&](int item) { return board.row.text(item); });
    return say("%1: %2", count <= kMostListed ? capitalised(name) : grouped(count) + u' ' + name, items);
}

Style styleFor(const Theme &theme, double width)
{
    const double text = std::max(17.0, width / 85);
    return {&theme, text, 0.7 * text};
}

/// A figure, with the lines of text that go under its title.
struct Plate {
    Style style;
    QStringList notes;
    QSizeF size;
    std::function<void(const Canvas &, const QRectF &)> paint;
};

Picture mounted(const Plate &plate, const QString &name, bool isTitled)
{
    const QString title = isTitled ? name : QString();
    const Style &style = plate.style;
    const double margin = 1.6 * style.text;
    const Font titleType = style.font(1.5).bold();
    const QStringList lines = style.font().wrapped(plate.notes.join(u'\n'), plate.size.width() - 2 * margin);
    const double words =
        Canvas::kLineSpacing * static_cast<double>(titleType.pixels + lines.size() * style.font().pixels) +
        style.text;
    const double edge = title.isEmpty() ? margin / 3 : margin;
    const QRectF area(margin, edge + (title.isEmpty() ? 0 : words), plate.size.width() - 2 * margin,
                      plate.size.height());
    const QSizeF size(plate.size.width(), std::ceil(area.bottom() + edge));
    return {size,
            [=](const Canvas &canvas) {
                canvas.fill({{}, size}, style.theme->card);
                if (!title.isEmpty()) {
                    const double below =
                        canvas.paragraph({margin, 0.8 * margin}, {title}, titleType, style.theme->text);
                    canvas.paragraph({margin, below + 0.2 * margin}, lines, style.font(),
                                     style.theme->mutedText);
                }
                plate.paint(canvas, area);
            },
            name};
}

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
    const double width = std::clamp(tables * (size * cellWidth + 2 * cellWidth + 120), narrowest * std::min(tables, 1.4),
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
    if (size * HeatmapFigure::kLeastSingleCell > width * 0.66 / tables)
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
    const int perLine = RowFigure(board, style, {0, 0, width - 3.2 * style.text, height}).capacity();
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
    const Recursion *recursion = board.run.isEmpty() ? nullptr : board.run.timeline->recursion();
    if (!recursion)
        throw InputError(
            Tr::tr("Bottom-up makes no calls. Choose memoized or plain recursion to draw the call tree."));
    const Timeline &timeline = *board.run.timeline;
    const bool isWhole = CallTreeFigure::isShownWhole(timeline);
    const double leaves =
        isWhole ? static_cast<double>(CallTreeFigure::leafCount(*recursion, recursion->root())) : 0;
    const double width = std::clamp(leaves * 40 + 60, kNarrowest, 2400.0);
    const Style style{&theme, 17, 12};
    const Tally total = timeline.totalWork();
    QStringList notes{rowText(board),
                      timeline.plan().method == Method::Memoized
                          ? say(Tr::tr("Memoized: %1 calls, %2 of them memo hits."), grouped(total.calls),
                                grouped(total.memoHits))
                          : say(Tr::tr("Plain recursion: %1 calls."), grouped(total.calls)),
                      Tr::tr("Where there is room, a call shows i,j and the value that it returns.")};
    if (!isWhole)
        notes << Tr::tr(
            "The tree is too large to draw whole: this is the stack at this step, and its neighbours.");
    const int levels =
        isWhole ? CallTreeFigure::levelCount(*recursion, recursion->root()) : std::min(static_cast<int>(board.step.callers.size()) + 2, 10);
    return {
        style,
        notes,
        {width, (4.4 * levels + 2) * style.text},
        [=](const Canvas &canvas, const QRectF &area) { CallTreeFigure(board, style, area).paint(canvas); }};
}

} // namespace

QList<Name<FigureKind>> namesOf(FigureKind)
{
    return {{FigureKind::Table, "table", Tr::tr("Table")},
            {FigureKind::Stones, "stones", Tr::tr("Row")},
            {FigureKind::Step, "step", Tr::tr("Whole step")},
            {FigureKind::Calls, "calls", Tr::tr("Call tree")}};
}

void checkWidth(int width)
{
    if (width < kLeastWidth || width > kMostWidth)
        throw InputError(
            say(Tr::tr("The width must be from %1 to %2 pixels."), kLeastWidth, grouped(kMostWidth)));
}

Board finalBoardFor(FigureKind kind, const Run &run)
{
    return kind == FigureKind::Step ? boardAt(run, run.timeline->answerStep()) : finishedBoard(run);
}

Picture slideOf(const Board &board, const Scene &scene, const Theme &theme, const QString &counter)
{
    const QString title = scene.title.simplified();
    return {kSlideSize,
            [board, scene, counter, &theme](const Canvas &canvas) {
                SlideFigure(board, theme, {{}, kSlideSize}, scene, counter).paint(canvas);
            },
            title.isEmpty() ? board.problem->name : title};
}

Picture pictureOf(FigureKind kind, const Board &board, const View &view, const Theme &theme, int width,
                  Title title)
{
    checkWidth(width);
    // A mistake is labelled as one wherever it shows; the row has only its title to do that.
    const bool isTitled = title == Title::Shown || (kind == FigureKind::Stones && board.table.isMistake());
    const QString &name = board.problem->name;
    switch (kind) {
    case FigureKind::Table:
        return mounted(tablePlate(board, view.tableLook, theme, width, isTitled), name, isTitled);
    case FigureKind::Stones: return mounted(stonesPlate(board, view.tableLook, theme), name, isTitled);
    case FigureKind::Calls: return mounted(callsPlate(board, theme), name, isTitled);
    case FigureKind::Step: break;
    }
    const Scene scene = plainScene(view);
    return slideOf(board, isTitled ? scene : Scene{.view = scene.view}, theme);
}

} // namespace stonestep
