#include "narration/printed_code.h"

namespace stonestep {

Listing listingOf(const Run &run, Language language)
{
    const Problem &problem = run.problem();
    const bool namesItsRow = !problem.source.id.isEmpty() || !problem.source.file.isEmpty();
    return {run.instance(),
            run.plan(),
            language,
            {problem.functionName, namesItsRow ? problem.dialect.rowNames.value(0) : QString()}};
}

} // namespace stonestep
