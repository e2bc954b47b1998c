#include "model/activity_json.h"

#include "model/names.h"
#include "model/scene_json.h"

#include <QJsonArray>

namespace stonestep {
namespace {

QJsonArray toJson(const std::vector<int> &numbers)
{
    QJsonArray json;
    for (const int number : numbers)
        json << number;
    return json;
}

std::vector<int> numbersFromJson(const QJsonValue &json)
{
    std::vector<int> numbers;
    for (const auto &number : json.toArray())
        numbers.push_back(number.toInt());
    return numbers;
}

/// Cells count from the table's corner here, so that they mean the same in either numbering.
QJsonArray toJson(const std::vector<Cell> &cells)
{
    std::vector<int> numbers;
    for (const Cell cell : cells)
        numbers.insert(numbers.end(), {cell.i, cell.j});
    return toJson(numbers);
}

std::vector<Cell> cellsFromJson(const QJsonValue &json)
{
    const std::vector<int> numbers = numbersFromJson(json);
    std::vector<Cell> cells;
    for (std::size_t index = 1; index < numbers.size(); index += 2)
        cells.push_back({numbers[index - 1], numbers[index]});
    return cells;
}

template <typename Questions>
QJsonArray questionsToJson(const Questions &questions)
{
    QJsonArray json;
    for (const Question &question : questions) {
        json << QJsonObject{{"kind", idOf(question.kind)},
                            {"i", question.cell.i},
                            {"j", question.cell.j},
                            {"option", question.option},
                            {"part", static_cast<int>(question.part)}};
    }
    return json;
}

template <typename Questions>
Questions questionsFromJson(const QJsonValue &json)
{
    Questions questions;
    for (const QJsonValue question : json.toArray()) {
        questions.push_back({fromId<QuestionKind>(question["kind"].toString(), "kind"),
                             {question["i"].toInt(), question["j"].toInt()},
                             question["option"].toInt(),
                             static_cast<Question::Part>(std::clamp(question["part"].toInt(), 0, 2))});
    }
    return questions;
}

QJsonObject toJson(const Practice::Progress &progress)
{
    QJsonObject scores;
    for (const auto &[kind, score] : progress.scores.asKeyValueRange())
        scores[idOf(kind)] = QJsonArray{score.asked, score.rightFirstTime};
    QJsonObject mistakes;
    for (const auto &[name, times] : progress.evidence.mistakes.asKeyValueRange())
        mistakes[name] = times;
    return {{"filled", toJson(progress.filled)},
            {"draws", progress.draws},
            {"questions", questionsToJson(progress.questions)},
            {"answered", questionsToJson(progress.answered)},
            {"hints", progress.hintStage},
            {"firstTry", progress.isFirstTry},
            {"scores", scores},
            {"mistakes", mistakes},
            {"avoided", QJsonArray::fromStringList(progress.evidence.avoided)},
            {"knowsBestOption", progress.evidence.knowsBestOption}};
}

Practice::Progress exerciseFromJson(const QJsonObject &json)
{
    Practice::Progress progress{.filled = cellsFromJson(json["filled"]),
                                .draws = json["draws"].toInt(),
                                .questions = questionsFromJson<std::deque<Question>>(json["questions"]),
                                .answered = questionsFromJson<std::vector<Question>>(json["answered"]),
                                .hintStage = json["hints"].toInt(),
                                .isFirstTry = json["firstTry"].toBool(true),
                                .evidence = {.avoided = json["avoided"].toVariant().toStringList(),
                                             .knowsBestOption = json["knowsBestOption"].toBool()}};
    const QJsonObject scores = json["scores"].toObject();
    for (const QString &kind : scores.keys())
        progress.scores[fromId<QuestionKind>(kind, "scores")] = {scores[kind][0].toInt(),
                                                                 scores[kind][1].toInt()};
    const QJsonObject mistakes = json["mistakes"].toObject();
    for (const QString &name : mistakes.keys())
        progress.evidence.mistakes[name] = mistakes[name].toInt();
    return progress;
}

} // namespace

QJsonObject toJson(const Activity &activity)
{
    QJsonObject json{{"scene", toJson(Scene{.view = activity.view})}};
    if (activity.view.mode == Mode::Play)
        json["moves"] = toJson(activity.game);
    else
        json["exercise"] = toJson(activity.exercise);
    return json;
}

Activity activityFromJson(const QJsonValue &json)
{
    return activityFromJson(json, sceneFromJson(json["scene"]).view);
}

Activity activityFromJson(const QJsonValue &json, const View &view)
{
    return {view, numbersFromJson(json["moves"]), exerciseFromJson(json["exercise"].toObject())};
}

} // namespace stonestep
