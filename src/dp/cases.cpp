#include "dp/cases.h"

#include "base/text.h"
#include "dp/arithmetic.h"
#include "dp/evaluator.h"

namespace stonestep {
namespace {

/// Decides conditions for all cells of some lengths at once.
struct Judge {
    /// Nothing unless it is sure to be the same for all of them.
    std::optional<bool> holds(const Expression &condition) const
    {
        const Expression &test = condition.unnamed();
        if (test.op == Op::And || test.op == Op::Or) {
            const std::optional<bool> left = holds(test.operand(0));
            return left == (test.op == Op::And) ? holds(test.operand(1)) : left;
        }
        const bool isOneLength = lengths.shortest == lengths.longest;
        if (isOneLength && lengths.longest == 1 && isComparison(test.op) && !test.readsTable() &&
            isSameTree(test.operand(0), test.operand(1), true))
            return withComparison(test.op, [](auto compare) { return compare(0, 0); });
        if (test.uses.testAnyFlags(unknown) || !isSameAlongDiagonal(test))
            return std::nullopt;

        const Evaluator first(instance, Cell{0, lengths.shortest - 1});
        const Evaluator last(instance, Cell{0, lengths.longest - 1});
        const auto sideAt = [&](const Evaluator &at) {
            return at.value(test.operand(0)) <=> at.value(test.operand(1));
        };
        // Two indices cross at most once as the cell grows.
        const bool isOfIndices = isComparison(test.op) && test.operand(0).slopes && test.operand(1).slopes;
        const bool isEquation = test.op == Op::Equal || test.op == Op::Unequal;
        try {
            if (isOneLength || (isOfIndices && (isEquation ? sideAt(first) == sideAt(last)
                                                           : first.value(test) == last.value(test))))
                return first.value(test) != 0;
        } catch (const RecurrenceError &) {
            return std::nullopt; // The fill reports it, if a cell comes this far.
        }
        return std::nullopt;
    }

    Cases among(Cases cases) const
    {
        bool isSettled = false;
        std::erase_if(cases, [&](const Case *line) {
            if (isSettled || (line->length && !lengths.contains(*line->length)))
                return true;
            const std::optional<bool> applies = line->condition ? holds(*line->condition) : true;
            isSettled = applies == true && (!line->length || lengths.shortest == lengths.longest);
            return applies == false;
        });
        return cases;
    }

    const Instance &instance;
    Lengths lengths;
    Uses unknown; ///< A condition that uses any of these is left open.
};

Cases allCasesOf(const Recurrence &recurrence)
{
    Cases cases;
    cases.reserve(recurrence.cases.size());
    for (const Case &line : recurrence.cases)
        cases.push_back(&line);
    return cases;
}

Cases casesOnAnyRow(const Cases &cases, Lengths lengths)
{
    return Judge{Instance::blank(), lengths, Use::Data | Use::Size | Use::OwnLoop}.among(cases);
}

/// They cover all lengths, with the short ones first and one by one.
std::vector<Lengths> everyLength()
{
    constexpr int kShort = 40;
    std::vector<Lengths> all;
    for (int length = 1; length <= kShort; ++length)
        all.insert(all.end(), {{length, length}, {1 - length, 1 - length}});
    all.insert(all.end(), {{kShort + 1, kFarLength}, {-kFarLength, -kShort}});
    return all;
}

bool hasSameCells(const Case &one, const Case &other)
{
    return one.length == other.length &&
           (one.condition && other.condition ? isSameTree(*one.condition, *other.condition)
                                             : one.condition == other.condition);
}

} // namespace

Cases casesFor(const Instance &instance, Lengths lengths)
{
    lengths = {std::max(lengths.shortest, -kFarLength), std::min(lengths.longest, kFarLength)};
    return Judge{instance, lengths, Use::Data | Use::OwnLoop}.among(allCasesOf(instance.recurrence()));
}

std::vector<RecurrenceError> deadCasesOf(const Recurrence &recurrence)
{
    const Cases all = allCasesOf(recurrence);
    Cases unreached = all;
    for (const Lengths lengths : everyLength()) {
        for (const Case *reached : unreached.empty() ? Cases() : casesOnAnyRow(all, lengths))
            std::erase(unreached, reached);
    }
    std::vector<RecurrenceError> errors;
    for (const Case *line : all) {
        const Case *twin =
            *std::ranges::find_if(all, [&](const Case *other) { return hasSameCells(*line, *other); });
        if (twin != line)
            errors.emplace_back(line->place,
                                say(Tr::tr("This case can never apply: line %1 is for the same cells. Remove "
                                           "one of the two, or change its condition."),
                                    twin->place.line));
        else if (std::ranges::count(unreached, line) > 0)
            errors.emplace_back(
                line->place,
                casesOnAnyRow({line}, {-kFarLength, kFarLength}).empty()
                    ? Tr::tr("This case can never apply: its condition holds for no cell.")
                    : Tr::tr(
                          "This case can never apply: other cases take all of its cells first. Cases for one "
                          "length go first, and then those with “if”, from the top. Move it up, or remove "
                          "it."));
    }
    return errors;
}

const Case *caseThatOvertakes(const Recurrence &recurrence)
{
    const Cases tried = allCasesOf(recurrence);
    Cases written = tried;
    std::ranges::stable_sort(
        written, {}, [](const Case *line) { return std::pair(line->place.line, line->place.column); });
    for (const Lengths lengths : written == tried ? std::vector<Lengths>() : everyLength()) {
        const Cases now = casesOnAnyRow(tried, lengths);
        if (const auto first = std::ranges::mismatch(now, casesOnAnyRow(written, lengths)).in1;
            first != now.end())
            return *first;
    }
    return nullptr;
}

} // namespace stonestep
