#include "lessons/problem_update.h"

#include "model/source_json.h"
#include "modes/mode_rules.h"
#include "problems/catalogue.h"
#include "steps/resizing.h"
#include "view/names.h"

namespace stonestep {
namespace {

/// Throws InputError.
Scene withProblem(Scene scene, const SharedProblem &problem)
{
    const Setup before = scene.view.setup;
    Setup &setup = scene.view.setup;
    ProblemSource source = before.problem->source;
    const bool hasOtherRecurrence = source != originalOf(source);
    source.file = problem->source.file;
    setup.problem = hasOtherRecurrence ? problemFrom(source, Slips::Tolerated) : problem;
    if (before.firstIndex == before.problem->dialect.firstIndex)
        setup.firstIndex = setup.problem->dialect.firstIndex;
    if (setup.problem->dialect.rowIsWord != before.problem->dialect.rowIsWord)
        throw InputError(Tr::tr("One of them takes a word, and the other numbers."));
    if (!offersMode(setup.problem, scene.view.mode))
        throw InputError(say(Tr::tr("The new one has no %1 mode."), labelOf(scene.view.mode)));
    setup.check();
    for (Position *position : {&scene.from, &scene.to})
        *position = resized(*position, before.instance().size(), setup.instance().size());
    return scene;
}

} // namespace

bool hasProblem(const Scene &scene, const QStringList &fingerprints)
{
    return fingerprints.contains(fingerprintOf(originalOf(scene.view.setup.problem->source)));
}

ProblemUpdate updated(Lesson scenes, const QStringList &fingerprints, const SharedProblem &problem)
{
    QStringList done;
    QStringList left;
    QString reason;
    for (qsizetype index = 0; index < scenes.size(); ++index) {
        if (!hasProblem(scenes[index], fingerprints))
            continue;
        const QString failure = failureOf([&] { scenes[index] = withProblem(scenes[index], problem); });
        (failure.isEmpty() ? done : left) << number(index + 1);
        reason = reason.isEmpty() ? failure : reason;
    }
    QStringList report;
    if (!done.isEmpty())
        report << say(done.size() == 1 ? Tr::tr("Scene %1 now has the edited problem.")
                                       : Tr::tr("Scenes %1 now have the edited problem."),
                      done.join(", "));
    if (!left.isEmpty())
        report << say(left.size() == 1 ? Tr::tr("Scene %1 keeps the old problem. %2")
                                       : Tr::tr("Scenes %1 keep the old problem. %2"),
                      left.join(", "), reason);
    return {scenes, report.join(u' ')};
}

} // namespace stonestep
