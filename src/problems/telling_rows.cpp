#include "problems/telling_rows.h"

#include "base/error.h"
#include "base/text.h"
#include "dp/solver.h"
#include "problems/mistakes.h"
#include "problems/random_rows.h"

#include <set>

namespace stonestep {
namespace {

// A row's merit is the sum of these. Each outweighs all that follow it.
constexpr int kSolves = 8;
constexpr int kTelling = 4;
constexpr int kOneSolution = 2;
constexpr int kUsualLength = 1;

/// A merit that has not turned up in this many rows is taken to be out of reach.
constexpr int kPatience = 800;
constexpr int kTriesPerRow = 150;

/// Whether two greedy players can end with this lead for the one who moves next.
bool greedCanLeadBy(const Solution &solution, Cell cell, Value lead)
{
    const Working working(solution, cell);
    if (working.isBase())
        return lead == working.value();
    std::vector<Move> moves;
    for (int option = 0; option < working.optionCount(); ++option) {
        if (working.total(option))
            moves.push_back(Move::of(working, option));
    }
    return std::ranges::any_of(moves, [&](const Move &move) {
        Value reply = 0;
        if (move.gain < std::ranges::max(moves, {}, &Move::gain).gain ||
            qSubOverflow(move.gain, lead, &reply))
            return false;
        return move.parts.empty() ? reply == 0 : greedCanLeadBy(solution, move.parts.front(), reply);
    });
}

/// Tries each way to break the ties, as an odometer counts. A row with very many is not worth the search.
bool bestJoinsCanBeRight(const Solution &solution)
{
    constexpr int kMostWays = 64;
    struct Tie {
        int taken;
        int count;
    };
    std::vector<Tie> ties;
    for (int way = 0; way < kMostWays; ++way) {
        std::size_t next = 0;
        const std::optional<Line> line = bestJoinsFirst(solution, solution.whole(), [&](int count) {
            if (next == ties.size())
                ties.push_back({0, count});
            return ties[next++].taken;
        });
        if (!line || totalOf(*line) == solution.answer())
            return true;
        while (!ties.empty() && ++ties.back().taken == ties.back().count)
            ties.pop_back();
        if (ties.empty())
            return false;
    }
    return true;
}

bool hasOneBestSolution(const Solution &solution)
{
    return std::ranges::none_of(bestLineOf(solution, LineOrder::WholeFirst, false), [&](const Move &move) {
        const Working working(solution, move.cell);
        const int rival = move.option < 0 ? -1 : working.bestAmong(0, working.optionCount(), move.option);
        return rival >= 0 && working.total(rival) == working.total(move.option);
    });
}

int digitsIn(const Solution &solution)
{
    qsizetype digits = 0;
    for (int i = 0; i < solution.size(); ++i) {
        for (int j = i; j < solution.size(); ++j)
            digits += QByteArray::number(qint64{solution.value({i, j})}).size();
    }
    return static_cast<int>(digits);
}

/// Null if the recurrence fails on the row, or needs no table for it.
std::shared_ptr<const Solution> solutionOn(const Problem &problem, const Row &row)
{
    const std::shared_ptr<const Solution> solution =
        unlessRefused([&] {
            return Solver({problem.numberings.at(problem.dialect.firstIndex), row}, Filling::Sound,
                          Purpose::Answering)
                .finish();
        }).value_or(nullptr);
    return solution && solution->size() > 0 ? solution : nullptr;
}

/// The median of a sample that is the same for every seed.
int usualDigits(const Problem &problem, int size)
{
    QRandomGenerator generator(0);
    std::array<int, 21> sample{};
    for (int &digits : sample) {
        const auto solution = solutionOn(problem, randomRow(problem, size, generator));
        digits = solution ? digitsIn(*solution) : 0;
    }
    std::ranges::sort(sample);
    return sample[sample.size() / 2];
}

int meritOf(const Problem &problem, const Row &row, int usual)
{
    int merit = 0;
    if (const auto solution = solutionOn(problem, row)) {
        unlessRefused([&] {
            merit = kSolves + (isTelling(problem, *solution) ? kTelling : 0) +
                    (hasOneBestSolution(*solution) ? kOneSolution : 0) +
                    (5 * std::abs(digitsIn(*solution) - usual) <= usual ? kUsualLength : 0);
        });
    }
    return merit;
}

QString shortfallOf(const Problem &problem, int size, int telling, int count)
{
    if (!problem.greedyRule())
        return Tr::tr("This problem names no greedy rule, so the rows were not chosen to defeat one.");
    if (telling == count)
        return {};
    return say(Tr::tr("The greedy rule fails on only %1 of the %2 rows, as too few such rows of %3 %4 were "
                      "found. Longer rows may help."),
               telling, count, size, problem.row.items);
}

} // namespace

bool isTelling(const Problem &problem, const Solution &solution)
{
    const Mistake *rule = problem.greedyRule();
    if (!rule)
        return false;
    if (rule->recurrences.empty())
        return !bestJoinsCanBeRight(solution);
    // The variants break all ties in one way, but players may break each in another.
    if (problem.isGame() && greedCanLeadBy(solution, solution.whole(), solution.answer()))
        return false;
    const Row answers = answersUnder(*rule, solution);
    return !answers.empty() && std::ranges::count(answers, solution.answer()) == 0;
}

DrawnRows tellingRows(const Problem &problem, int size, int count, int seed, const Progress &progress)
{
    const int usual = usualDigits(problem, size);
    const int ideal = kSolves + (problem.greedyRule() ? kTelling : 0) + kOneSolution + kUsualLength;
    QRandomGenerator generator(seed);
    std::set<Row> seen;
    std::map<int, std::vector<Row>, std::greater<>> byMerit;
    const auto isDone = [&](int tries) {
        if (std::ssize(seen) < count)
            return false;
        const auto &[merit, best] = *byMerit.begin();
        return tries >= kPatience + kTriesPerRow * count ||
               (std::ssize(best) >= count && (merit == ideal || tries >= kPatience));
    };
    for (int tries = 0; !isDone(tries); ++tries) {
        if (progress && !progress(0))
            return {};
        if (const Row row = randomRow(problem, size, generator); seen.insert(row).second)
            byMerit[meritOf(problem, row, usual)].push_back(row);
    }

    std::vector<Row> rows;
    int telling = 0;
    for (const auto &[merit, found] : byMerit) {
        const auto taken = std::min(std::ssize(found), count - std::ssize(rows));
        rows.insert(rows.end(), found.begin(), found.begin() + taken);
        telling += merit >= kSolves + kTelling ? static_cast<int>(taken) : 0;
    }
    return {rows, shortfallOf(problem, size, telling, count)};
}

std::vector<Row> anyRows(const Problem &problem, int size, int count, int seed)
{
    QRandomGenerator generator(seed);
    std::vector<Row> rows;
    while (std::ssize(rows) < count) {
        Row row = randomRow(problem, size, generator);
        if (std::ranges::find(rows, row) == rows.end())
            rows.push_back(std::move(row));
    }
    return rows;
}

} // namespace stonestep
