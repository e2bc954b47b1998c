#include "checking/interpretation.h"

#include "base/text.h"
#include "checking/conventions.h"
#include "checking/trial_rows.h"
#include "dp/solver.h"
#include "problems/problem_file.h"

namespace stonestep::checks {
namespace {

/// Over all conventions of one text: some tens of milliseconds.
constexpr double kMostOperationsInSamples = 2e7;
constexpr std::size_t kMostInterpretations = 3;

/// How one convention did on the samples, as one quantity.
struct Score {
    const Convention *convention = nullptr;
    const Quantity *quantity = nullptr;
    int answered = 0;
    int held = 0;

    /// Giving an answer at all counts for more than hitting one by chance. The margin does too.
    bool beats(const Score &plainer, int samples) const
    {
        if (quantity && 4 * held < 3 * samples)
            return false;
        return 4 * (held - plainer.held) > samples ||
               (2 * (answered - plainer.answered) > samples && held >= plainer.held);
    }
};

/// One for the problem's answer, and one for each of its quantities.
std::vector<Score> scoresOf(const Convention &convention, const Problem &problem,
                            const std::vector<Trial> &samples, double &operations, const Pace &pace)
{
    std::vector<Score> scores{{&convention}};
    for (const Quantity &quantity : problem.quantities)
        scores.push_back({&convention, &quantity});
    for (const Trial &sample : samples) {
        pace.check();
        const std::optional<Value> answer = unlessRefused([&] {
            Instance instance(convention.recurrence, sample.row);
            operations += instance.workload().byCells;
            return operations > kMostOperationsInSamples
                       ? 0
                       : Solver(std::move(instance), Filling::Sound, Purpose::Answering).finish()->answer();
        });
        if (operations > kMostOperationsInSamples)
            break;
        for (Score &score : scores) {
            score.answered += answer ? 1 : 0;
            score.held += answer && answer == measured(problem, score.quantity, sample.row, sample.expected);
        }
    }
    return scores;
}

bool isKnownMistake(const Convention &convention, const Problem &problem, const std::vector<Trial> &samples,
                    const Pace &pace)
{
    const auto givesTheSame = [&](const std::shared_ptr<const Recurrence> &mistaken) {
        return std::ranges::all_of(samples, [&](const Trial &sample) {
            return unlessRefused([&] {
                       return tableOf(mistaken, sample.row, pace)->answer() ==
                              tableOf(convention.recurrence, sample.row, pace)->answer();
                   })
                .value_or(false);
        });
    };
    return std::ranges::any_of(problem.mistakes, [&](const Mistake &mistake) {
        return std::ranges::any_of(mistake.recurrences, givesTheSame);
    });
}

Interpretation interpretationOf(const Score &score, const Problem &problem, const QString &text,
                                const QStringList &advice = {})
{
    Recurrence recurrence = *score.convention->recurrence;
    recurrence.notes << advice;
    if (score.quantity)
        recurrence.notes.prepend(say(Tr::tr("Its answer is taken for %1."), score.quantity->name));
    return {
        SharedProblem(withRecurrence(problem, recurrence, score.convention->isLiteral ? text : QString())),
        score.quantity};
}

} // namespace

std::vector<Interpretation> interpretationsOf(const SharedProblem &problem, const QString &text,
                                              int firstIndex, const Pace &pace)
{
    const std::vector<Convention> conventions = conventionsOf(*problem, text, firstIndex);
    const std::vector<Trial> samples = sampleRows(*problem, pace);
    const int count = static_cast<int>(samples.size());
    std::vector<Interpretation> holding;
    std::optional<Score> closest;
    double operations = 0;
    for (const Convention &convention : conventions) {
        for (const Score &score : scoresOf(convention, *problem, samples, operations, pace)) {
            // An index that is off by one can be right for a wider cell, which nobody is likely to have
            // meant.
            if (score.held == count && holding.empty() && closest && !convention.widerAnswer.isEmpty() &&
                isKnownMistake(*closest->convention, *problem, samples, pace))
                return {interpretationOf(
                    *closest, *problem, text,
                    {say(Tr::tr("If your answer is meant to be %1, add the line answer = %1."),
                         convention.widerAnswer)})};
            if (score.held == count)
                holding.push_back(interpretationOf(score, *problem, text));
            if (!closest || score.beats(*closest, count))
                closest = score;
        }
        if (holding.size() >= kMostInterpretations)
            break;
    }
    if (holding.empty() && closest)
        holding.push_back(interpretationOf(*closest, *problem, text));
    return holding;
}

} // namespace stonestep::checks
