#include "modes/play/play_rules.h"

#include "modes/play/game.h"
#include "modes/play/joining.h"
#include "view/names.h"

namespace stonestep {
namespace {

std::unique_ptr<Activity> beginPlaying(const Run &run, const View &view, const QJsonObject &progress)
{
    if (run.problem().isGame())
        return std::make_unique<Game>(run, view.players, Playing::historyIn(progress));
    return std::make_unique<Joining>(run, Playing::historyIn(progress));
}

QString refusalToPlay(const Problem &problem)
{
    const Recurrence &recurrence = problem.recurrence();
    const bool hasJoins = problem.solutionKind == SolutionKind::Joins && recurrence.hasLoop() &&
                          recurrence.answer->op == Op::Read && problem.source.recurrence.isEmpty();
    return problem.isGame() || hasJoins
               ? QString()
               : say(Tr::tr("%1 is neither a game nor a problem of joins, so it cannot be played."),
                     problem.name);
}

} // namespace

ModeRules playRules()
{
    const Keeping keeping{.settingsOf =
                              [](const View &view) {
                                  return QStringList{idOf(view.players.side), idOf(view.players.opponent)};
                              },
                          .standingOf =
                              [](const QJsonObject &progress) {
                                  return Playing::historyIn(progress).empty() ? std::nullopt
                                                                              : std::optional(QString());
                              },
                          .restartsInLessons = true};
    return {.key = "Ctrl+3",
            .begin = beginPlaying,
            .offers =
                [](const View &view, Pane pane) {
                    return pane == Pane::Row || pane == Pane::Explanation ||
                           (pane == Pane::Table && view.playShowsTable);
                },
            .refusalOf = refusalToPlay,
            .neededPane = Pane::Row,
            .rowLeads = true,
            .keeping = keeping};
}

} // namespace stonestep
