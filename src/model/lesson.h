#pragma once

#include "model/view.h"

#include <QJsonObject>

namespace stonestep {

struct Scene {
    QString title{};
    QString note{};
    View view{};
    Position from{};
    Position to{Action::Answer};

    static constexpr int kLongestTitle = 120;
    static constexpr int kLongestNote = 400;

    friend bool operator==(const Scene &, const Scene &) = default;
};

/// A run as a scene to export, named after its problem and method: from the first step of one cell to the
/// last of another, or whole. Throws InputError if `to` is worked out before `from`.
Scene plainScene(const View &view, std::optional<Cell> from = {}, std::optional<Cell> to = {});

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
