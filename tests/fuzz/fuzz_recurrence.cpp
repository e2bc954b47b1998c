#include "dp/solver.h"
#include "recurrence/formula.h"
#include "steps/timeline.h"

using namespace stonestep;

namespace {

/// Null if the recurrence fails on the row, or would take long.
std::shared_ptr<const Solution> solved(const Recurrence &recurrence, const Row &row)
{
    std::shared_ptr<const Solution> solution;
    failureOf([&] {
        Instance instance(std::make_shared<Recurrence>(recurrence), row);
        if (instance.size() <= 30)
            solution = Solver(std::move(instance)).finish();
    });
    return solution;
}

void walk(const Timeline &timeline)
{
    for (const StepNumber number : {StepNumber{1}, timeline.all().last / 3, timeline.all().last / 2}) {
        const Step step = timeline.at(number);
        if (timeline.find(step) != step.number || timeline.next(step.number, StepSize::Cell) < step.number)
            std::abort();
    }
}

} // namespace

/// A text is refused, or it reads back from its own text in the other numbering, and its steps can be found.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    Recurrence recurrence;
    if (!failureOf([&] {
             recurrence = Recurrence::read(QString::fromUtf8(data, static_cast<qsizetype>(size)));
         }).isEmpty())
        return 0;
    const QString text = textOf(recurrence.numberedFrom(1));
    Recurrence reread;
    const QString failure = failureOf([&] {
        reread = Recurrence::read(text, {.firstIndex = 1, .rowIsBetweenItems = recurrence.rowIsBetweenItems});
    });
    // Written out in full, a text can pass a limit that the original kept to.
    if (failure.contains(u"limit"))
        return 0;
    if (!failure.isEmpty())
        qFatal("%s\n%s", qPrintable(failure), qPrintable(text));

    Row row{65, 85, 67, 71, 40, 41, 65, 65, 1, 85, 71, 67, 90, 7}; // Just long enough for the fill by runs.
    row.resize(size % 2 == 0 ? row.size() : 4);
    const auto solution = solved(recurrence, row);
    const auto again = solved(reread, row);
    if (!solution || !again)
        return 0;
    if (again->answer() != solution->answer())
        qFatal("Another answer from\n%s", qPrintable(text));
    for (const Method method : {Method::BottomUp, Method::Memoized, Method::Recursive})
        failureOf([&] { walk(Timeline(solution, {method}, 0)); });
    return 0;
}
