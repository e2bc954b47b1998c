#pragma once

#include "lessons/scene_json.h"

namespace stonestep {

using Lesson = QList<Scene>;

constexpr int kMostScenes = 200;
constexpr int kLessonMegabytes = 32;
constexpr QStringView kLessonEnding = u"stonestep";

/// The .stonestep format, described in docs/formats.md. Readers throw InputError, naming the scene and key.
QJsonObject toJson(const Lesson &lesson);
Lesson lessonFromJson(const QJsonObject &json);
Lesson readLesson(const QByteArray &bytes);
Lesson readLessonFile(const QString &path);
void writeLessonFile(const QString &path, const Lesson &lesson);

Lesson builtInLesson();
Lesson examplesOf(const SharedProblem &problem);

} // namespace stonestep
