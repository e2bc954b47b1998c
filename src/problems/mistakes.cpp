#include "problems/mistakes.h"

#include "base/text.h"
#include "dp/arithmetic.h"
#include "dp/solver.h"
#include "dp/working.h"
#include "recurrence/forms.h"

namespace stonestep {
namespace {

/// A variant that fails on this row has no value.
Row valuesOf(const Mistake &mistake, const Solution &solution, Cell cell,
             const std::function<Value(Instance)> &valueOf)
{
    Row values;
    if (mistake.recurrences.empty() && addsUpItsParts(solution.instance().recurrence())) {
        unlessRefused([&] {
            const std::optional<Line> line = bestJoinsFirst(solution, cell);
            if (const std::optional<Value> total = line ? totalOf(*line).toValue() : std::nullopt)
                values.push_back(*total);
        });
    }
    for (const auto &variant : mistake.recurrences)
        unlessRefused([&] { values.push_back(valueOf({variant, solution.instance().row()})); });
    return values;
}

} // namespace

/// Each round of the cell's loop is a place to
/// join at, and the join there is the option that the places still open on either side leave.
std::optional<Line> bestJoinsFirst(const Solution &solution, Cell cell,
                                   const std::function<int(int count)> &breakTie)
{
    const Working whole(solution, cell);
    if (whole.isBase())
        return Line{Move::of(whole, -1)};
    struct Place {
        Value k;
        Move join; ///< What joining here would make now.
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
                          {{index == 0 ? cell.i : reads[left - 1].i,
                            left + 2 == reads.size() ? cell.j : reads[left + 2].j}}});
    }
    const auto price = [&](Place &place) {
        if (!place.join.cell.isInTable(solution.size()))
            return false;
        const Working working(solution, place.join.cell);
        const int option = working.optionCount() == 0 ? -1 : static_cast<int>(place.k - working.option(0).k);
        const bool isOption = option >= 0 && option < working.optionCount() && working.total(option);
        if (isOption)
            place.join = Move::of(working, option);
        return isOption;
    };
    bool isSound = std::ranges::all_of(places, price);
    Line line;
    while (isSound && !places.empty()) {
        auto best = std::ranges::min_element(places, [&](const Place &one, const Place &other) {
            return isBetter(whole.goal(), one.join.gain, other.join.gain);
        });
        const auto isTied = [gain = best->join.gain](const Place &place) { return place.join.gain == gain; };
        for (int passed = breakTie ? breakTie(static_cast<int>(std::ranges::count_if(places, isTied))) : 0;
             passed > 0; --passed)
            best = std::find_if(best + 1, places.end(), isTied);
        const Cell joined = best->join.cell;
        line.push_back(best->join);
        const auto next = places.erase(best);
        if (next != places.end()) {
            next->join.cell.i = joined.i;
            isSound = price(*next);
        }
        if (next != places.begin()) {
            next[-1].join.cell.j = joined.j;
            isSound = isSound && price(next[-1]);
        }
    }
    return isSound ? std::optional(line) : std::nullopt;
}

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
        unlessRefused([&] {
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
        // Whoever asks is waiting, and a problem may list many mistakes.
        constexpr double kMostOperations = 2e7;
        if (instance.workload().fill > kMostOperations)
            throw WorkError({}, Tr::tr("This mistake takes too long to work out."));
        return Solver(std::move(instance), Filling::Sound, Purpose::Answering).finish()->answer();
    });
}

std::optional<Value> quickGreedyAnswer(const Problem &problem, const Solution &solution)
{
    const Mistake *greedy = problem.greedyRule();
    if (!greedy || (!greedy->recurrences.empty() && solution.size() > kMostGreedyItems))
        return std::nullopt;
    const Row answers = answersUnder(*greedy, solution);
    return answers.empty() ? std::nullopt : std::optional(answers.front());
}

} // namespace stonestep
