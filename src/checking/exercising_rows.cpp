#include "checking/exercising_rows.h"

#include "checking/situations.h"
#include "checking/suspects.h"
#include "checking/trial_rows.h"

#include <set>

namespace stonestep::checks {
namespace {

// The search counts its work in cells and options, and not in time, so that a verdict is the same on every
// computer. It does the larger amount only while it lacks an outcome of some comparison.
constexpr int kUsualWork = 40'000;
constexpr int kMostWork = 300'000;
constexpr int kWorkOfARow = 200;

/// The shortest rows found for one purpose, in order of length.
using Examples = std::vector<Row>;

/// Every cell of a long row's table is a sample, so a few rows show even what is rare. The values under a
/// cell that shows something new are then tried as a row of their own.
class RowSearch
{
public:
    RowSearch(const Problem &problem, int rowsEach, const Pace &pace)
        : m_problem(problem), m_rowsEach(rowsEach), m_pace(pace)
    {
    }

    std::vector<Row> run()
    {
        QRandomGenerator generator(4);
        for (int turn = 0; m_work < (lacksAnOutcome() ? kMostWork : kUsualWork); ++turn)
            searchCellsOf(rowToSearch(m_problem, turn, generator));
        std::set<Row> rows;
        for (const auto &[situation, examples] : m_examples)
            rows.insert(examples.begin(), examples.end());
        std::ranges::stable_sort(m_shortRows, {},
                                 [](const auto &table) { return table->instance().row().size(); });
        for (const Suspect &suspect : suspectsOf(m_problem))
            std::ranges::copy(rowsThatShow(suspect), std::inserter(rows, rows.end()));
        return {rows.begin(), rows.end()};
    }

private:
    /// Null if the problem does not allow the row, or has no answer on it.
    std::shared_ptr<const Solution> solve(const Row &row)
    {
        m_pace.check();
        m_work += kWorkOfARow;
        return unlessRefused([&] {
                   m_problem.checkRow(row);
                   return tableOf(m_problem.numberings.at(m_problem.dialect.firstIndex), row, m_pace);
               })
            .value_or(nullptr);
    }

    void searchCellsOf(const Row &row)
    {
        const std::shared_ptr<const Solution> table = solve(row);
        for (int count = 1; table && count <= longestSampleOf(m_problem); ++count) {
            const auto isWanted = [&](const Situation &situation) {
                const Examples &examples = m_examples[situation];
                return std::ssize(examples) < m_rowsEach || std::ssize(examples.back()) > count;
            };
            // A table may have more rows than the row has values, as a stick's has, or fewer.
            const int length = count + table->size() - static_cast<int>(row.size());
            for (Cell cell{0, length - 1}; length > 0 && cell.j < table->size(); ++cell.i, ++cell.j) {
                if (std::ranges::any_of(situationsAt(*table, cell), isWanted))
                    tryAlone({row.begin() + cell.i, row.begin() + cell.i + count});
            }
        }
    }

    void tryAlone(const Row &row)
    {
        const std::shared_ptr<const Solution> table = m_seen.insert(row).second ? solve(row) : nullptr;
        if (!table)
            return;
        m_shortRows.push_back(table);
        const int length = table->instance().shape().answerLength();
        for (Cell cell{0, length - 1}; length > 0 && cell.j < table->size(); ++cell.i, ++cell.j) {
            for (const Situation &situation : situationsAt(*table, cell))
                keep(m_examples[situation], row);
        }
    }

    std::vector<Situation> situationsAt(const Solution &table, Cell cell)
    {
        std::vector<Situation> situations;
        unlessRefused([&] {
            const Working working(table, cell);
            m_work += 1 + working.optionCount();
            situations = situationsIn(working);
        });
        return situations;
    }

    void keep(Examples &examples, const Row &row) const
    {
        if (std::ranges::count(examples, row) == 0)
            examples.insert(std::ranges::upper_bound(examples, row.size(), {}, &Row::size), row);
        if (std::ssize(examples) > m_rowsEach)
            examples.pop_back();
    }

    /// Whether a comparison that is made beside the best option has yet to be seen there with equal sides.
    bool lacksAnOutcome() const
    {
        return std::ranges::any_of(m_examples, [this](const auto &entry) {
            Situation equal = entry.first;
            equal.way = 0;
            const auto found = m_examples.find(equal);
            return equal.kind == Situation::Kind::Compares && equal.where != 0 &&
                   (found == m_examples.end() || found->second.empty());
        });
    }

    Examples rowsThatShow(const Suspect &suspect) const
    {
        Examples examples;
        for (const std::shared_ptr<const Solution> &right : m_shortRows) {
            m_pace.check();
            if (suspect.answerBeside(*right, m_pace).value_or(right->answer()) != right->answer())
                examples.push_back(right->instance().row());
            if (std::ssize(examples) == m_rowsEach)
                break;
        }
        return examples;
    }

    const Problem &m_problem;
    int m_rowsEach;
    const Pace &m_pace;
    std::map<Situation, Examples> m_examples;
    std::set<Row> m_seen;
    std::vector<std::shared_ptr<const Solution>> m_shortRows;
    int m_work = 0;
};

} // namespace

std::vector<Row> exercisingRows(const Problem &problem, int rowsEach, const Pace &pace)
{
    return RowSearch(problem, rowsEach, pace).run();
}

} // namespace stonestep::checks
