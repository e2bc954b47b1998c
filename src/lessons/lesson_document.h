#pragma once

#include "lessons/lesson.h"

namespace stonestep {

/// A lesson as the user has it open.
struct LessonDocument {
    Lesson scenes{};
    Lesson saved{};   ///< As its file had it when it was opened or last saved.
    QString path{};   ///< Empty if it has no file.
    int current = -1; ///< The scene on screen, or -1.

    bool isModified() const { return scenes != saved; }
    /// A lesson that came with the program is there to be read, until it is changed or saved.
    bool isBuiltIn() const { return path.isEmpty() && !scenes.isEmpty() && !isModified(); }
    /// Whether saving would replace something that this document has never seen.
    bool hasChangedOnDisk() const;
    /// Catches up with the file: without changes of its own the lesson is read again, and if the file has
    /// gone or cannot be read, all of the lesson counts as unsaved.
    LessonDocument caughtUp() const;

    friend bool operator==(const LessonDocument &, const LessonDocument &) = default;
};

} // namespace stonestep
