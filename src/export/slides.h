#pragma once

#include "export/picture.h"

namespace stonestep {

/// The endings that slides can be written with: pdf, png, svg and, where the build has it, gif.
QStringList slideEndings();

/// A page for each step of a Learn scene's stretch, and one for a scene in another mode.
/// Throws InputError if there are none, or too many for the format.
StepNumber checkedPageCount(const Lesson &scenes, const QString &ending);
int defaultSlideWidth(const QString &ending);
Picture firstSlideOf(const Scene &scene, const Theme &theme, const Run &solved);

/// Writes one PDF, one animated GIF, or numbered images (slide.png gives slide-001.png and so on).
/// Returns false, having written nothing, if `progress` stops it. Throws Error; too many pages are refused
/// before any is made. So are leftover slides, except those in `removable`, which go once the new ones are
/// written. A scene on the row of `solved` uses that table and does not solve its own.
bool writeSlides(const Lesson &scenes, const QString &path, const Theme &theme, int width,
                 const Progress &progress = {}, const Run &solved = {}, const QStringList &removable = {});

/// The files that writeSlides() would write.
QStringList slidePaths(const Lesson &scenes, const QString &path);
/// The files of an older, longer run, which would pass for the end of the new series.
QStringList leftoverSlides(const Lesson &scenes, const QString &path);
/// Says so to the user, and names them.
QString describeLeftovers(const QStringList &leftovers);

} // namespace stonestep
