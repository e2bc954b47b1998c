#include "lessons/lesson.h"

#include "io/files.h"
#include "io/row_reader.h"
#include "model/names.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace stonestep {
namespace {

constexpr int kVersion = 1;
constexpr QStringView kFormat = u"stonestep-lesson";

/// Reads the keys of an object into fields, which keep their defaults where a key is absent.
class Fields
{
public:
    explicit Fields(const QJsonValue &json) : m_unread(json.toObject())
    {
        if (!json.isObject())
            throw InputError(Tr::tr("An object in { } was expected."));
    }

    std::optional<QJsonValue> take(const QString &key, QJsonValue::Type type, const QString &expected)
    {
        QJsonValue value = m_unread.take(key);
        if (value.isUndefined())
            return std::nullopt;
        if (value.type() != type)
            throw InputError(say(Tr::tr("“%1” must be %2."), key, expected));
        return value;
    }

    std::optional<QString> text(const QString &key)
    {
        const auto value = take(key, QJsonValue::String, Tr::tr("text in quotes"));
        return value ? std::optional(value->toString()) : std::nullopt;
    }

    std::optional<QJsonArray> list(const QString &key)
    {
        const auto value = take(key, QJsonValue::Array, Tr::tr("a list in [ ]"));
        return value ? std::optional(value->toArray()) : std::nullopt;
    }

    void read(const QString &key, QString &field, int longest)
    {
        field = text(key).value_or(field);
        if (field.size() > longest)
            throw InputError(say(Tr::tr("“%1” is longer than the limit of %2 characters."), key, longest));
    }

    void read(const QString &key, bool &field)
    {
        field = take(key, QJsonValue::Bool, Tr::tr("true or false")).value_or(field).toBool();
    }

    void read(const QString &key, int &field)
    {
        const QString expected = say(Tr::tr("a whole number from 0 to %1"), grouped(Exercise::kLargestSeed));
        field = take(key, QJsonValue::Double, expected).value_or(field).toInt(-1);
        if (field < 0 || field > Exercise::kLargestSeed)
            throw InputError(say(Tr::tr("“%1” must be %2."), key, expected));
    }

    /// Nobody is there to choose among the readings of a text, so it takes the first.
    void read(const QString &key, Row &field)
    {
        const QString expected =
            say(Tr::tr("text in quotes, or a list in [ ] of whole numbers within ±%1"), grouped(kValueLimit));
        if (!m_unread.value(key).isArray()) {
            if (const auto row = take(key, QJsonValue::String, expected))
                field = readingsOf(row->toString()).first().row;
            return;
        }
        field.clear();
        for (const auto &value : list(key).value_or(QJsonArray())) {
            field.push_back(value.toInteger(kValueLimit + 1));
            if (field.back() < -kValueLimit || field.back() > kValueLimit)
                throw InputError(say(Tr::tr("“%1” must be %2."), key, expected));
        }
    }

    template <typename Enum>
    void read(const QString &key, Enum &field)
    {
        if (const auto id = text(key))
            field = fromId<Enum>(*id, key);
    }

    template <typename Enum>
    void read(const QString &key, std::set<Enum> &field)
    {
        if (const auto ids = list(key)) {
            field.clear();
            for (const auto &id : *ids)
                field.insert(fromId<Enum>(id.toString(), key));
        }
    }

    /// A misspelt key would otherwise pass for an absent one.
    void finish() const
    {
        if (!m_unread.isEmpty())
            throw InputError(
                say(Tr::tr("“%1” is not a key that belongs here."), m_unread.begin().key().left(40)));
    }

private:
    QJsonObject m_unread;
};

template <typename Container>
QJsonArray idsOf(const Container &values)
{
    QJsonArray ids;
    for (const auto value : values)
        ids << idOf(value);
    return ids;
}

void readPosition(Fields &scene, const QString &key, int size, Position &position)
{
    const auto json = scene.take(key, QJsonValue::Object, Tr::tr("an object in { }"));
    if (!json)
        return;
    Fields fields(*json);
    position = {};
    position.action = fromId<Action>(fields.text("phase").value_or(""), "phase");
    fields.read(worksOnCell(position.action) ? "option" : "number", position.index);
    if (worksOnCell(position.action)) {
        position.cell = cellFromId(fields.text("cell").value_or(""), "cell", size);
        for (const auto &caller : fields.list("calls").value_or(QJsonArray()))
            position.callers.push_back(cellFromId(caller.toString(), "calls", size));
    }
    fields.finish();
}

} // namespace

