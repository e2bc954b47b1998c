#include "modes/learn/learn_rules.h"

#include "boards/step_board.h"
#include "modes/learn/text_scene.h"

namespace stonestep {
namespace {

class Learning final : public Activity
{
public:
    explicit Learning(Run run) : m_run(std::move(run)) {}

    std::vector<Board> boardsSince(const Board &shown, const Moment &now) const override
    {
        const StepNumber last = shown.step.number;
        const bool isNext = last < now.step && now.step <= m_run.timeline->next(last, now.view.stepSize);
        return isNext && !now.view.isText() ? std::vector{shown} : std::vector<Board>();
    }

private:
    Board boardFor(const Moment &now) const override
    {
        Board board = boardAt(m_run, now.step, now.view.tableLook.showsAllCells);
        if (now.view.isText())
            board.explanation = linesOf(now.view, now.shownLines);
        return board;
    }

    Run m_run;
};

} // namespace

ModeRules learnRules()
{
    return {.key = "Ctrl+1",
            .begin = [](const Run &run, const View &, const QJsonObject &) -> std::unique_ptr<Activity> {
                return std::make_unique<Learning>(run);
            },
            .offers =
                [](const View &view, Pane pane) {
                    if (pane == Pane::Greedy)
                        return view.setup.problem->greedyRule() != nullptr;
                    return pane != Pane::Calls || view.setup.method != Method::BottomUp;
                }};
}

} // namespace stonestep
