#pragma once

#include "lessons/scene.h"

#include <QJsonObject>

namespace stonestep {

using Lesson = QList<Scene>;

constexpr int kMostScenes = 200;
constexpr int kLessonMegabytes = 32;
constexpr QStringView kLessonEnding = u"stonestep";

/// The .stonestep format, described in docs/formats.md. Readers throw InputError, naming the scene and key.
QJsonObject toJson(const Position &position);
QJsonObject toJson(const Scene &scene);
QJsonObject toJson(const Lesson &lesson);
Scene sceneFromJson(const QJsonValue &json);
Lesson lessonFromJson(const QJsonObject &json);
Lesson readLesson(const QByteArray &bytes);
Lesson readLessonFile(const QString &path);
void writeLessonFile(const QString &path, const Lesson &lesson);

Lesson builtInLesson();
Lesson examplesOf(const Problem &problem);

} // namespace stonestep
