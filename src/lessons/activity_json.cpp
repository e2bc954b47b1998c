#include "lessons/activity_json.h"

#include "lessons/lesson.h"
#include "model/names.h"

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

QJsonObject toJson(const Practice::Progress &progress)
{
    QJsonArray questions;
    for (const Question &question : progress.questions) {
        questions << QJsonObject{{"kind", idOf(question.kind)},
                                 {"cell", idOf(question.cell)},
                                 {"option", question.option},
                                 {"part", static_cast<int>(question.part)}};
    }
    QJsonObject scores;
    for (const auto &[kind, score] : progress.scores.asKeyValueRange())
        scores[idOf(kind)] = QJsonArray{score.asked, score.rightFirstTime};
    QJsonObject mistakes;
    for (const auto &[name, times] : progress.mistakes.asKeyValueRange())
        mistakes[name] = times;
    return {{"filledTo", toJson(progress.filledTo)},
            {"draws", progress.draws},
            {"questions", questions},
            {"hints", progress.hintStage},
            {"firstTry", progress.isFirstTry},
            {"scores", scores},
            {"mistakes", mistakes}};
}

Practice::Progress exerciseFromJson(const QJsonObject &json, int size)
{
    Practice::Progress progress{.filledTo = numbersFromJson(json["filledTo"]),
                                .draws = json["draws"].toInt(),
                                .hintStage = json["hints"].toInt(),
                                .isFirstTry = json["firstTry"].toBool(true)};
    for (const auto &entry : json["questions"].toArray()) {
        const QJsonObject question = entry.toObject();
        progress.questions.push_back(
            {fromId<QuestionKind>(question["kind"].toString(), "kind"),
             cellFromId(question["cell"].toString(), "cell", size), question["option"].toInt(),
             static_cast<Question::Part>(std::clamp(question["part"].toInt(), 0, 2))});
    }
    const QJsonObject scores = json["scores"].toObject();
    for (const QString &kind : scores.keys())
        progress.scores[fromId<QuestionKind>(kind, "scores")] = {scores[kind][0].toInt(),
                                                                 scores[kind][1].toInt()};
    const QJsonObject mistakes = json["mistakes"].toObject();
    for (const QString &name : mistakes.keys())
        progress.mistakes[name] = mistakes[name].toInt();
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
    const View view = sceneFromJson(json["scene"]).view;
    return {view, numbersFromJson(json["moves"]),
            exerciseFromJson(json["exercise"].toObject(), view.setup.plan().size)};
}

} // namespace stonestep
