#include "checking/check.h"
#include "checking/evidence.h"
#include "checking/interpretation.h"
#include "checking/search.h"
#include "recurrence/formula.h"

namespace stonestep {
namespace {

using namespace checks;

/// About a second's worth, and a hundred times what a usual recurrence takes.
constexpr double kMostOperationsInCheck = 3e8;

bool answersWithWholeCell(const Run &run)
{
    return run.instance().recurrence().answer->unnamed().op == Op::Read;
}

/// The tables must have one shape. Where a cell is the problem on its own items, the cells of the learner's
/// top row must also be the learner's answers on theirs, which they are not if they hold Alice's lead, say.
bool cellsMeanTheSame(Comparison &comparison, const Run &theirs, const Run &right)
{
    if (theirs.size() != right.size() || answersWithWholeCell(theirs) != answersWithWholeCell(right))
        return false;
    if (!cellsAreSubRows(comparison, right.setup.row))
        return true;
    for (Cell cell; cell.j < right.size(); ++cell.j) {
        if (comparison.reply(subRowOf(right.setup, cell)).answer != theirs.solution().value(cell))
            return false;
    }
    return true;
}

void addTable(Comparison &comparison, const SharedProblem &attempt, Finding &finding)
{
    Setup setup = finding.right.setup;
    setup.problem = attempt;
    unlessRefused(
        [&] { finding.theirs = Run::solve(setup, Filling::Sound, {}, comparison.pace().checker()); });
    if (finding.theirs.isEmpty())
        return;
    const std::shared_ptr<const Solution> table = finding.theirs.analysis->solution;
    finding.size = table->size();
    finding.theirValue = [table](Cell cell) {
        return cell.isInTable(table->size()) ? std::optional(table->value(cell)) : std::nullopt;
    };
    if (cellsMeanTheSame(comparison, finding.theirs, finding.right))
        markWrongCells(finding,
                       [&](Cell cell) { return table->value(cell) != finding.right.solution().value(cell); });
    const auto workingIn = [&](const Run &run) {
        return finding.cell ? workingOf(run, *finding.cell) : answerWorkingOf(run);
    };
    finding.working = sideBySide(workingIn(finding.theirs), workingIn(finding.right));
}

Finding checkAs(const Interpretation &meant, const SharedProblem &problem, Pace &pace)
{
    const SharedProblem &attempt = meant.attempt;
    const int firstIndex = attempt->dialect.firstIndex;
    double operations = 0;
    const auto solve = [&](const Row &row) -> Reply {
        if (operations > kMostOperationsInCheck)
            throw InputError(Tr::tr("This recurrence is too much work to check on enough rows. Shorten its "
                                    "loops: they seldom need to reach outside the interval."));
        try {
            const auto table = tableOf(attempt->numberings.at(firstIndex), row, pace);
            operations += table->instance().workload().byCells;
            return {table->answer()};
        } catch (const RecurrenceError &error) {
            return {.failure = error.message(), .place = error.place()};
        }
    };
    Comparison comparison(problem, firstIndex, solve, pace, meant.quantity);
    Finding finding = searchForFault(comparison, kRecurrenceEffort,
                                     [&](Finding &differing) { addTable(comparison, attempt, differing); });
    finding.readAs = {textOf(attempt->recurrence()), firstIndex, attempt->recurrence().notes};
    return finding;
}

} // namespace

SharedProblem attemptAt(const SharedProblem &problem, const QString &text, int firstIndex)
{
    return interpretationsOf(problem, text, firstIndex, Pace({})).front().attempt;
}

Finding checkRecurrence(const SharedProblem &problem, const QString &text, int firstIndex,
                        const Progress &progress)
{
    Pace pace(progress);
    try {
        std::vector<Finding> findings;
        for (const Interpretation &meant : interpretationsOf(problem, text, firstIndex, pace)) {
            findings.push_back(checkAs(meant, problem, pace));
            if (findings.back().verdict == Verdict::Agrees)
                return findings.back();
        }
        return findings.front();
    } catch (const Pace::Stopped &) {
        return {};
    }
}

} // namespace stonestep
