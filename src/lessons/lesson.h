#pragma once

#include "base/names.h"
#include "model/scene_json.h"

namespace stonestep {

constexpr int kMostScenes = 200;
constexpr int kLessonMegabytes = 32;
constexpr QStringView kLessonEnding = u"stonestep";

/// The .stonestep format, described in docs/formats.md. Readers throw InputError, naming the scene and key.
QJsonObject toJson(const Lesson &lesson);
Lesson lessonFromJson(const QJsonObject &json);
Lesson readLesson(const QByteArray &bytes);
Lesson readLessonFile(const QString &path);
void writeLessonFile(const QString &path, const Lesson &lesson);

enum class BuiltInLesson { StoneGame, ChainsAndTrees, PalindromesAndRna };
/// The id is what --lesson takes.
QList<Name<BuiltInLesson>> namesOf(BuiltInLesson);
Lesson builtInLesson(BuiltInLesson which = BuiltInLesson::StoneGame);

Lesson examplesOf(const SharedProblem &problem);

} // namespace stonestep
