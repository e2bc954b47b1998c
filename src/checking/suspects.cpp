#include "checking/suspects.h"

#include "checking/trial_rows.h"
#include "problems/mistakes.h"

namespace stonestep::checks {
namespace {

/// A mistake must match on this many rows, and then only on those where it is wrong, until those are enough.
constexpr int kRowsCompared = 20;
constexpr int kEnoughWrongRows = 8;
constexpr int kLeastWrongRows = 3;

/// Null if it fails on that row.
std::shared_ptr<const Solution> wrongTableOf(const Suspect &suspect, const Solution &right, const Pace &pace)
{
    return unlessRefused([&] {
               return tableOf(suspect.mistake.recurrences.front(), right.instance().row(), pace,
                              suspect.filling);
           })
        .value_or(nullptr);
}

bool givesSameAnswers(const Suspect &suspect, Comparison &comparison, const std::vector<Row> &rows)
{
    const Problem &problem = comparison.problem();
    int wrongRows = 0;
    for (int index = 0; index < std::ssize(rows) && (index < kRowsCompared || wrongRows < kEnoughWrongRows);
         ++index) {
        comparison.pace().check();
        const std::shared_ptr<const Solution> right =
            unlessRefused([&] {
                return tableOf(problem.numberings.at(problem.dialect.firstIndex), rows[index],
                               comparison.pace());
            }).value_or(nullptr);
        const std::optional<Value> answer =
            right ? suspect.answerBeside(*right, comparison.pace()) : std::nullopt;
        if (!answer && index == 0)
            return false;
        const bool isWrong = answer && answer != right->answer();
        if (answer && (isWrong || index < kRowsCompared) && comparison.reply(rows[index]).answer != answer)
            return false;
        wrongRows += isWrong ? 1 : 0;
    }
    return wrongRows >= kLeastWrongRows;
}

} // namespace

std::function<std::optional<Value>(Cell)> Suspect::tableBeside(const Solution &right, const Pace &pace) const
{
    if (mistake.recurrences.empty())
        return [this, &right](Cell cell) {
            const Row values = valuesUnder(mistake, right, cell);
            return values.empty() ? std::nullopt : std::optional(values.front());
        };
    return [table = wrongTableOf(*this, right, pace), size = right.size()](Cell cell) {
        return table && table->size() == size ? std::optional(table->value(cell)) : std::nullopt;
    };
}

std::optional<Value> Suspect::answerBeside(const Solution &right, const Pace &pace) const
{
    if (mistake.recurrences.empty()) {
        const Row answers = answersUnder(mistake, right);
        return answers.empty() ? std::nullopt : std::optional(answers.front());
    }
    const std::shared_ptr<const Solution> table = wrongTableOf(*this, right, pace);
    return table ? std::optional(table->answer()) : std::nullopt;
}

std::vector<Suspect> suspectsOf(const Problem &problem)
{
    std::vector<Suspect> suspects{
        {{Tr::tr("The wrong fill order"),
          Tr::tr(
              "You filled the rows from the top, so cells were read while they still held 0. Fill the short "
              "intervals first, or the rows from the bottom."),
          {problem.numberings.at(problem.dialect.firstIndex)}},
         Filling::FromTop}};
    for (const Mistake &mistake : problem.mistakes) {
        if (mistake.recurrences.empty())
            suspects.push_back({mistake});
        for (const auto &variant : mistake.recurrences)
            suspects.push_back({{mistake.name, mistake.advice, {variant}}});
    }
    return suspects;
}

std::vector<Suspect> suspectsByAnswers(Comparison &comparison, const Row &fault)
{
    const std::vector<Row> rows = tellingRows(comparison.problem(), fault);
    std::vector<Suspect> suspects = suspectsOf(comparison.problem());
    std::erase_if(suspects, [&](const Suspect &each) { return !givesSameAnswers(each, comparison, rows); });
    return suspects;
}

std::vector<Suspect> suspectsByTable(std::vector<Suspect> suspects, const Finding &finding, const Pace &pace)
{
    std::erase_if(suspects, [&](const Suspect &suspect) {
        const auto valueOf = suspect.tableBeside(finding.right.solution(), pace);
        for (int length = 1; length <= finding.size; ++length) {
            for (Cell cell{0, length - 1}; cell.j < finding.size; ++cell.i, ++cell.j) {
                if (const std::optional<Value> theirs = finding.theirValue(cell);
                    theirs && theirs != valueOf(cell))
                    return true;
            }
        }
        return false;
    });
    return suspects;
}

QString causesOfZeros()
{
    return Tr::tr(
        "Check that the cells are filled at all, that each step adds its own cost or score, and that "
        "a minimum does not start from 0.");
}

void nameMistake(const std::vector<Suspect> &suspects, Finding &finding)
{
    if (suspects.empty())
        return;
    finding.mistake = suspects.front().mistake.name;
    finding.advice = suspects.front().mistake.advice;
    QStringList others;
    for (const Suspect &suspect : suspects) {
        if (suspect.mistake.name != finding.mistake)
            others << say(Tr::tr("“%1”"), suspect.mistake.name);
    }
    others.removeDuplicates();
    if (!others.isEmpty())
        finding.advice += u' ' + say(Tr::tr("It could also be %1, which comes to the same here."),
                                     others.join(Tr::tr(" or ")));
}

} // namespace stonestep::checks
