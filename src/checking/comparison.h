#pragma once

#include "base/progress.h"
#include "problems/setup.h"
#include "recurrence/place.h"

#include <map>

namespace stonestep::checks {

/// What a learner's work makes of one row.
struct Reply {
    std::optional<Value> answer{};
    QString failure{}; ///< Why there is none.
    std::optional<Place> place{};
    bool ranIntoLimit = false; ///< Then the work is asked nothing more: each row might take as long.
};

/// Tells a caller's Progress how far a check is.
class Pace
{
public:
    /// Thrown where the caller stops the check.
    struct Stopped {
    };

    explicit Pace(Progress progress) : m_progress(std::move(progress)) {}

    /// Both throw Stopped.
    void reach(double done);
    void check() const;
    /// For a solver. It throws Stopped, and never returns false.
    Progress checker() const;

private:
    Progress m_progress;
    double m_done = 0;
};

/// Only the values. Throws RecurrenceError.
std::shared_ptr<const Solution> tableOf(const std::shared_ptr<const Recurrence> &recurrence, const Row &row,
                                        const Pace &pace, Filling filling = Filling::Sound);

/// Nothing if the row breaks the problem's rules, or the problem has no answer on it, as past 64 bits.
std::optional<Value> rightAnswerOf(const Problem &problem, const Row &row, const Pace &pace);

/// That quantity on a row with this answer; without a quantity, the answer itself.
std::optional<Value> measured(const Problem &problem, const Quantity *quantity, const Row &row,
                              std::optional<Value> answer);

/// Puts rows to a problem and to a learner's work, each row once. All here may throw Pace::Stopped.
class Comparison
{
public:
    using Work = std::function<Reply(const Row &)>;

    /// The pace outlives it. With a quantity, the work is to give that in place of the problem's answer.
    Comparison(SharedProblem problem, int firstIndex, Work work, Pace &pace,
               const Quantity *quantity = nullptr);

    const Problem &problem() const { return *m_problem; }
    const SharedProblem &sharedProblem() const { return m_problem; }
    const Quantity *quantity() const { return m_quantity; }
    Pace &pace() const { return m_pace; }
    Setup setupFor(const Row &row) const
    {
        return {.problem = m_problem, .row = row, .firstIndex = m_firstIndex};
    }

    /// See rightAnswerOf().
    std::optional<Value> expected(const Row &row);
    /// An empty reply for a new row, once the work has run into a limit.
    const Reply &reply(const Row &row);
    /// Whether the problem has an answer on the row, and the work gave another or failed.
    bool isFault(const Row &row) { return isFault(row, expected(row)); }
    bool isFault(const Row &row, std::optional<Value> right);
    int rowsTried() const { return static_cast<int>(m_replies.size()); }
    /// Whether it has given no answer on a row of one item.
    bool hasFailedOnOne() const;
    /// Whether every answer so far was 0.
    bool gaveOnlyZeros() const;

private:
    SharedProblem m_problem;
    int m_firstIndex;
    Work m_work;
    Pace &m_pace;
    const Quantity *m_quantity;
    std::map<Row, std::optional<Value>> m_expected;
    std::map<Row, Reply> m_replies;
    bool m_hasGivenUp = false;
};

} // namespace stonestep::checks
