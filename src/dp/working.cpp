#include "dp/working.h"

#include "dp/arithmetic.h"

namespace stonestep {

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

Value Working::gain(int index) const
{
    if (index < 0)
        return value();
    const Option asked = option(index);
    std::vector<Term> terms = termsBesideChoice();
    std::ranges::copy(termsOf(*asked.argument->value), std::back_inserter(terms));
    std::erase_if(terms, [](const Term &term) { return term.value->readsTable(); });
    return m_evaluator.sumOf(terms, asked.k);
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

std::vector<Cell> Working::sumsOf(int index) const
{
    std::vector<Cell> ranges;
    std::optional<int> openPost; // Two prefix sums in a row bound a range.
    const Evaluator::Visit add = [&](const Expression &lookup, Value k) {
        const auto at = [&](int operand) {
            return static_cast<int>(m_evaluator.value(lookup.operand(operand), k) - lookup.number);
        };
        if (lookup.op == Op::RangeSum) {
            ranges.push_back({at(0), at(1)});
        } else if (lookup.operand(0).unnamed().op == Op::Prefix) {
            const int post = at(1);
            if (openPost)
                ranges.back() = {std::min(post, *openPost), std::max(post, *openPost) - 1};
            else
                ranges.push_back({0, post - 1});
            openPost = openPost ? std::nullopt : std::optional(post);
        }
    };
    const Option asked = option(index);
    if (index == 0 && m_case.choice)
        m_evaluator.forEach(Use::Sums, *m_case.value, 0, Follow::Actual, add, m_case.choice);
    if (m_evaluator.holds(asked.argument->condition, asked.k))
        m_evaluator.forEach(Use::Sums, *asked.argument->value, asked.k, Follow::Actual, add);
    if (asked.argument->condition && ranges.empty())
        m_evaluator.forEach(Use::Sums, *asked.argument->condition, asked.k, Follow::Actual, add);
    std::erase_if(ranges, [](Cell range) { return range.isEmpty(); });
    return ranges;
}

} // namespace stonestep
