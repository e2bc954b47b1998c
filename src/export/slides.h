#pragma once

#include "export/picture.h"

namespace stonestep {

/// The endings that slides can be written with: pdf, png, svg and, where the build has it, gif.
QStringList slideEndings();

/// A scene's run. It has the table of `solved` if that will do, and is empty if `progress` stops the solve.
Run runOf(const Scene &scene, const Run &solved, const Progress &progress = {});
/// Of a text scene, with all its lines.
Picture firstSlideOf(const Scene &scene, const Theme &theme, const Run &run);

/// A page for each step of a Learn scene's stretch, and one for a scene in another mode. This solves the
/// scenes' rows, and is 0 if `progress` stops it. Throws InputError.
StepNumber pageCountOf(const Lesson &scenes, const Run &solved = {}, const Progress &progress = {});
/// Throws InputError if there are no pages, or too many for the format.
void checkPageCount(StepNumber count, const QString &ending);
int defaultSlideWidth(const QString &ending);

/// How an animation runs.
struct Pacing {
    double speed = 1;  ///< Times the pace of reading.
    bool moves = true; ///< Or else it cuts from step to step.
};

/// Writes one PDF, one animated GIF, or numbered images (slide.png gives slide-001.png and so on).
/// Returns false, having written nothing, if `progress` stops it. Throws Error; too many pages are refused
/// before any is made. So are leftover slides, except those in `removable`, which go once the new ones are
/// written.
bool writeSlides(const Lesson &scenes, const QString &path, const Theme &theme, int width,
                 const Progress &progress = {}, const Run &solved = {}, const QStringList &removable = {},
                 Pacing pacing = {});

/// The files that writeSlides() would write for that many pages. Throws InputError.
QStringList slidePaths(StepNumber count, const QString &path);
/// The files of an older, longer run, which would pass for the end of the new series.
QStringList leftoverSlides(StepNumber count, const QString &path);
/// Says so to the user, and names them.
QString describeLeftovers(const QStringList &leftovers);

} // namespace stonestep
