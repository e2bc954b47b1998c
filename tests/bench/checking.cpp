// How long it takes to check a recurrence: a right one, which is tried on every row, and each known mistake.

#include "bench.h"

#include "checking/check.h"
#include "problems/catalogue.h"
#include "recurrence/formula.h"

namespace stonestep {

void benchChecking()
{
    constexpr double kTarget = 100;
    for (const SharedProblem &problem : problems()) {
        const auto timeOfChecking = [&](const QString &text) {
            return timeOf(5, [&] { checkRecurrence(problem, text, problem->dialect.firstIndex); });
        };
        const double right = timeOfChecking(problem->recurrenceText);
        double wrong = 0;
        for (const Mistake &mistake : problem->mistakes) {
            for (const auto &variant : mistake.recurrences)
                wrong = std::max(wrong, timeOfChecking(textOf(*variant)));
        }
        report("Check, " + problem->id(),
               say("%1 ms if right, %2 ms for its slowest known mistake", rounded(right), rounded(wrong)),
               std::max(right, wrong) < kTarget);
    }
}

} // namespace stonestep
