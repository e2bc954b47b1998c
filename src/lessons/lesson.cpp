#include "lessons/lesson.h"

#include "io/files.h"
#include "model/json_fields.h"
#include "platform/platform.h"

#include <QJsonDocument>

namespace stonestep {
namespace {

constexpr int kVersion = 2;
constexpr QStringView kFormat = u"stonestep-lesson";

Lesson scenesFromJson(const QJsonArray &scenes, const SharedProblem &usual)
{
    Lesson lesson;
    for (const auto &scene : scenes) {
        try {
            lesson << sceneFromJson(scene, usual);
        } catch (const InputError &error) {
            throw InputError(say(Tr::tr("Scene %1: %2"), lesson.size() + 1, error.message()));
        }
    }
    return lesson;
}

} // namespace

QJsonObject toJson(const Lesson &lesson)
{
    QJsonArray scenes;
    int version = 1;
    for (const Scene &scene : lesson) {
        scenes << toJson(scene);
        version = std::max(version, formatVersionOf(scenes.last().toObject()));
    }
    return {{"format", kFormat.toString()}, {"version", version}, {"scenes", scenes}};
}

Lesson lessonFromJson(const QJsonObject &json)
{
    JsonFields fields(json);
    if (fields.text("format") != kFormat.toString())
        throw InputError(Tr::tr("This is not a Stonestep lesson."));
    int version = 0;
    fields.read("version", version);
    if (version > kVersion)
        throw InputError(say(
            Tr::tr("This lesson was saved by a newer Stonestep (format %1). Update Stonestep to open it."),
            version));
    const auto scenes = fields.list("scenes");
    if (version < 1 || !scenes)
        throw InputError(Tr::tr("A lesson needs “version” and “scenes”."));
    if (scenes->size() > kMostScenes)
        throw InputError(
            say(Tr::tr("This lesson has %1 scenes. The limit is %2."), scenes->size(), kMostScenes));
    fields.finish();
    return scenesFromJson(*scenes, {});
}

Lesson readLesson(const QByteArray &bytes)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError)
        throw InputError(
            say(Tr::tr("This lesson is damaged at line %1: %2. A lesson is JSON, saved as UTF-8."),
                bytes.left(error.offset).count('\n') + 1, error.errorString()));
    return lessonFromJson(document.object());
}

Lesson readLessonFile(const QString &path)
{
    const QByteArray bytes = readFile(path, kLessonMegabytes);
    try {
        return readLesson(bytes);
    } catch (const InputError &error) {
        throw InputError(say(Tr::tr("Cannot open %1. %2"), platform::shownPath(path), error.message()));
    }
}

void writeLessonFile(const QString &path, const Lesson &lesson)
{
    const QByteArray bytes = QJsonDocument(toJson(lesson)).toJson();
    if (bytes.size() > kLessonMegabytes << 20)
        throw Error(say(Tr::tr("This lesson takes more than the limit of %1 MB. Remove some scenes."),
                        kLessonMegabytes));
    writeFile(path, bytes);
}

QList<Name<BuiltInLesson>> namesOf(BuiltInLesson)
{
    return {{BuiltInLesson::StoneGame, "built-in", Tr::tr("Stone Game VII")},
            {BuiltInLesson::ChainsAndTrees, "chains-and-trees", Tr::tr("Matrix Chain and Search Trees")},
            {BuiltInLesson::PalindromesAndRna, "palindromes-and-rna", Tr::tr("Palindromes and RNA")}};
}

Lesson builtInLesson(BuiltInLesson which)
{
    return readLessonFile(
        say(":/lessons/%1.stonestep", which == BuiltInLesson::StoneGame ? "stone-game-vii" : idOf(which)));
}

Lesson examplesOf(const SharedProblem &problem)
{
    return scenesFromJson(problem->examples, problem);
}

} // namespace stonestep
