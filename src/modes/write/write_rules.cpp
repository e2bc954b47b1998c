#include "modes/write/write_rules.h"

#include "base/text.h"
#include "modes/write/writing.h"

namespace stonestep {
namespace {

/// The text itself is kept by Attempts, since it belongs to the problem and not to one row.
class Writing final : public Activity
{
public:
    explicit Writing(Run run) : m_run(std::move(run)) {}

private:
    /// The row, the rules and an empty table.
    Board boardFor(const Moment &) const override
    {
        Board board = blankBoard(m_run);
        board.table.hidesBestMoves = true;
        board.explanation = {.caption = Tr::tr("Write the recurrence"),
                             .headline = {{m_run.problem().name}},
                             .cards = {{.tone = Tone::First,
                                        .title = Tr::tr("You can use"),
                                        .lines = {{{}, namesToUse(m_run.setup)}}}},
                             .sentence = m_run.problem().rules};
        return board;
    }

    Run m_run;
};

} // namespace

ModeRules writeRules()
{
    return {.key = "Ctrl+7",
            .begin = [](const Run &run, const View &, const QJsonObject &) -> std::unique_ptr<Activity> {
                return std::make_unique<Writing>(run);
            },
            .offers = [](const View &, Pane pane) { return pane == Pane::Row || pane == Pane::Explanation; },
            .problemFor = withOwnRecurrence,
            .refusalOf =
                [](const Problem &problem) {
                    return canBeWritten(problem) && problem.source.recurrence.isEmpty()
                               ? QString()
                               : Tr::tr("A scene in Write needs a built-in problem or a problem file, with "
                                        "its own recurrence.");
                },
            .panelCoversPanes = true,
            .hidesRecurrence = true};
}

} // namespace stonestep
