#include "checking/situations.h"

#include "dp/arithmetic.h"

namespace stonestep::checks {
namespace {

int orderOf(const auto &one, const auto &other)
{
    return (one > other ? 1 : 0) - (one < other ? 1 : 0);
}

/// Notes how each decision comes out that working an expression out comes to, if it depends on the row.
struct TurnFinder {
    const Evaluator &evaluator;
    std::vector<Situation> &found;
    Value k = 0;
    int where = 0;

    Value value(const Expression &expression) const { return evaluator.value(expression, k); }

    void note(Situation::Kind kind, const Expression &decision, int way) const
    {
        if (const Situation seen{kind, &decision, way, where}; std::ranges::find(found, seen) == found.end())
            found.push_back(seen);
    }

    void search(const Expression &node) const
    {
        if (!node.uses.testAnyFlags(Use::Data | Use::Sums | Use::Table) || node.isList)
            return;
        if (node.op == Op::Conditional) {
            search(node.operand(1));
            search(node.operand(value(node.operand(1)) != 0 ? 0 : 2));
        } else if (node.op == Op::And || node.op == Op::Or) {
            search(node.operand(0));
            if ((value(node.operand(0)) != 0) == (node.op == Op::And))
                search(node.operand(1));
        } else if (node.op == Op::In) {
            const std::vector<Tree> &members = node.operand(1).unnamed().operands;
            const auto member = std::ranges::find(members, value(node.operand(0)),
                                                  [this](const Tree &each) { return value(*each); });
            note(Situation::Kind::Picks, node, static_cast<int>(member - members.begin()));
        } else if (isAggregate(node.op)) {
            searchInnerChoice(node);
        } else {
            if (isComparison(node.op))
                note(Situation::Kind::Compares, node,
                     orderOf(value(node.operand(0)), value(node.operand(1))));
            for (const Tree &operand : node.operands)
                search(*operand);
        }
    }

    void searchInnerChoice(const Expression &choice) const
    {
        if (choice.uses.testFlag(Use::OwnLoop))
            return;
        const Value chosen = value(choice);
        for (int place = 0; const Argument &argument : choice.arguments) {
            ++place;
            if (!evaluator.holds(argument.condition, k))
                continue;
            search(*argument.value);
            if (value(*argument.value) == chosen)
                note(Situation::Kind::Picks, choice, place);
        }
    }
};

struct TriedOption {
    Option option;
    std::optional<Value> total;

    /// A program tries the options in this order, as it has one loop for all the arguments.
    auto turn() const { return std::pair(option.k, option.argument->loop ? 0 : option.argumentIndex); }
};

std::vector<TriedOption> tryOptions(const Working &working)
{
    std::vector<TriedOption> options;
    options.reserve(working.optionCount());
    for (int index = 0; const Argument &argument : working.usedCase().options) {
        const Rounds rounds = working.evaluator().roundsOf(argument);
        for (int round = 0; round < rounds.count; ++round)
            options.push_back(
                {{&argument, index, rounds.first + round}, working.total(static_cast<int>(options.size()))});
        ++index;
    }
    return options;
}

/// By the ends of its loop that the winner is at, whether that loop is long, and which of the cells that it
/// reads count for anything.
Situation winOf(const Working &working, int winner)
{
    constexpr int kMostReads = 4;
    constexpr int kLongLoop = 4;
    const Option option = working.option(winner);
    const Rounds rounds = working.evaluator().roundsOf(*option.argument);
    int counting = 0;
    working.forEachRead(winner, [&](Cell read) {
        const bool counts =
            read.length() > working.solution().instance().baseLength() && working.solution().value(read) != 0;
        counting = (2 * counting + (counts ? 1 : 0)) % (1 << kMostReads);
    });
    const int ends =
        (option.k == rounds.first ? 1 : 0) + (option.k == rounds.first + rounds.count - 1 ? 2 : 0);
    return {Situation::Kind::WinsAlone, option.argument, counting,
            ends + (rounds.count >= kLongLoop ? 4 : 0)};
}

} // namespace

std::vector<Situation> situationsIn(const Working &working)
{
    const Evaluator &evaluator = working.evaluator();
    std::vector<Situation> found{{Situation::Kind::Applies, &working.usedCase()}};
    const std::vector<TriedOption> options = tryOptions(working);
    const TriedOption *first = nullptr; // Of the best.
    const TriedOption *last = nullptr;
    for (const TriedOption &tried : options) {
        if (!tried.total || working.goal() == Op::Sum)
            continue;
        if (!first || isBetter(working.goal(), *tried.total, first->total.value_or(0)))
            first = &tried;
        if (tried.total == first->total)
            last = &tried;
    }
    if (first != last) {
        // Work that loses one of the two can still be right, so nothing else is put to the test here.
        found.push_back({Situation::Kind::Ties, first->option.argument, last->option.argumentIndex,
                         orderOf(first->turn(), last->turn())});
        return found;
    }
    if (first)
        found.push_back(winOf(working, static_cast<int>(first - options.data())));
    for (const TriedOption &tried : options) {
        const TurnFinder finder{evaluator, found, tried.option.k,
                                first ? orderOf(tried.turn(), first->turn()) : 0};
        if (tried.option.argument->condition)
            finder.search(*tried.option.argument->condition);
        if (tried.total)
            finder.search(*tried.option.argument->value);
    }
    for (const Case &line : evaluator.instance().recurrence().cases) {
        if (line.condition && line.length.value_or(working.cell().length()) == working.cell().length())
            TurnFinder{evaluator, found}.search(*line.condition);
        if (&line == &working.usedCase())
            break;
    }
    return found;
}

} // namespace stonestep::checks
