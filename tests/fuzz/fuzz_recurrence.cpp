#include "boards/step_board.h"
#include "narration/printed_code.h"
#include "problems/catalogue.h"
#include "recurrence/formula.h"

using namespace stonestep;

namespace {

/// The product's own limits allow seconds, and under the sanitizers minutes. Past this, a text is only
/// estimated.
constexpr double kMostOperations = 2e6;

/// Empty if the recurrence fails on the row, or is refused.
Run runOf(const Setup &setup)
{
    try {
        return setup.instance().workload().byCells > kMostOperations ? Run() : Run::solve(setup);
    } catch (const InputError &) {
        return {};
    }
}

void walk(const Run &run)
{
    const Timeline &timeline = *run.timeline;
    const StepNumber last = timeline.all().last;
    for (const StepNumber number : {StepNumber{1}, last / 3, last / 2, timeline.answerStep(), last}) {
        const Board board = boardAt(run, number);
        const Step &step = board.step;
        if (timeline.find(step) != step.number || timeline.next(step.number, StepSize::Cell) < step.number)
            std::abort();
        board.table.describe(run.solution().whole());
    }
}

} // namespace

/// A text is refused, or it reads back from its own text in the other numbering, and it can be solved,
/// stepped through and printed by every method within the fuzzer's caps on time and memory.
extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    Setup setup;
    const QString given = QString::fromUtf8(data, static_cast<qsizetype>(size));
    if (!failureOf([&] { setup = {problemFrom({.recurrence = given}, Slips::Tolerated)}; }).isEmpty())
        return 0;
    const Recurrence &recurrence = setup.recurrence();
    const QString text = textOf(recurrence.numberedFrom(1));
    Setup reread;
    const QString failure = failureOf([&] {
        const Dialect dialect{
            .firstIndex = 1, .rowNames = {"stones"}, .rowIsBetweenItems = recurrence.rowIsBetweenItems};
        reread = {SharedProblem(plainProblem(text, dialect, {}, Slips::Tolerated))};
    });
    // Written out in full, a text can pass a limit that the original kept to.
    if (!failure.isEmpty() && !failure.contains(u"limit"))
        qFatal("%s\n%s", qPrintable(failure), qPrintable(text));

    setup.row = {65, 85, 67, 71, 40, 41, 65,
                 65, 1,  85, 71, 67, 90, 7}; // Just long enough for the fill by runs.
    setup.row.resize(size % 2 == 0 ? setup.row.size() : 4);
    reread.row = setup.row;
    const Run run = runOf(setup);
    if (run.isEmpty())
        return 0;
    if (const Run again = failure.isEmpty() ? runOf(reread) : Run();
        !again.isEmpty() && again.solution().answer() != run.solution().answer())
        qFatal("Another answer from\n%s", qPrintable(text));
    for (const Method method : {Method::BottomUp, Method::Memoized, Method::Recursive}) {
        setup.method = method;
        if (const Run each = runOf(setup); !each.isEmpty()) {
            walk(each);
            listingOf(each, Language::Python);
        }
    }
    return 0;
}
