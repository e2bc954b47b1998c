#include "modes/practice/practice_json.h"

#include <QJsonArray>

namespace stonestep {
namespace {

/// Cells count from the table's corner here, so that they mean the same in either numbering.
QJsonArray cellsToJson(const std::vector<Cell> &cells)
{
    QJsonArray numbers;
    for (const Cell cell : cells)
        numbers << cell.i << cell.j;
    return numbers;
}

std::vector<Cell> cellsFromJson(const QJsonValue &json)
{
    const QJsonArray numbers = json.toArray();
    std::vector<Cell> cells;
    for (qsizetype index = 1; index < numbers.size(); index += 2)
        cells.push_back({numbers[index - 1].toInt(), numbers[index].toInt()});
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

/// How the tones of feedback are stored.
constexpr std::array kFeedbackTones{Tone::Plain, Tone::Good, Tone::Bad, Tone::Quiet};

QJsonObject feedbackToJson(const Card &card)
{
    return {{"tone", qint64{std::ranges::find(kFeedbackTones, card.tone) - kFeedbackTones.begin()}},
            {"title", card.title},
            {"text", card.lines.value(0).text}};
}

Card feedbackFromJson(const QJsonValue &json)
{
    const auto tone = static_cast<std::size_t>(json["tone"].toInt());
    return Practice::message(tone < kFeedbackTones.size() ? kFeedbackTones.at(tone) : Tone::Plain,
                             json["title"].toString(), json["text"].toString());
}

} // namespace

QJsonObject toJson(const Practice::State &state)
{
    QJsonObject scores;
    for (const auto &[kind, score] : state.scores.asKeyValueRange())
        scores[idOf(kind)] = QJsonArray{score.asked, score.rightFirstTime};
    QJsonObject mistakes;
    for (const auto &[name, times] : state.evidence.mistakes.asKeyValueRange())
        mistakes[name] = times;
    return {{"filled", cellsToJson(state.filled)},
            {"draws", state.draws},
            {"questions", questionsToJson(state.questions)},
            {"answered", questionsToJson(state.answered)},
            {"hints", state.hintStage},
            {"firstTry", state.isFirstTry},
            {"feedback", feedbackToJson(state.feedback)},
            {"scores", scores},
            {"mistakes", mistakes},
            {"avoided", QJsonArray::fromStringList(state.evidence.avoided)},
            {"knowsBestOption", state.evidence.knowsBestOption}};
}

Practice::State practiceStateFromJson(const QJsonObject &json)
{
    Practice::State state{.filled = cellsFromJson(json["filled"]),
                          .draws = json["draws"].toInt(),
                          .questions = questionsFromJson<std::deque<Question>>(json["questions"]),
                          .answered = questionsFromJson<std::vector<Question>>(json["answered"]),
                          .hintStage = json["hints"].toInt(),
                          .isFirstTry = json["firstTry"].toBool(true),
                          .feedback = feedbackFromJson(json["feedback"]),
                          .evidence = {.avoided = json["avoided"].toVariant().toStringList(),
                                       .knowsBestOption = json["knowsBestOption"].toBool()}};
    const QJsonObject scores = json["scores"].toObject();
    for (const QString &kind : scores.keys())
        state.scores[fromId<QuestionKind>(kind, "scores")] = {scores[kind][0].toInt(),
                                                              scores[kind][1].toInt()};
    const QJsonObject mistakes = json["mistakes"].toObject();
    for (const QString &name : mistakes.keys())
        state.evidence.mistakes[name] = mistakes[name].toInt();
    return state;
}

} // namespace stonestep
