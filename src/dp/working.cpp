#include "dp/working.h"

#include "dp/arithmetic.h"

namespace stonestep {
namespace {

using TermPair = std::array<Term, 2>;

/// Prefix sums that follow each other in one sum, with opposite signs. Inner sums are paired first.
void addPairs(const Expression &expression, std::vector<TermPair> &pairs)
{
    if (!expression.uses.testFlag(Use::Sums))
        return;
    for (const Expression *part : expression.parts())
        addPairs(*part, pairs);
    if (expression.op != Op::Add && expression.op != Op::Subtract)
        return;
    std::vector<Term> open = termsOf(expression);
    std::erase_if(open, [&](const Term &term) {
        return !term.value->unnamed().isPrefixSum() || std::ranges::any_of(pairs, [&](const TermPair &pair) {
            return pair[0].value == term.value || pair[1].value == term.value;
        });
    });
    const auto first = std::ranges::adjacent_find(open, std::not_equal_to(), &Term::isSubtracted);
    if (first != open.end())
        pairs.push_back({first[0], first[1]});
}

void addLookups(const Evaluator &evaluator, const Expression &expression, Value k, const Expression *skipped,
                std::vector<SumLookup> &lookups)
{
    std::vector<TermPair> pairs;
    addPairs(expression, pairs);
    const auto add = [&](const Expression &found, Value round) {
        const auto at = [&](const Expression &owner, int operand) {
            constexpr Value kFar = kLargestLoopEnd; // An empty range may have its ends anywhere.
            return static_cast<int>(std::clamp(evaluator.value(owner.operand(operand), round), -kFar, kFar) -
                                    owner.number);
        };
        const auto isFound = [&](const Term &term) { return &term.value->unnamed() == &found; };
        const auto pair = std::ranges::find_if(
            pairs, [&](const TermPair &each) { return std::ranges::any_of(each, isFound); });
        if (found.op == Op::RangeSum) {
            lookups.push_back(
                {{{&found}}, round, {at(found, 1) + 1, at(found, 0)}, Cell{at(found, 0), at(found, 1)}});
        } else if (found.isPrefixSum() && pair == pairs.end()) {
            lookups.push_back({{{&found}}, round, {at(found, 1)}});
        } else if (found.isPrefixSum() && isFound(pair->front())) {
            const auto postOf = [&](bool isSubtracted) {
                return at(std::ranges::find(*pair, isSubtracted, &Term::isSubtracted)->value->unnamed(), 1);
            };
            const Cell range{postOf(true), postOf(false) - 1};
            lookups.push_back({{pair->begin(), pair->end()},
                               round,
                               {range.j + 1, range.i},
                               range.length() < 0 ? std::nullopt : std::optional(range)});
        }
    };
    evaluator.forEach(Use::Sums, expression, k, Follow::Actual, add, skipped);
}

} // namespace

Working::Working(const Solution &solution, Cell cell, const Instance &instance)
    : m_solution(solution), m_cell(cell), m_evaluator(instance, cell, &solution.table(), solution.filling()),
      m_case(m_evaluator.caseThatApplies())
{
    for (const Argument &argument : m_case.options)
        m_optionCount += m_evaluator.roundsOf(argument).count;
}

Option Working::option(int index) const
{
    for (int argument = 0;; ++argument) {
        const Rounds rounds = m_evaluator.roundsOf(m_case.options.at(argument));
        if (index < rounds.count)
            return {&m_case.options[argument], argument, rounds.first + index};
        index -= rounds.count;
    }
}

std::optional<Value> Working::total(int index) const
{
    const Option asked = option(index);
    if (!m_evaluator.holds(asked.argument->condition, asked.k))
        return std::nullopt;
    return m_evaluator.value(*asked.argument->value, asked.k);
}

int Working::bestOption() const
{
    const bool hasLoop =
        std::ranges::any_of(m_case.options, [](const Argument &each) { return each.loop.has_value(); });
    const Hint hint = hasLoop ? m_solution.hintFor(m_cell) : kNoHint;
    if (hint == kNoHint)
        return bestAmong(0, m_optionCount);
    return bestAmong(hint * kOptionsPerHint, std::min(m_optionCount, (hint + 1) * kOptionsPerHint));
}

int Working::bestAmong(int first, int end, int skipped) const
{
    int best = -1;
    Value bestTotal = 0;
    for (int index = first; index < end && goal() != Op::Sum; ++index) {
        const std::optional<Value> candidate = index == skipped ? std::nullopt : total(index);
        if (candidate && (best < 0 || isBetter(goal(), *candidate, bestTotal))) {
            best = index;
            bestTotal = *candidate;
        }
    }
    return best;
}

std::vector<Term> Working::termsBesideChoice() const
{
    std::vector<Term> terms = termsOf(*m_case.value);
    const auto removed = std::erase_if(terms, [&](const Term &term) {
        return &term.value->unnamed() == m_case.choice && !term.isSubtracted;
    });
    return removed > 0 ? terms : std::vector<Term>();
}

std::vector<Term> Working::gainTerms(int index, bool isOwn) const
{
    if (index < 0)
        return termsOf(*m_case.value);
    std::vector<Term> terms = isOwn ? std::vector<Term>() : termsBesideChoice();
    std::ranges::copy(termsOf(*option(index).argument->value), std::back_inserter(terms));
    std::erase_if(terms, [](const Term &term) { return term.value->readsTable(); });
    return terms;
}

Value Working::gain(int index) const
{
    return index < 0 ? value() : m_evaluator.sumOf(gainTerms(index), option(index).k);
}

std::optional<int> Working::greedyOption() const
{
    std::optional<int> greedy;
    std::optional<Value> best;
    for (int index = 0; index < m_optionCount && goal() != Op::Sum; ++index) {
        if (!total(index))
            continue;
        const Value own = gain(index);
        if (best == own)
            greedy.reset();
        if (!best || isBetter(goal(), own, *best)) {
            greedy = index;
            best = own;
        }
    }
    return greedy;
}

void Working::forEachConditionRead(const CellVisit &visit) const
{
    for (const Case *line = m_evaluator.instance().recurrence().cases.data(); line <= &m_case; ++line) {
        if (line->condition && line->condition->readsTable() &&
            line->length.value_or(m_cell.length()) == m_cell.length())
            m_evaluator.forEachRead(*line->condition, 0, Follow::Actual, visit);
    }
}

void Working::forEachRead(int index, const CellVisit &visit) const
{
    const Option asked = option(index);
    if (asked.argument->condition)
        m_evaluator.forEachRead(*asked.argument->condition, asked.k, Follow::Actual, visit);
    if (m_evaluator.holds(asked.argument->condition, asked.k))
        m_evaluator.forEachRead(*asked.argument->value, asked.k, Follow::Actual, visit);
}

void Working::forEachSharedRead(Follow follow, const CellVisit &visit) const
{
    if (m_case.choice)
        m_evaluator.forEachRead(*m_case.value, 0, follow, visit, m_case.choice);
}

std::vector<Cell> Working::allReads() const
{
    std::vector<Cell> reads;
    const CellVisit add = [&](Cell read) { reads.push_back(read); };
    forEachConditionRead(add);
    m_evaluator.forEachRead(*m_case.value, 0, Follow::Actual, add);
    std::erase_if(reads, [](Cell read) { return read.isEmpty(); });
    return reads;
}

std::vector<Cell> Working::partsOf(int index) const
{
    std::vector<Cell> parts;
    const CellVisit add = [&](Cell read) { parts.push_back(read); };
    if (index >= 0) {
        const Option asked = option(index);
        m_evaluator.forEachRead(*asked.argument->value, asked.k, Follow::Deciding, add);
        forEachSharedRead(Follow::Deciding, add);
    }
    std::erase_if(parts, [](Cell part) { return part.isEmpty(); });
    return parts;
}

std::vector<SumLookup> Working::lookupsOf(int index) const
{
    std::vector<SumLookup> lookups;
    const Option asked = option(index);
    if (index == 0 && m_case.choice)
        addLookups(m_evaluator, *m_case.value, 0, m_case.choice, lookups);
    if (m_evaluator.holds(asked.argument->condition, asked.k))
        addLookups(m_evaluator, *asked.argument->value, asked.k, nullptr, lookups);
    if (asked.argument->condition && lookups.empty())
        addLookups(m_evaluator, *asked.argument->condition, asked.k, nullptr, lookups);
    return lookups;
}

std::vector<Cell> Working::sumsOf(int index) const
{
    std::vector<Cell> ranges;
    for (const SumLookup &lookup : lookupsOf(index)) {
        if (lookup.range && !lookup.range->isEmpty())
            ranges.push_back(*lookup.range);
    }
    return ranges;
}

} // namespace stonestep
