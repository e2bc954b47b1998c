#include "lessons/lesson_document.h"

#include "base/error.h"
#include "platform/page.h"

#include <QFile>

namespace stonestep {
namespace {

std::optional<Lesson> lessonIn(const QString &path)
{
    return unlessRefused([&] { return readLessonFile(path); });
}

} // namespace

bool LessonDocument::hasChangedOnDisk() const
{
    if (!QFile::exists(path))
        return false;
    const std::optional<Lesson> onDisk = lessonIn(path);
    return onDisk != saved && onDisk != scenes;
}

LessonDocument LessonDocument::caughtUp() const
{
    if (path.isEmpty() || platform::page()) // A browser cannot see the file again.
        return *this;
    LessonDocument document = *this;
    const std::optional<Lesson> onDisk = lessonIn(path);
    if (!onDisk)
        document.saved.clear();
    else if (!isModified() || onDisk == scenes)
        document.scenes = document.saved = *onDisk;
    document.current = std::min(current, static_cast<int>(document.scenes.size()) - 1);
    return document;
}

} // namespace stonestep
