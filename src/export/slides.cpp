#include "export/slides.h"

#include "base/error.h"
#include "base/text.h"
#include "export/gif.h"
#include "export/image_formats.h"
#include "io/files.h"
#include "problems/narration.h"

#include <QFileInfo>

namespace stonestep {
namespace {

constexpr StepNumber kMostPdfPages = 2000;
/// Numbered files are all held in memory until the last is made.
constexpr StepNumber kMostImages = 500;

/// How long a frame of an animation stays, in hundredths of a second.
int readingTime(const Board &board)
{
    return 80 + static_cast<int>(board.explanation.sentence.size()) * 3 / 2;
}

bool isNumbered(const QString &path)
{
    return endingOf(path) == u"png" || endingOf(path) == u"svg";
}

QString numberedPath(const QString &path, StepNumber page)
{
    const qsizetype dot = path.lastIndexOf(u'.');
    return say("%1-%2%3", path.left(dot), QString::number(page).rightJustified(3, u'0'), path.mid(dot));
}

Run runOf(const View &view, const Run &solved)
{
    const bool isSolved = solved.solution && solved.problem == view.setup.problem &&
                          solved.solution->input().row == view.setup.row &&
                          solved.solution->filling() == view.filling();
    return {view.setup.problem, std::make_shared<Timeline>(view.setup.plan()),
            isSolved ? solved.solution : solveTable(view.setup, view.filling())};
}

/// Stops, and returns false, as soon as `visit` does.
bool forEachBoard(const Scene &scene, const Run &run, const std::function<bool(const Board &)> &visit)
{
    const View &view = scene.view;
    if (view.mode == Mode::Play)
        return visit(Game(run, view.players).board(view.playShowsTable, view.playShowsHints));
    if (view.mode == Mode::Practice)
        return visit(Practice(run, view.exercise).board());
    return run.timeline->forEachStop(
        run.timeline->between(scene.from, scene.to), view.stepSize,
        [&](StepNumber step) { return visit(boardAt(run, step, view.tableLook.showsAllCells)); });
}

} // namespace

QStringList slideEndings()
{
    QStringList endings{"pdf", "png", "svg"};
    if (GifFrames::isAvailable())
        endings << "gif";
    return endings;
}

StepNumber checkedPageCount(const Lesson &scenes, const QString &ending)
{
    StepNumber count = 0;
    for (const Scene &scene : scenes) {
        const Timeline timeline(scene.view.setup.plan());
        count += scene.view.mode == Mode::Learn
                     ? timeline.stopCount(timeline.between(scene.from, scene.to), scene.view.stepSize)
                     : 1;
    }
    const StepNumber limit = ending == u"pdf" ? kMostPdfPages : kMostImages;
    if (count == 0)
        throw InputError(Tr::tr("This lesson has no scenes."));
    if (count > limit)
        throw InputError(
            say(Tr::tr("That would make %1 pages, and the limit for this format is %2. Choose a larger step "
                       "size, or a first and last cell."),
                grouped(count), grouped(limit)));
    return count;
}

int defaultSlideWidth(const QString &ending)
{
    return ending == u"gif" ? kSlideSize.toSize().width() : kDefaultWidth;
}

Picture firstSlideOf(const Scene &scene, const Theme &theme, const Run &solved)
{
    Picture slide;
    forEachBoard(scene, runOf(scene.view, solved), [&](const Board &board) {
        slide = slideOf(board, scene, theme);
        return false;
    });
    return slide;
}

QStringList slidePaths(const Lesson &scenes, const QString &path)
{
    const StepNumber count = checkedPageCount(scenes, endingOf(path));
    if (!isNumbered(path))
        return {path};
    QStringList paths;
    for (StepNumber page = 1; page <= count; ++page)
        paths << numberedPath(path, page);
    return paths;
}

QStringList leftoverSlides(const Lesson &scenes, const QString &path)
{
    if (!isNumbered(path))
        return {};
    QStringList leftovers;
    for (StepNumber page = checkedPageCount(scenes, endingOf(path)) + 1; page <= kMostImages; ++page) {
        if (const QFileInfo file(numberedPath(path, page)); file.exists() || file.isSymbolicLink())
            leftovers << file.filePath();
    }
    return leftovers;
}

QString describeLeftovers(const QStringList &leftovers)
{
    const QString names = joinElided(static_cast<int>(leftovers.size()), 8, ", ",
                                     [&](int index) { return QFileInfo(leftovers[index]).fileName(); });
    if (leftovers.size() == 1)
        return say(Tr::tr("An older file would be left at the end of the new slides: %1."), names);
    return say(Tr::tr("%1 older files would be left at the end of the new slides: %2."), leftovers.size(),
               names);
}

bool writeSlides(const Lesson &scenes, const QString &path, const Theme &theme, int width,
                 const Progress &progress, const Run &solved, const QStringList &removable)
{
    checkWidth(width);
    const StepNumber count = checkedPageCount(scenes, endingOf(path));
    const QStringList paths = slidePaths(scenes, path);
    const QString ending = endingOf(path);
    const QStringList leftovers = leftoverSlides(scenes, path);
    if (!std::ranges::all_of(leftovers, [&](const QString &each) { return removable.contains(each); }))
        throw InputError(describeLeftovers(leftovers) + u' ' +
                         Tr::tr("Remove the older slides, or choose another name."));
    FileBatch files;
    std::optional<PdfPages> pdf;
    std::optional<GifFrames> gif;
    if (ending == u"pdf")
        pdf.emplace(PdfPages::pageOf(kSlideSize));
    if (ending == u"gif")
        gif.emplace(theme);

    StepNumber page = 0;
    for (const Scene &scene : scenes) {
        const auto addPage = [&](const Board &board) {
            const Picture slide = slideOf(board, scene, theme, say("%1 / %2", page + 1, count));
            if (pdf)
                pdf->add(slide);
            else if (gif)
                gif->add(toImage(slide, width), (page + 1 == count ? 2 : 1) * readingTime(board));
            else
                files.add(paths[page], encode(slide, ending, width));
            ++page;
            return !progress || progress(static_cast<double>(page) / static_cast<double>(count));
        };
        if (!forEachBoard(scene, runOf(scene.view, solved), addPage))
            return false;
    }
    if (pdf)
        files.add(path, pdf->finish());
    if (gif)
        files.add(path, gif->finish());
    files.commit();
    std::ranges::for_each(leftovers, removeFile);
    return true;
}

} // namespace stonestep
