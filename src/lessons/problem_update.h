#pragma once

#include "lessons/lesson.h"

// A scene holds a copy of its problem, so that a lesson is one file. These bring such copies up to date.

namespace stonestep {

/// Whether the scene's problem has one of these fingerprints.
bool hasProblem(const Scene &scene, const QStringList &fingerprints);

struct ProblemUpdate {
    Lesson scenes;
    QString report; ///< For the user. It names a scene that cannot take the problem, and so stays as it was.
};

ProblemUpdate updated(Lesson scenes, const QStringList &fingerprints, const SharedProblem &problem);

} // namespace stonestep
