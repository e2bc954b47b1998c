#include "checking/comparison.h"

namespace stonestep::checks {

void Pace::reach(double done)
{
    m_done = done;
    check();
}

void Pace::check() const
{
    if (m_progress && !m_progress(m_done))
        throw Stopped();
}

Progress Pace::checker() const
{
    return [this](double) {
        check();
        return true;
    };
}

std::shared_ptr<const Solution> tableOf(const std::shared_ptr<const Recurrence> &recurrence, const Row &row,
                                        const Pace &pace, Filling filling)
{
    // A small table is done so soon that asking after each diagonal would only flood the caller.
    constexpr int kLargestUnwatched = 20;
    Instance instance(recurrence, row);
    const Progress progress = instance.size() > kLargestUnwatched ? pace.checker() : Progress();
    return Solver(std::move(instance), filling, Purpose::Answering).finish(progress);
}

std::optional<Value> rightAnswerOf(const Problem &problem, const Row &row, const Pace &pace)
{
    pace.check();
    return unlessRefused([&] {
        problem.checkRow(row);
        return tableOf(problem.numberings.at(problem.dialect.firstIndex), row, pace)->answer();
    });
}

std::optional<Value> measured(const Problem &problem, const Quantity *quantity, const Row &row,
                              std::optional<Value> answer)
{
    return quantity && answer ? problem.valueOf(*quantity, row, *answer) : answer;
}

Comparison::Comparison(SharedProblem problem, int firstIndex, Work work, Pace &pace, const Quantity *quantity)
    : m_problem(std::move(problem)), m_firstIndex(firstIndex), m_work(std::move(work)), m_pace(pace),
      m_quantity(quantity)
{
}

std::optional<Value> Comparison::expected(const Row &row)
{
    const auto [entry, isNew] = m_expected.try_emplace(row);
    if (isNew)
        entry->second = rightAnswerOf(*m_problem, row, m_pace);
    return entry->second;
}

const Reply &Comparison::reply(const Row &row)
{
    static const Reply none;
    if (const auto known = m_replies.find(row); known != m_replies.end())
        return known->second;
    if (m_hasGivenUp)
        return none;
    m_pace.check();
    const Reply &fresh = m_replies.emplace(row, m_work(row)).first->second;
    m_hasGivenUp = fresh.ranIntoLimit;
    return fresh;
}

bool Comparison::isFault(const Row &row, std::optional<Value> right)
{
    right = measured(*m_problem, m_quantity, row, right);
    if (!right)
        return false;
    const Reply &theirs = reply(row);
    return theirs.answer ? theirs.answer != right : !theirs.failure.isEmpty();
}

bool Comparison::hasFailedOnOne() const
{
    return std::ranges::any_of(m_replies, [&](const auto &entry) {
        return !entry.second.answer && m_problem->itemCountOf(entry.first) == 1;
    });
}

bool Comparison::gaveOnlyZeros() const
{
    return std::ranges::all_of(m_replies, [](const auto &entry) { return entry.second.answer == 0; });
}

} // namespace stonestep::checks
