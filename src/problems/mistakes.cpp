#include "problems/mistakes.h"

#include "dp/arithmetic.h"
#include "dp/solver.h"
#include "dp/working.h"

namespace stonestep {
namespace {

constexpr int kLargestSolvedTwice = 60;

/// The total for always making the join that looks best next. Each round of the cell's loop is a place to
/// join at, and the join there is the option that the places still open on either side leave.
std::optional<Value> bestJoinFirst(const Solution &solution, Cell cell)
{
    const Working whole(solution, cell);
    if (whole.isBase())
        return whole.value();
    struct Place {
        Value k;
        Cell joined; ///< What joining here would make now.
        Value gain = 0;
    };
    std::vector<Place> places;
    std::vector<Cell> reads;
    for (int index = 0; index < whole.optionCount(); ++index) {
        whole.forEachRead(index, [&](Cell read) { reads.push_back(read); });
        if (std::ssize(reads) != 2 * (index + 1L))
            return std::nullopt;
    }
    for (int index = 0; index < whole.optionCount(); ++index) {
        const std::size_t left = std::size_t{2} * index;
        places.push_back({whole.option(index).k,
                          {index == 0 ? cell.i : reads[left - 1].i,
                           left + 2 == reads.size() ? cell.j : reads[left + 2].j}});
    }
    const auto price = [&](Place &place) {
        if (!place.joined.isInTable(solution.size()))
            return false;
        const Working working(solution, place.joined);
        const int option = working.optionCount() == 0 ? -1 : static_cast<int>(place.k - working.option(0).k);
        const bool isOption = option >= 0 && option < working.optionCount() && working.total(option);
        place.gain = isOption ? working.gain(option) : 0;
        return isOption;
    };
    bool isSound = std::ranges::all_of(places, price);
    Value total = 0;
    while (isSound && !places.empty()) {
        const auto best = std::ranges::min_element(places, [&](const Place &one, const Place &other) {
            return isBetter(whole.goal(), one.gain, other.gain);
        });
        const Cell joined = best->joined;
        isSound = !qAddOverflow(total, best->gain, &total);
        const auto next = places.erase(best);
        if (next != places.end()) {
            next->joined.i = joined.i;
            isSound = isSound && price(*next);
        }
        if (next != places.begin()) {
            next[-1].joined.j = joined.j;
            isSound = isSound && price(next[-1]);
        }
    }
    return isSound ? std::optional(total) : std::nullopt;
}

/// A variant that fails on this row has no value.
Row valuesOf(const Mistake &mistake, const Solution &solution, Cell cell,
             const std::function<Value(Instance)> &valueOf)
{
    Row values;
    if (mistake.recurrences.empty()) {
        failureOf([&] {
            if (const std::optional<Value> total = bestJoinFirst(solution, cell))
                values.push_back(*total);
        });
    }
    for (const auto &variant : mistake.recurrences)
        failureOf([&] { values.push_back(valueOf({variant, solution.instance().row()})); });
    return values;
}

} // namespace

Row valuesUnder(const Mistake &mistake, const Solution &solution, Cell cell)
{
    return valuesOf(mistake, solution, cell, [&](const Instance &instance) {
        return Evaluator(instance, cell, &solution.table()).cellValue();
    });
}

Row optionValuesUnder(const Mistake &mistake, const Solution &solution, Cell cell, int option,
                      OptionValue wanted)
{
    Row values;
    for (const auto &variant : mistake.recurrences) {
        failureOf([&] {
            const Instance instance(variant, solution.instance().row());
            const Working working(solution, cell, instance);
            if (working.optionCount() == Working(solution, cell).optionCount() && working.total(option))
                values.push_back(wanted == OptionValue::Gain ? working.gain(option)
                                                             : working.total(option).value_or(0));
        });
    }
    return values;
}

Row answersUnder(const Mistake &mistake, const Solution &solution)
{
    if (solution.size() == 0)
        return {};
    return valuesOf(mistake, solution, solution.whole(), [](Instance instance) {
        return Solver(std::move(instance), Filling::Sound, Purpose::Answering).finish()->answer();
    });
}

std::optional<Value> quickGreedyAnswer(const Problem &problem, const Solution &solution)
{
    const auto greedy = std::ranges::find(problem.mistakes, true, &Mistake::isGreedy);
    if (greedy == problem.mistakes.end() ||
        (!greedy->recurrences.empty() && solution.size() > kLargestSolvedTwice))
        return std::nullopt;
    const Row answers = answersUnder(*greedy, solution);
    return answers.empty() ? std::nullopt : std::optional(answers.front());
}

} // namespace stonestep
