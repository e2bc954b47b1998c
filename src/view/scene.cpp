#include "view/scene.h"

#include "view/names.h"

namespace stonestep {

Lesson asHandout(Lesson scenes)
{
    for (Scene &scene : scenes) {
        scene.view.stepSize = StepSize::Diagonal;
        if (!scene.view.isText())
            scene.from = scene.to;
    }
    return scenes;
}

Scene plainScene(const View &view)
{
    Scene scene{.title = view.setup.problem->name,
                .note = view.hasSteps() ? labelOf(view.setup.method) : labelOf(view.mode),
                .view = view,
                .to = Scene::end()};
    scene.view.panes = {Pane::Row, Pane::Table, Pane::Calls, Pane::Explanation};
    scene.view.lines.clear();
    return scene;
}

Scene plainScene(const View &view, const Run &run, std::optional<Cell> from, std::optional<Cell> to)
{
    const Timeline &timeline = *run.timeline;
    const auto stretchOf = [&](std::optional<Cell> cell) {
        if (cell && !timeline.isFilled(*cell, timeline.all().last))
            throw InputError(say(Tr::tr("The recursion never asks for %1, so it has no steps."),
                                 run.instance().nameOf(*cell)));
        return cell ? timeline.stretchOf(*cell) : timeline.all();
    };
    const Stretch stretch{stretchOf(from).first, stretchOf(to).last};
    if (from && to && stretch.last < stretch.first)
        throw InputError(say(Tr::tr("%1 is worked out before %2, so it cannot be the last cell."),
                             run.instance().nameOf(*to), run.instance().nameOf(*from)));
    Scene scene = plainScene(view);
    scene.from = timeline.at(stretch.first);
    scene.to = timeline.at(stretch.last);
    return scene;
}

} // namespace stonestep
