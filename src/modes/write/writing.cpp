#include "modes/write/writing.h"

#include "base/text.h"
#include "narration/typeset.h"
#include "problems/catalogue.h"
#include "recurrence/formula.h"

namespace stonestep {
namespace {

/// For a problem file that has none of its own.
QStringList plainHints(const Setup &setup)
{
    const Recurrence &recurrence = setup.recurrence();
    QStringList hints;
    if (!setup.problem->cellMeaning.isEmpty())
        hints << say(Tr::tr("Let %1 be %2."), recurrence.cellStyle.of("i", "j"), setup.problem->cellMeaning);
    hints << (recurrence.hasLoop() ? Tr::tr("Think of one choice k inside the interval that leaves shorter "
                                            "intervals to solve. Try every k, as in: min(… for i <= k < j).")
                                   : Tr::tr("Think of what can happen at the two ends of the interval, and "
                                            "which shorter interval each choice leaves."));
    Typeset bases = typeset(recurrence);
    bases.definitions.clear();
    for (qsizetype index = bases.cases.size() - 1; index >= 0; --index) {
        if (!recurrence.cases[index].options.empty())
            bases.cases.removeAt(index);
    }
    if (!bases.cases.isEmpty() && bases.cases.size() < std::ssize(recurrence.cases))
        hints << Tr::tr("The shortest intervals need no other cell:") + u'\n' + bases.plainText();
    return hints;
}

} // namespace

bool canBeWritten(const Problem &problem)
{
    return !problem.source.id.isEmpty() || !problem.source.file.isEmpty();
}

SharedProblem withOwnRecurrence(const SharedProblem &problem)
{
    const ProblemSource &source = problem->source;
    return source.recurrence.isEmpty() || !canBeWritten(*problem) ? problem
                                                                  : problemFrom({source.id, source.file});
}

Setup withAttempt(Setup setup, const QString &text)
{
    const ProblemSource &source = setup.problem->source;
    setup.problem = problemFrom({.id = source.id,
                                 .file = source.file,
                                 .recurrence = text.isEmpty() ? "\n" : text,
                                 .firstIndex = setup.firstIndex});
    setup.method = Method::BottomUp;
    setup.order = Order::Length;
    return setup;
}

QString namesToUse(const Setup &setup)
{
    const Problem &problem = *setup.problem;
    const QString usual = problem.dialect.rowIsWord ? "s" : "a";
    const QString own = problem.dialect.rowNames.value(0);
    QStringList names{
        own.isEmpty() || own == usual ? usual + "[i]" : say(Tr::tr("%1[i] or %2[i]"), usual, own), "n"};
    if (!problem.dialect.rowIsWord)
        names << "sum(i, j)" << "P[k]";
    names << "max" << "min" << "for" << "if";
    const QString numbering =
        problem.extraValues() > 0
            ? say(Tr::tr("The n %1 count from %2, and the n + 1 values around them from 0."),
                  problem.row.items, setup.firstIndex)
            : say(Tr::tr("The row's n values count from %1."), setup.firstIndex);
    return names.join(",  ") + u'\n' + numbering;
}

QStringList hintsFor(const Setup &setup)
{
    // A problem's own hints speak in the numbering of its text.
    const bool hasOwn = !setup.problem->hints.isEmpty();
    QStringList hints = hasOwn ? setup.problem->hints : plainHints(setup);
    if (hasOwn && setup.firstIndex != setup.problem->dialect.firstIndex) {
        for (QString &hint : hints)
            hint += u' ' + say(Tr::tr("(This hint counts from %1.)"), setup.problem->dialect.firstIndex);
    }
    return hints << textOf(setup.recurrence()).trimmed();
}

} // namespace stonestep
