#include "base/error.h"
#include "boards/step_board.h"
#include "lessons/lesson.h"

using namespace stonestep;

/// A file is refused, or gives a lesson that survives saving and whose scenes can be shown.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    Lesson lesson;
    if (!failureOf([&] { lesson = readLesson(QByteArray(data, static_cast<qsizetype>(size))); }).isEmpty())
        return 0;
    if (lessonFromJson(toJson(lesson)) != lesson)
        std::abort();
    for (const Scene &scene : lesson) {
        Run run;
        // A lesson's own recurrence may fail on its row, which only solving shows.
        if (!failureOf([&] { run = Run::solve(scene.view.setup); }).isEmpty())
            continue;
        const Stretch stretch = run.timeline->between(scene.from, scene.to);
        boardAt(run, stretch.first);
        boardAt(run, stretch.last);
    }
    return 0;
}