QJsonObject toJson(const Position &position)
{
    QJsonObject json{{"phase", idOf(position.action)}};
    if (worksOnCell(position.action))
        json["cell"] = idOf(position.cell);
    if (position.index != 0)
        json[worksOnCell(position.action) ? "option" : "number"] = position.index;
    if (!position.callers.empty())
        json["calls"] = idsOf(position.callers);
    return json;
}

QJsonObject toJson(const Scene &scene)
{
    const View &view = scene.view;
    return {{"title", scene.title},
            {"note", scene.note},
            {"problem", view.setup.problem->facts().id},
            {"row", joinValues(view.setup.row, ", ")},
            {"method", idOf(view.setup.method)},
            {"order", idOf(view.setup.order)},
            {"mode", idOf(view.mode)},
            {"stepSize", idOf(view.stepSize)},
            {"panes", idsOf(view.panes)},
            {"bestMoves", view.tableLook.showsBestMoves},
            {"bestPath", view.tableLook.showsBestPath},
            {"allCells", view.tableLook.showsAllCells},
            {"side", idOf(view.players.side)},
            {"opponent", idOf(view.players.opponent)},
            {"playTable", view.playShowsTable},
            {"playHints", view.playShowsHints},
            {"questions", idsOf(view.exercise.kinds)},
            {"seed", view.exercise.seed},
            {"from", toJson(scene.from)},
            {"to", toJson(scene.to)}};
}

Scene sceneFromJson(const QJsonValue &json)
{
    Scene scene;
    View &view = scene.view;
    Fields fields(json);
    fields.read("title", scene.title, Scene::kLongestTitle);
    fields.read("note", scene.note, Scene::kLongestNote);
    if (const auto id = fields.text("problem"))
        view.setup = {&problemWithId(*id)};
    fields.read("row", view.setup.row);
    fields.read("method", view.setup.method);
    fields.read("order", view.setup.order);
    fields.read("mode", view.mode);
    fields.read("stepSize", view.stepSize);
    fields.read("panes", view.panes);
    fields.read("bestMoves", view.tableLook.showsBestMoves);
    fields.read("bestPath", view.tableLook.showsBestPath);
    fields.read("allCells", view.tableLook.showsAllCells);
    fields.read("side", view.players.side);
    fields.read("opponent", view.players.opponent);
    fields.read("playTable", view.playShowsTable);
    fields.read("playHints", view.playShowsHints);
    fields.read("questions", view.exercise.kinds);
    fields.read("seed", view.exercise.seed);
    view.setup.check();
    if (view.mode == Mode::Play && !view.setup.problem->isGame())
        throw InputError(
            say(Tr::tr("%1 is not a game, so it cannot be played."), view.setup.problem->wording().name));
    readPosition(fields, "from", view.setup.plan().size, scene.from);
    readPosition(fields, "to", view.setup.plan().size, scene.to);
    fields.finish();
    return scene;
}

QJsonObject toJson(const Lesson &lesson)
{
    QJsonArray scenes;
    for (const Scene &scene : lesson)
        scenes << toJson(scene);
    return {{"format", kFormat.toString()}, {"version", kVersion}, {"scenes", scenes}};
}

Lesson lessonFromJson(const QJsonObject &json)
{
    Fields fields(json);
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

    Lesson lesson;
    for (const auto &scene : *scenes) {
        try {
            lesson << sceneFromJson(scene);
        } catch (const InputError &error) {
            throw InputError(say(Tr::tr("Scene %1: %2"), lesson.size() + 1, error.message()));
        }
    }
    return lesson;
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
        throw InputError(say(Tr::tr("Cannot open %1. %2"), QDir::toNativeSeparators(path), error.message()));
    }
}

void writeLessonFile(const QString &path, const Lesson &lesson)
{
    writeFile(path, QJsonDocument(toJson(lesson)).toJson());
}

Lesson builtInLesson()
{
    return readLessonFile(":/lessons/stone-game-vii.stonestep");
}

Lesson examplesOf(const Problem &problem)
{
    return readLessonFile(say(":/problems/%1/examples.stonestep", problem.facts().id));
}

} // namespace stonestep
