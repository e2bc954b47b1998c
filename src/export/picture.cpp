#include "export/picture.h"

#include "boards/step_board.h"
#include "export/plates.h"
#include "figures/slide_figure.h"
#include "modes/mode_rules.h"

namespace stonestep {
namespace {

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

} // namespace

QList<Name<FigureKind>> namesOf(FigureKind)
{
    return {{FigureKind::Table, "table", Tr::tr("Table")},
            {FigureKind::Stones, "stones", Tr::tr("Row")},
            {FigureKind::Step, "step", Tr::tr("Whole step")},
            {FigureKind::Calls, "calls", Tr::tr("Call tree")},
            {FigureKind::Cost, "cost", Tr::tr("Cost")},
            {FigureKind::Code, "code", Tr::tr("Code")},
            {FigureKind::Greedy, "greedy", Tr::tr("Greedy against best")}};
}

std::optional<Pane> paneOf(FigureKind kind)
{
    switch (kind) {
    case FigureKind::Table: return Pane::Table;
    case FigureKind::Stones: return Pane::Row;
    case FigureKind::Calls: return Pane::Calls;
    case FigureKind::Cost: return Pane::Cost;
    case FigureKind::Code: return Pane::Code;
    case FigureKind::Greedy: return Pane::Greedy;
    case FigureKind::Step: break;
    }
    return std::nullopt;
}

bool needsSteps(FigureKind kind)
{
    return kind != FigureKind::Table && kind != FigureKind::Stones && kind != FigureKind::Step;
}

bool changes(const TableOption &option, FigureKind kind)
{
    return !option.isAboutStepping() && !needsSteps(kind) &&
           (kind != FigureKind::Stones || option.changesRow);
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

Picture slideOf(Board board, const Scene &scene, const Theme &theme, const QString &counter)
{
    board.explanation.keyHint.clear();
    const QString title = scene.title.simplified();
    return {kSlideSize,
            [board, scene, counter, &theme](const Canvas &canvas) {
                SlideFigure(board, theme, {{}, kSlideSize}, scene,
                            {shownPanesOf(scene.view), rulesOf(scene.view.mode).rowLeads}, counter)
                    .paint(canvas);
            },
            title.isEmpty() ? board.problem->name : title};
}

Picture pictureOf(FigureKind kind, const Board &board, const View &view, const Theme &theme, int width,
                  Title title, Language language)
{
    checkWidth(width);
    if (board.run.isEmpty() && needsSteps(kind))
        throw InputError(Tr::tr("This figure is drawn only in Learn."));
    // A mistake is labelled as one wherever it shows; the row has only its title to do that.
    const bool isTitled = title == Title::Shown || (kind == FigureKind::Stones && board.table.isMistake());
    const QString &name = board.problem->name;
    switch (kind) {
    case FigureKind::Table:
        return mounted(tablePlate(board, view.tableLook, theme, width, isTitled), name, isTitled);
    case FigureKind::Stones: return mounted(stonesPlate(board, view.tableLook, theme), name, isTitled);
    case FigureKind::Calls: return mounted(callsPlate(board, theme), name, isTitled);
    case FigureKind::Cost: return mounted(costPlate(board, theme), name, isTitled);
    case FigureKind::Code: return mounted(codePlate(board, theme, language), name, isTitled);
    case FigureKind::Greedy: return mounted(greedyPlate(board, theme), name, isTitled);
    case FigureKind::Step: break;
    }
    const Scene scene = plainScene(view);
    return slideOf(board, isTitled ? scene : Scene{.view = scene.view}, theme);
}

} // namespace stonestep
