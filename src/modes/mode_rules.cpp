#include "modes/mode_rules.h"

#include "modes/learn/learn_rules.h"
#include "modes/play/play_rules.h"
#include "modes/practice/practice_rules.h"
#include "modes/write/write_rules.h"

namespace stonestep {

const ModeRules &rulesOf(Mode mode)
{
    static const std::map<Mode, ModeRules> rules{{Mode::Learn, learnRules()},
                                                 {Mode::Practice, practiceRules()},
                                                 {Mode::Play, playRules()},
                                                 {Mode::Write, writeRules()}};
    return rules.at(mode);
}

bool offersMode(const SharedProblem &problem, Mode mode)
{
    const ModeRules &rules = rulesOf(mode);
    return rules.refusalOf(*rules.problemFor(problem)).isEmpty();
}

bool offersPane(const View &view, Pane pane)
{
    return rulesOf(view.mode).offers(view, pane);
}

Panes shownPanesOf(const View &view)
{
    Panes shown = view.panes;
    std::erase_if(shown, [&](Pane pane) { return !offersPane(view, pane); });
    if (const std::optional<Pane> needed = rulesOf(view.mode).neededPane)
        shown.insert(*needed);
    if (view.isText() || shown.empty())
        shown.insert(Pane::Explanation);
    return shown;
}

} // namespace stonestep
