#include "checking/search.h"

#include "checking/evidence.h"
#include "checking/shrinking.h"
#include "checking/suspects.h"
#include "narration/solution_story.h"

#include <QDeadlineTimer>

namespace stonestep::checks {
namespace {

/// The share of a check that trying rows stands for.
constexpr double kShareOfTrials = 0.9;

/// What the work got right, which is a hint at where its fault lies.
QString whatAgreed(const Setup &fault, RowKind kind, bool failsOnOne)
{
    if (kind == RowKind::Large)
        return Tr::tr(
            "It agrees on the usual rows of small values. Look for a number that stands for infinity "
            "and is too small, or for an overflow.");
    if (kind == RowKind::NotPositive)
        return Tr::tr("It agrees on the usual rows of positive values, but this problem allows others too.");
    if (failsOnOne)
        return Tr::tr("On a row of one, it gives no answer at all.");
    return fault.itemCount() > 1 ? Tr::tr("It agrees on every shorter row that was tried.") : QString();
}

std::optional<Trial> firstFault(Comparison &comparison, const Effort &effort)
{
    Pace &pace = comparison.pace();
    const auto trials = trialRows(comparison.sharedProblem(), effort, pace);
    QDeadlineTimer endOfLongRows(QDeadlineTimer::Forever);
    std::optional<Trial> failedOnOne;
    for (double done = 0; const Trial &trial : *trials) {
        pace.reach(kShareOfTrials * done++ / static_cast<double>(trials->size()));
        const bool isLong = trial.kind == RowKind::Long;
        if (isLong && effort.timeForLongRows && endOfLongRows.isForever())
            endOfLongRows.setRemainingTime(*effort.timeForLongRows);
        if (endOfLongRows.hasExpired())
            break;
        if (!comparison.isFault(trial.row, trial.expected))
            continue;
        const Reply &reply = comparison.reply(trial.row);
        if (reply.answer || !effort.prefersWrongAnswer)
            return isLong && reply.ranIntoLimit ? std::nullopt : std::optional(trial);
        if (comparison.problem().itemCountOf(trial.row) > 1)
            return failedOnOne.value_or(trial);
        failedOnOne = failedOnOne.value_or(trial);
    }
    return failedOnOne;
}

/// Whether the learner's recurrence makes its answer out of other cells.
bool combinesCells(const Run &theirs)
{
    return !theirs.isEmpty() && !Working(theirs.solution(), theirs.solution().whole()).isBase();
}

void explainDifference(Comparison &comparison, const std::function<void(Finding &)> &addTable,
                       Finding &finding)
{
    finding.working = sideBySide(number(finding.got.value_or(0)), number(finding.expected.value_or(0)));
    // The problem's table and its known mistakes are about its own answer.
    if (comparison.quantity()) {
        finding.refutation = finding.right.isEmpty() ? QString() : storyOf(finding.right);
        return;
    }
    std::vector<Suspect> suspects = suspectsByAnswers(comparison, finding.right.setup.row);
    if (!finding.right.isEmpty()) {
        finding.working = sideBySide(number(finding.got.value_or(0)), answerWorkingOf(finding.right));
        finding.refutation = storyOf(finding.right);
        addTable(finding);
    }
    // A recurrence has no fill order to get wrong.
    if (!finding.theirs.isEmpty())
        std::erase_if(suspects, [](const Suspect &each) { return each.filling == Filling::FromTop; });
    if (!suspects.empty() && comparison.gaveOnlyZeros() && !combinesCells(finding.theirs)) {
        suspects.clear();
        finding.detail = Tr::tr("It gave 0 on every row that was tried.") + u' ' + causesOfZeros();
    }
    // Mistakes that give the same answers may still differ in their tables.
    if (suspects.size() > 1 && finding.cell) {
        if (std::vector<Suspect> closer = suspectsByTable(suspects, finding, comparison.pace());
            !closer.empty())
            suspects = std::move(closer);
    }
    nameMistake(suspects, finding);
}

} // namespace

Finding searchForFault(Comparison &comparison, const Effort &effort,
                       const std::function<void(Finding &)> &addTable)
{
    Pace &pace = comparison.pace();
    const std::optional<Trial> fault = firstFault(comparison, effort);
    if (comparison.rowsTried() == 0)
        throw InputError(Tr::tr("This problem's own recurrence has no answer on any short row, so there is "
                                "nothing to compare with."));
    if (!fault)
        return {.tried = comparison.rowsTried(),
                .headline = say(Tr::tr("No difference in %1 rows"), grouped(comparison.rowsTried()))};

    pace.reach(kShareOfTrials);
    const Setup setup = comparison.setupFor(shrunk(comparison, fault->row, effort.shrinkTries));
    const Reply &reply = comparison.reply(setup.row);
    Finding finding{
        .verdict = reply.answer ? Verdict::Differs : Verdict::Fails,
        .right = {setup},
        .expected =
            measured(*setup.problem, comparison.quantity(), setup.row, comparison.expected(setup.row)),
        .got = reply.answer,
        .headline = say(reply.answer ? Tr::tr("Yours differs on %1") : Tr::tr("Yours gives no answer on %1"),
                        countedItems(setup)),
        .detail = reply.answer ? whatAgreed(setup, fault->kind, comparison.hasFailedOnOne()) : reply.failure,
        .place = reply.place};
    unlessRefused([&] { finding.right = Run::solve(setup, Filling::Sound, {}, pace.checker()); });
    if (reply.answer)
        explainDifference(comparison, addTable, finding);
    finding.tried = comparison.rowsTried();
    return finding;
}

Row subRowOf(const Setup &setup, Cell cell)
{
    return {setup.row.begin() + cell.i, setup.row.begin() + cell.j + 1 + setup.problem->extraValues()};
}

bool cellsAreSubRows(Comparison &comparison, const Row &row)
{
    constexpr int kMostItemsLookedAt = 8;
    const auto holdsOn = [&](const Setup &setup) {
        const auto table =
            tableOf(setup.problem->numberings.at(setup.firstIndex), setup.row, comparison.pace());
        if (table->size() != setup.itemCount())
            return false;
        for (int j = 0; j < std::min(table->size(), kMostItemsLookedAt); ++j) {
            for (int i = 0; i <= j; ++i) {
                if (comparison.expected(subRowOf(setup, {i, j})) != table->value({i, j}))
                    return false;
            }
        }
        return true;
    };
    return unlessRefused([&] {
               return holdsOn(comparison.setupFor(row)) &&
                      holdsOn(comparison.setupFor(comparison.problem().row.example));
           })
        .value_or(false);
}

} // namespace stonestep::checks
