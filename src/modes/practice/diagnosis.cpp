#include "modes/practice/diagnosis.h"

#include "narration/item_words.h"
#include "problems/mistakes.h"

namespace stonestep {
namespace {

using Suspects = std::vector<const Mistake *>;

/// Keeps those that pass, unless none does.
void narrow(Suspects &suspects, const std::function<bool(const Mistake &)> &passes)
{
    if (std::ranges::any_of(suspects, [&](const Mistake *each) { return passes(*each); }))
        std::erase_if(suspects, [&](const Mistake *each) { return !passes(*each); });
}

Suspects suspectsThat(const Run &run, const std::function<bool(const Mistake &)> &fits)
{
    Suspects suspects;
    for (const Mistake &mistake : run.problem().mistakes) {
        if (fits(mistake))
            suspects.push_back(&mistake);
    }
    return suspects;
}

Diagnosis diagnosisOf(Suspects suspects, const Evidence &evidence)
{
    narrow(suspects, [&](const Mistake &mistake) { return evidence.mistakes.contains(mistake.name); });
    narrow(suspects, [&](const Mistake &mistake) { return !evidence.avoided.contains(mistake.name); });
    Diagnosis diagnosis;
    for (const Mistake *mistake : suspects)
        diagnosis.mistakes << mistake->name;
    if (suspects.size() == 1)
        diagnosis.advice =
            suspects.front()->advice.isEmpty() ? suspects.front()->name + u'.' : suspects.front()->advice;
    else if (!suspects.empty())
        diagnosis.advice = say(Tr::tr("More than one mistake gives this answer. Check for each: %1."),
                               diagnosis.mistakes.join("; ").toLower());
    return diagnosis;
}

bool holds(const Row &values, Value value)
{
    return std::ranges::count(values, value) > 0;
}

Diagnosis ofValue(const Run &run, const Question &question, Value given, const Evidence &evidence)
{
    const Solution &solution = run.solution();
    const Cell cell = question.cell;
    const CellWords words(run, cell);
    const int option =
        question.part == Question::Part::Whole ? words.working().bestOption() : question.option;
    const auto fitsOption = [&](const Mistake &mistake) {
        if (question.part == Question::Part::Whole && !words.working().termsBesideChoice().empty())
            return false;
        return option >= 0 &&
               holds(optionValuesUnder(mistake, solution, cell, option,
                                       question.part == Question::Part::Gain ? OptionValue::Gain
                                                                             : OptionValue::Total),
                     given);
    };
    if (question.part != Question::Part::Whole) {
        Diagnosis diagnosis = diagnosisOf(suspectsThat(run, fitsOption), evidence);
        if (diagnosis.advice.isEmpty() && question.part == Question::Part::Gain &&
            given == words.working().total(option))
            diagnosis.advice = Tr::tr("That is the option's whole total. Leave out the cells that it reads.");
        return diagnosis;
    }

    // A student who has just named the best option works that one out, rightly or wrongly, and chooses no
    // more.
    Suspects suspects = suspectsThat(run, [&](const Mistake &mistake) {
        return fitsOption(mistake) || holds(valuesUnder(mistake, solution, cell), given);
    });
    if (evidence.knowsBestOption)
        narrow(suspects, fitsOption);
    return diagnosisOf(suspects, evidence);
}

Diagnosis ofOption(const Run &run, Cell cell, int option, const Evidence &evidence)
{
    const CellWords words(run, cell);
    const Working &working = words.working();
    if (option < 0)
        return {.advice = say(Tr::tr("%1 has no such option. Its options run from %2 to %3."), words.name(),
                              words.optionName(0), words.optionName(working.optionCount() - 1))};
    const std::optional<Value> total = working.total(option);
    if (!total)
        return {.advice = words.sentence(Topic::RuledOut, option)};
    Suspects suspects = suspectsThat(run, [&](const Mistake &mistake) {
        return (mistake.isGreedy && working.greedyOption() == option) ||
               (holds(valuesUnder(mistake, run.solution(), cell), *total) &&
                holds(optionValuesUnder(mistake, run.solution(), cell, option, OptionValue::Total), *total));
    });
    narrow(suspects, [](const Mistake &mistake) { return mistake.isGreedy; });
    Diagnosis diagnosis = diagnosisOf(suspects, evidence);
    if (diagnosis.advice.isEmpty())
        diagnosis.advice = say(Tr::tr("%1 comes to %2, and another option does better."),
                               capitalised(words.optionName(option)), words.card({option}).workedResult());
    return diagnosis;
}

Diagnosis ofCells(const Run &run, const Question &question, const Answer &answer)
{
    const CellWords words(run, question.cell);
    const std::vector<Cell> right = question.rightAnswer(run).cells;
    const auto wrong =
        std::ranges::find_if(answer.cells, [&](Cell cell) { return std::ranges::count(right, cell) == 0; });
    if (wrong == answer.cells.end())
        return {.advice = Tr::tr("You gave one cell twice.")};
    const QString name = run.instance().nameOf(*wrong);
    if (!wrong->isInTable(run.size()))
        return {
            .advice = say(
                wrong->isEmpty()
                    ? Tr::tr(
                          "%1 is not in the table: the first index is the left end, and is never the larger.")
                    : Tr::tr("%1 is not in the table."),
                name)};
    if (wrong->i < question.cell.i || wrong->j > question.cell.j || *wrong == question.cell)
        return {{Tr::tr("Reading a cell that is not inside")},
                say(Tr::tr("%1 does not lie inside %2. A cell reads only shorter intervals within its own."),
                    name, words.name())};
    for (int option = 0; words.listsOptions() && option < words.working().optionCount(); ++option) {
        bool isRead = false;
        words.working().forEachRead(option, [&](Cell read) { isRead = isRead || read == *wrong; });
        if (isRead)
            return {{Tr::tr("Reading another option's cell")},
                    say(Tr::tr("%1 is read for %2, not for %3."), name, words.optionName(option),
                        words.optionName(question.option))};
    }
    return {.advice = say(Tr::tr("%1 stands for %2, and no option leaves just that."), name,
                          itemsText(run, run.shape().itemsOf(*wrong)))};
}

Diagnosis ofPosts(const Run &run, const Question &question, const Answer &answer)
{
    const std::vector<int> right = question.rightAnswer(run).posts;
    const auto [low, high] = std::ranges::minmax(answer.posts);
    if (high > run.setup.itemCount())
        return {.advice = say(Tr::tr("There is no P[%1]. The last prefix sum is P[%2]."), high,
                              run.setup.itemCount())};
    const QString sum = say(Tr::tr("P[%1] − P[%2] adds up %3."), high, low, itemsText(run, {low, high - 1}));
    if (std::abs(high - right[0]) > 1 || std::abs(low - right[1]) > 1)
        return {.advice = sum};
    return {{Tr::tr("A prefix index off by one")}, Tr::tr("A prefix index is off by one.") + u' ' + sum};
}

} // namespace

void Evidence::noteRightValue(const Run &run, Cell cell)
{
    for (const Mistake &mistake : run.problem().mistakes) {
        const Row values = valuesUnder(mistake, run.solution(), cell);
        if (!values.empty() && !holds(values, run.solution().value(cell)) && !avoided.contains(mistake.name))
            avoided << mistake.name;
    }
}

Diagnosis diagnose(const Run &run, const Question &question, const Answer &answer, const Evidence &evidence)
{
    switch (question.kind) {
    case QuestionKind::Reads: return ofCells(run, question, answer);
    case QuestionKind::PrefixSums: return ofPosts(run, question, answer);
    case QuestionKind::BestMove: return ofOption(run, question.cell, answer.option.value_or(-1), evidence);
    default: return ofValue(run, question, answer.value.value_or(0), evidence);
    }
}

} // namespace stonestep
