#include "modes/write/writing.h"

#include "base/text.h"
#include "checking/check.h"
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
    setup.problem = attemptAt(setup.problem, text, setup.firstIndex);
    setup.firstIndex = setup.problem->dialect.firstIndex;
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

QStringList namesToComplete(const Problem &problem)
{
    return problem.dialect.rowNames +
           QStringList{"answer", "max", "min", "sum", "abs", "len", "sorted", "otherwise"};
}

QString outlineOfRecurrence()
{
    return say("# %2\ndp[i][i] = %1\n# %3\ndp[i][j] = %1\n", kBlank.toString(),
               Tr::tr("The shortest intervals, which need no other cell:"),
               Tr::tr("A longer interval, from shorter ones inside it:"));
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
