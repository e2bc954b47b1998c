#pragma once

#include "model/background_job.h"
#include "model/view.h"

namespace stonestep {

/// Finds the run that a scene's preview needs. It is handed over at once if the table on screen will do, and
/// otherwise when `job` has solved it.
void findSceneRun(const View &view, const Run &onScreen, BackgroundJob<Run> &job,
                  const BackgroundJob<Run>::Handlers &handlers);

} // namespace stonestep
