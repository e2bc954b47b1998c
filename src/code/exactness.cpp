#include "code/exactness.h"

#include "dp/evaluator.h"
#include "dp/magnitude.h"

namespace stonestep {
namespace {

/// Half of what a double holds exactly, as a remainder adds two values up.
constexpr double kLargestExact = 0x1p52;

/// Whether one read ends where the other starts, or before.
bool followEachOther(const Instance &instance, const Expression &one, const Expression &other)
{
    const Evaluator evaluator(instance, Cell());
    return one.op == Op::Read && other.op == Op::Read && one.operand(1).slopes == other.operand(0).slopes &&
           unlessRefused([&] {
               return evaluator.value(one.operand(1)) <= evaluator.value(other.operand(0));
           }).value_or(false);
}

/// Whether it adds up no more than one cell, or the two parts of a split.
bool growsSteadily(const Instance &instance, const Expression &expression)
{
    const Expression &inner = expression.unnamed();
    if (!inner.readsTable() || inner.op == Op::Read || isComparison(inner.op))
        return true;
    if (inner.op == Op::Multiply || inner.op == Op::Sum)
        return false;
    if (inner.op != Op::Add && inner.op != Op::Subtract)
        return std::ranges::all_of(inner.parts(),
                                   [&](const Expression *part) { return growsSteadily(instance, *part); });
    std::vector<Term> terms = termsOf(inner);
    std::erase_if(terms, [](const Term &term) { return !term.value->readsTable(); });
    if (terms.size() == 1)
        return growsSteadily(instance, *terms[0].value);
    return terms.size() == 2 &&
           followEachOther(instance, terms[0].value->unnamed(), terms[1].value->unnamed());
}

double largestCellOf(const Instance &instance)
{
    Magnitudes magnitudes(instance);
    // Each of fewer than twice as many cells as there are items then adds its own part once.
    if (std::ranges::all_of(instance.recurrence().cases,
                            [&](const Case &line) { return growsSteadily(instance, *line.value); }))
        return 2.0 * (instance.size() + 1) * magnitudes.peak(0);
    double largest = 0;
    for (int length = 0; length <= instance.size() && largest < kLargestExact; ++length)
        largest = magnitudes.peak(largest);
    return largest;
}

} // namespace

bool fitsDoubles(const Instance &instance)
{
    // Magnitudes looks only at cases, so the answer and the lists join them.
    const auto extended = std::make_shared<Recurrence>(instance.recurrence());
    extended->cases.push_back({{}, 1, nullptr, extended->answer});
    for (const Tree &list : extended->lists)
        extended->cases.push_back({{}, 1, nullptr, list});
    const Instance whole(extended, instance.row());
    return Magnitudes(whole).peak(largestCellOf(instance)) < kLargestExact;
}

} // namespace stonestep
