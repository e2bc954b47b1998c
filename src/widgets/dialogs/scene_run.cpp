#include "widgets/dialogs/scene_run.h"

namespace stonestep {

void findSceneRun(const View &view, const Run &onScreen, BackgroundJob<Run> &job,
                  const BackgroundJob<Run>::Handlers &handlers)
{
    if (onScreen.solution && onScreen.problem == view.setup.problem &&
        onScreen.solution->input().row == view.setup.row && onScreen.solution->filling() == view.filling()) {
        handlers.finished(onScreen);
        return;
    }
    job.start(
        [view](const Progress &progress) {
            return Run{view.setup.problem, std::make_shared<Timeline>(view.setup.plan()),
                       solveTable(view.setup, view.filling(), progress)};
        },
        handlers);
}

} // namespace stonestep
