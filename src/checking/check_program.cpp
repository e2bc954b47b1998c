#include "checking/check.h"
#include "checking/evidence.h"
#include "checking/program_runner.h"
#include "checking/search.h"

namespace stonestep {
namespace {

using namespace checks;

/// The program's answers on the sub-rows are its table.
void addTable(Comparison &comparison, Finding &finding)
{
    const Run &right = finding.right;
    if (!cellsAreSubRows(comparison, right.setup.row))
        return;
    std::map<std::pair<int, int>, std::optional<Value>> answers;
    markWrongCells(finding, [&](Cell cell) {
        const std::optional<Value> answer = comparison.reply(subRowOf(right.setup, cell)).answer;
        answers[{cell.i, cell.j}] = answer;
        return answer && answer != right.solution().value(cell);
    });
    finding.size = right.size();
    finding.theirValue = [answers](Cell cell) {
        const auto found = answers.find({cell.i, cell.j});
        return found == answers.end() ? std::nullopt : found->second;
    };
    if (const std::optional<Cell> cell = finding.cell)
        finding.working = sideBySide(say(Tr::tr("%1 on %2"), finding.theirValue(*cell).value_or(0),
                                         right.problem().textOf(subRowOf(right.setup, *cell))),
                                     workingOf(right, *cell));
}

} // namespace

Finding checkProgram(const SharedProblem &problem, const Program &program, const Progress &progress,
                     std::optional<int> firstIndex)
{
    Pace pace(progress);
    ProgramRunner runner(*problem, program, pace);
    Comparison comparison(
        problem, firstIndex.value_or(problem->dialect.firstIndex),
        [&](const Row &row) { return runner.replyTo(row); }, pace);
    try {
        return searchForFault(comparison,
                              program.kind == Program::Kind::Python ? kPythonEffort : kCommandEffort,
                              [&](Finding &finding) { addTable(comparison, finding); });
    } catch (const Pace::Stopped &) {
        return {};
    }
}

} // namespace stonestep
