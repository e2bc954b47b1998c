#include "problems/setup.h"

#include "base/text.h"
#include "steps/growth.h"

#include <cmath>

namespace stonestep {
namespace {

/// Steps are numbered in 64 bits, with room to spare.
constexpr double kMostDigitsOfCalls = 15;

} // namespace

QString countText(double count, double digits)
{
    return digits < kMostDigitsOfCalls ? grouped(std::llround(count))
                                       : say(Tr::tr("about 10%1"), superscript(qRound(digits)));
}

QString Setup::methodRefusal() const
{
    // A recurrence that counts the gaps of its row has one item less than it has values.
    const int size = static_cast<int>(row.size()) - (recurrence().rowIsBetweenItems ? 1 : 0);
    const QString &items = problem->row.items;
    if (size > rowLimitOf(recurrence()))
        return say(Tr::tr("This row has %1 %2. The limit is %3."), grouped(size), items,
                   grouped(rowLimitOf(recurrence())));
    if (method == Method::BottomUp)
        return {};

    const Instance solved = instance();
    const Growth growth(solved);
    const double digits = growth.digits(method, solved.size());
    const int limit = sizeLimit(recurrence(), method);
    if (size <= limit && digits < kMostDigitsOfCalls && solved.size() <= 2 * limit + 2)
        return isTooHeavyForMethod()
                   ? say(Tr::tr("These cells are too much work to step through by recursion on %1 %2."),
                         grouped(size), items)
                   : QString();
    const QString count = countText(growth.work(method, solved.size()), digits);
    const QString calls = growth.isExact(method) ? count : say(Tr::tr("up to %1"), count);
    const QString cost =
        say(method == Method::Memoized ? Tr::tr("Memoized recursion would take %1 calls on %2 %3.")
                                       : Tr::tr("Plain recursion would take %1 calls on %2 %3."),
            calls, grouped(size), items);
    return cost + u' ' +
           (size > limit ? say(Tr::tr("Its limit is %1 %2."), grouped(limit), items)
                         : Tr::tr("That is too many to step through."));
}

bool Setup::isTooHeavyForMethod() const
{
    // Memoization works each cell out once more. Plain recursion does so at every step, to count its repeats.
    return method != Method::BottomUp && itemCount() <= sizeLimit(recurrence(), method) &&
           instance().workload().byCells > (method == Method::Memoized ? 5e8 : 5e6);
}

void Setup::check() const
{
    problem->checkRow(row);
    if (isTooHeavyForMethod())
        throw WorkError(recurrence().cases.back().place, methodRefusal());
    if (const QString refusal = methodRefusal(); !refusal.isEmpty())
        throw InputError(refusal);
}

} // namespace stonestep
