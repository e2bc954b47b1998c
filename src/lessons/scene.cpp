#include "lessons/scene.h"

#include "model/names.h"

namespace stonestep {

Scene plainScene(const View &view, std::optional<Cell> from, std::optional<Cell> to)
{
    const Timeline timeline(view.setup.plan());
    const Stretch stretch{from ? timeline.stretchOf(*from).first : 0,
                          to ? timeline.stretchOf(*to).last : timeline.all().last};
    if (from && to && stretch.last < stretch.first)
        throw InputError(
            say(Tr::tr("%1 is worked out before %2, so it cannot be the last cell."), *to, *from));
    Scene scene{view.setup.problem->wording().name,
                view.mode == Mode::Learn ? labelOf(view.setup.method) : labelOf(view.mode), view,
                timeline.at(stretch.first), timeline.at(stretch.last)};
    scene.view.panes = {Pane::Row, Pane::Table, Pane::Calls, Pane::Explanation};
    return scene;
}

} // namespace stonestep
