#include "export/slides.h"

#include "base/error.h"
#include "base/text.h"
#include "boards/step_board.h"
#include "boards/transition.h"
#include "export/slide_files.h"
#include "modes/learn/text_scene.h"
#include "modes/mode_rules.h"
#include "modes/play/playing.h"

#include <QFileInfo>

namespace stonestep {
namespace {

constexpr StepNumber kMostPdfPages = 2000;
/// Numbered files are all held in memory until the last is made.
constexpr StepNumber kMostImages = 500;

/// How long a frame of an animation stays, in hundredths of a second.
int readingTime(const Board &board, const View &view)
{
    qsizetype letters =
        shownPanesOf(view).contains(Pane::Explanation) ? board.explanation.sentence.size() : 0;
    for (const Point &point : board.explanation.points)
        letters = point.isShown ? 3 * point.text.size() : letters;
    return 80 + static_cast<int>(letters) * 3 / 2;
}

void addMotion(SlideFiles &files, const Transition &transition,
               const std::function<Picture(const Board &)> &slide, double speed)
{
    constexpr int kCentiseconds = 4;
    const int stride = qRound(10 * kCentiseconds * std::max(speed, 0.5));
    for (int time = stride / 2; time < transition.duration(); time += stride)
        files.add(slide(transition.at(time)), kCentiseconds);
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

/// For a solve, which may be stopped but is no measure of the pages that are done.
Progress standingAt(double done, const Progress &progress)
{
    return [=](double) { return !progress || progress(done); };
}

/// Stops, and returns false, as soon as `visit` does.
bool forEachBoard(const Scene &scene, const Run &run, const std::function<bool(const Board &)> &visit)
{
    const View &view = scene.view;
    const std::unique_ptr<Activity> activity = rulesOf(view.mode).begin(run, view, {});
    if (!view.hasSteps())
        return visit(activity->show({view}));
    const Stretch stretch = run.timeline->between(scene.from, scene.to);
    if (!view.isText())
        return run.timeline->forEachStop(
            stretch, view.stepSize, [&](StepNumber step) { return visit(activity->show({view, step})); });
    for (int lines = linesAtFirst(view); lines <= view.lines.size(); ++lines) {
        if (!visit(activity->show({view, stretch.first, lines})))
            return false;
    }
    return true;
}

} // namespace

QStringList slideEndings()
{
    QStringList endings{"pdf", "png", "svg"};
    if (GifParts::isAvailable())
        endings << "gif";
    return endings;
}

Run runOf(const Scene &scene, const Run &solved, const Progress &progress)
{
    return Run::solve(scene.view.setup, scene.view.filling(), solved, progress);
}

StepNumber pageCountOf(const Lesson &scenes, const Run &solved, const Progress &progress)
{
    StepNumber count = 0;
    for (const Scene &scene : scenes) {
        if (!scene.view.hasSteps() || scene.view.isText()) {
            count += scene.view.isText() ? scene.view.lines.size() - linesAtFirst(scene.view) + 1 : 1;
            continue;
        }
        const Run run = runOf(scene, solved, standingAt(0, progress));
        if (run.isEmpty())
            return 0;
        count += run.timeline->stopCount(run.timeline->between(scene.from, scene.to), scene.view.stepSize);
    }
    return count;
}

void checkPageCount(StepNumber count, const QString &ending)
{
    const StepNumber limit = ending == u"pdf" ? kMostPdfPages : kMostImages;
    if (count == 0)
        throw InputError(Tr::tr("This lesson has no scenes."));
    if (count > limit)
        throw InputError(
            say(Tr::tr("That would make %1 pages, and the limit for this format is %2. Choose a larger step "
                       "size, or a first and last cell."),
                grouped(count), grouped(limit)));
}

int defaultSlideWidth(const QString &ending)
{
    return ending == u"gif" ? kSlideSize.toSize().width() : kDefaultWidth;
}

Picture firstSlideOf(const Scene &scene, const Theme &theme, const Run &run)
{
    Picture slide;
    forEachBoard(scene.view.isText() ? asHandout({scene}).first() : scene, run, [&](const Board &board) {
        slide = slideOf(board, scene, theme);
        return false;
    });
    return slide;
}

QStringList slidePaths(StepNumber count, const QString &path)
{
    checkPageCount(count, endingOf(path));
    if (!isNumbered(path))
        return {path};
    QStringList paths;
    for (StepNumber page = 1; page <= count; ++page)
        paths << numberedPath(path, page);
    return paths;
}

QStringList leftoverSlides(StepNumber count, const QString &path)
{
    if (!isNumbered(path))
        return {};
    QStringList leftovers;
    for (StepNumber page = count + 1; page <= kMostImages; ++page) {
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
                 const Progress &progress, const Run &solved, const QStringList &removable, Pacing pacing)
{
    checkWidth(width);
    const StepNumber count = pageCountOf(scenes, solved, progress);
    if (count == 0 && !scenes.isEmpty())
        return false;
    const QStringList paths = slidePaths(count, path);
    const QString ending = endingOf(path);
    const QStringList leftovers = leftoverSlides(count, path);
    if (!std::ranges::all_of(leftovers, [&](const QString &each) { return removable.contains(each); }))
        throw InputError(describeLeftovers(leftovers) + u' ' +
                         Tr::tr("Remove the older slides, or choose another name."));
    SlideFiles files(paths, theme, width);
    StepNumber page = 0;
    for (const Scene &scene : scenes) {
        std::optional<Board> before;
        const auto addPage = [&](const Board &board) {
            const auto slide = [&](const Board &shown) {
                return slideOf(shown, scene, theme, say("%1 / %2", page + 1, count));
            };
            if (before && pacing.moves && !scene.view.isText() && ending == u"gif")
                addMotion(files, Transition({*before, board}), slide, pacing.speed);
            before = board;
            const int time = (page + 1 == count ? 2 : 1) * readingTime(board, scene.view);
            files.add(slide(board), std::max(2, qRound(time / pacing.speed)));
            ++page;
            return !progress || progress(static_cast<double>(page) / static_cast<double>(count));
        };
        const Run run = runOf(scene, solved,
                              standingAt(static_cast<double>(page) / static_cast<double>(count), progress));
        if (run.isEmpty() || !forEachBoard(scene, run, addPage))
            return false;
        files.flush();
    }
    files.commit();
    std::ranges::for_each(leftovers, removeFile);
    return true;
}

} // namespace stonestep
