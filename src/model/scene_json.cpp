#include "model/scene_json.h"

#include "model/json_fields.h"
#include "model/source_json.h"
#include "modes/mode_rules.h"
#include "problems/catalogue.h"
#include "problems/row_text.h"
#include "view/names.h"

namespace stonestep {
namespace {

template <typename Container>
QJsonArray idsOf(const Container &values)
{
    QJsonArray ids;
    for (const auto value : values)
        ids << idOf(value);
    return ids;
}

SharedProblem problemIn(JsonFields &scene, const SharedProblem &usual)
{
    if (scene.typeOf("problem") != QJsonValue::Object) {
        const std::optional<QString> id = scene.text("problem");
        return id ? problemWithId(*id) : usual;
    }
    const ProblemSource source = sourceFromJson(scene.object("problem").value_or(QJsonValue()));
    return source == usual->source ? usual : problemFrom(source, Slips::Tolerated);
}

/// Nobody is there to choose among the readings of a text, so it takes the first.
Row rowIn(JsonFields &scene, const Problem &problem)
{
    const QString expected =
        say(Tr::tr("text in quotes, or a list in [ ] of whole numbers within ±%1"), grouped(kValueLimit));
    if (scene.typeOf("row") != QJsonValue::Array || problem.dialect.rowIsWord) {
        const auto text = scene.take("row", QJsonValue::String,
                                     problem.dialect.rowIsWord ? Tr::tr("a word in quotes") : expected);
        return text ? readingsFor(problem, text->toString()).first().row : problem.row.example;
    }
    Row row;
    for (const auto &value : scene.list("row").value_or(QJsonArray())) {
        row.push_back(value.toInteger(kValueLimit + 1));
        if (row.back() < -kValueLimit || row.back() > kValueLimit)
            throw InputError(say(Tr::tr("“%1” must be %2."), "row", expected));
    }
    return row;
}

QStringList linesIn(JsonFields &scene)
{
    QStringList lines;
    for (const auto &line : scene.list("lines").value_or(QJsonArray())) {
        lines << line.toString().simplified();
        if (lines.last().isEmpty() || lines.last().size() > Scene::kLongestNote ||
            lines.size() > Scene::kMostLines)
            throw InputError(
                say(Tr::tr("“lines” must be a list of at most %1 texts, each of 1 to %2 characters."),
                    Scene::kMostLines, Scene::kLongestNote));
    }
    return lines;
}

void readPosition(JsonFields &scene, const QString &key, const Instance &instance, Position &position)
{
    const auto json = scene.object(key);
    if (!json)
        return;
    JsonFields fields(*json);
    position = {};
    position.action = fromId<Action>(fields.text("phase").value_or(""), "phase");
    fields.read(worksOnCell(position.action) ? "option" : "number", position.index);
    if (worksOnCell(position.action)) {
        position.cell =
            cellFromId(fields.text("cell").value_or(""), "cell", instance, position.action == Action::Base);
        for (const auto &caller : fields.list("calls").value_or(QJsonArray()))
            position.callers.push_back(cellFromId(caller.toString(), "calls", instance));
        for (const auto &count : fields.list("twins").value_or(QJsonArray()))
            position.twins.push_back(count.toInt());
    }
    fields.finish();
}

void readSteps(JsonFields &fields, Scene &scene)
{
    const View &view = scene.view;
    view.setup.check();
    if (const QString refusal = rulesOf(view.mode).refusalOf(*view.setup.problem); !refusal.isEmpty())
        throw InputError(refusal);
    const Instance instance = view.setup.instance();
    for (const auto &[key, position] : {std::pair{"from", &scene.from}, {"to", &scene.to}}) {
        const Position usual = *position;
        try {
            readPosition(fields, key, instance, *position);
        } catch (const InputError &) {
            // A recurrence that is now read differently may have another table, without that step.
            if (view.setup.problem->changes.isEmpty())
                throw;
            *position = usual;
        }
    }
}

/// A scene of text that says why the stored one cannot be shown. It keeps the problem, if that works at all.
Scene standInFor(const Scene &scene, const QJsonObject &stored, const InputError &error)
{
    Scene standIn{.title = scene.title, .note = scene.note, .asStored = stored};
    standIn.view.lines = {
        (Tr::tr("This scene cannot be shown.") + u' ' + error.message()).left(Scene::kLongestNote)};
    if (const Setup example{scene.view.setup.problem}; isAccepted([&] { Run::solve(example); }))
        standIn.view.setup = example;
    return standIn;
}

} // namespace

QJsonObject toJson(const Position &position, const TableShape &shape)
{
    QJsonObject json{{"phase", idOf(position.action)}};
    if (worksOnCell(position.action))
        json["cell"] = shape.idOf(position.cell);
    if (position.index != 0)
        json[worksOnCell(position.action) ? "option" : "number"] = position.index;
    QJsonArray calls;
    for (const Cell caller : position.callers)
        calls << shape.idOf(caller);
    if (!calls.isEmpty())
        json["calls"] = calls;
    QJsonArray twins;
    std::ranges::copy(position.twins, std::back_inserter(twins));
    if (!twins.isEmpty())
        json["twins"] = twins;
    return json;
}

QJsonObject toJson(const Scene &scene)
{
    if (QJsonObject stored = scene.asStored; !stored.isEmpty()) {
        stored["title"] = scene.title;
        stored["note"] = scene.note;
        return stored;
    }
    const View &view = scene.view;
    const TableShape shape = view.setup.instance().shape();
    QJsonObject json{{"title", scene.title},
                     {"note", scene.note},
                     {"problem", toJson(view.setup.problem->source)},
                     {"row", spellingOf(*view.setup.problem, view.setup.row)},
                     {"method", idOf(view.setup.method)},
                     {"order", idOf(view.setup.order)},
                     {"mode", idOf(view.mode)},
                     {"stepSize", idOf(view.stepSize)},
                     {"panes", idsOf(view.panes)},
                     {"side", idOf(view.players.side)},
                     {"opponent", idOf(view.players.opponent)},
                     {"playTable", view.playShowsTable},
                     {"playHints", view.playShowsHints},
                     {"questions", idsOf(view.exercise.kinds)},
                     {"seed", view.exercise.seed},
                     {"from", toJson(scene.from, shape)},
                     {"to", toJson(scene.to, shape)}};
    if (view.setup.firstIndex != view.setup.problem->dialect.firstIndex)
        json["firstIndex"] = view.setup.firstIndex;
    // A key that is left out lets an older release open the lesson.
    for (const TableOption &option : kTableOptions) {
        if (option.formatVersion == 1 || view.tableLook.*option.field)
            json[option.id] = view.tableLook.*option.field;
    }
    if (view.setup.spellsSums)
        json["spelledSums"] = true;
    if (view.hidesIndices)
        json["hideIndices"] = true;
    if (!view.lines.isEmpty())
        json["lines"] = QJsonArray::fromStringList(view.lines);
    return json;
}

int formatVersionOf(const QJsonObject &scene)
{
    static const QStringList newKeys{"firstIndex", "spelledSums", "hideIndices", "lines"};
    const bool isSecond =
        std::ranges::any_of(newKeys, [&](const QString &key) { return scene.contains(key); }) ||
        scene["problem"].isObject() || scene["mode"] == idOf(Mode::Write) ||
        (scene["mode"] == idOf(Mode::Play) && !problemWithId(scene["problem"].toString())->isGame()) ||
        scene["panes"].toArray().contains(idOf(Pane::Greedy)) || !scene["from"]["twins"].isUndefined() ||
        !scene["to"]["twins"].isUndefined();
    int version = isSecond ? 2 : 1;
    for (const TableOption &option : kTableOptions)
        version = std::max(version, scene.contains(option.id) ? option.formatVersion : 1);
    return version;
}

Scene sceneFromJson(const QJsonValue &json, const SharedProblem &usual)
{
    Scene scene;
    View &view = scene.view;
    JsonFields fields(json);
    fields.read("title", scene.title, Scene::kLongestTitle);
    fields.read("note", scene.note, Scene::kLongestNote);
    view.setup = {problemIn(fields, usual)};
    view.setup.row = rowIn(fields, *view.setup.problem);
    fields.read("method", view.setup.method);
    fields.read("order", view.setup.order);
    fields.read("firstIndex", view.setup.firstIndex, 1);
    fields.read("spelledSums", view.setup.spellsSums);
    fields.read("hideIndices", view.hidesIndices);
    view.lines = linesIn(fields);
    fields.read("mode", view.mode);
    fields.read("stepSize", view.stepSize);
    fields.read("panes", view.panes);
    for (const TableOption &option : kTableOptions)
        fields.read(option.id, view.tableLook.*option.field);
    fields.read("side", view.players.side);
    fields.read("opponent", view.players.opponent);
    fields.read("playTable", view.playShowsTable);
    fields.read("playHints", view.playShowsHints);
    fields.read("questions", view.exercise.kinds);
    fields.read("seed", view.exercise.seed, Exercise::kLargestSeed);
    try {
        readSteps(fields, scene);
    } catch (const InputError &error) {
        // These are what an earlier version took, and this one does not.
        if (!dynamic_cast<const WorkError *>(&error) && view.setup.problem->remark().isEmpty())
            throw;
        return standInFor(scene, json.toObject(), error);
    }
    fields.finish();
    return scene;
}

} // namespace stonestep
