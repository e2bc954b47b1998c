#include "modes/practice/practice_rules.h"

#include "modes/practice/practice_json.h"

namespace stonestep {
namespace {

Practice::State stateIn(const QJsonObject &progress)
{
    return practiceStateFromJson(progress["exercise"].toObject());
}

QStringList settingsOfExercise(const View &view)
{
    QStringList settings;
    for (const QuestionKind kind : view.exercise.kinds)
        settings << idOf(kind);
    return settings << say("seed=%1", view.exercise.seed);
}

std::optional<QString> standingOfExercise(const QJsonObject &progress)
{
    const Practice::State state = stateIn(progress);
    if (!state.isBegun())
        return std::nullopt;
    int answered = 0;
    for (const Practice::Score &score : state.scores)
        answered += score.asked;
    return state.questions.empty() ? Tr::tr("finished") : say(Tr::tr("%1 answered"), answered);
}

} // namespace

ModeRules practiceRules()
{
    return {.key = "Ctrl+2",
            .begin = [](const Run &run, const View &view,
                        const QJsonObject &progress) -> std::unique_ptr<Activity> {
                return std::make_unique<Practice>(run, view.exercise, stateIn(progress));
            },
            .offers =
                [](const View &, Pane pane) {
                    return pane == Pane::Row || pane == Pane::Table || pane == Pane::Explanation;
                },
            .neededPane = Pane::Table,
            .keeping = Keeping{settingsOfExercise, standingOfExercise}};
}

} // namespace stonestep
