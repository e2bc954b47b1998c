#include "modes/practice/question.h"

namespace stonestep {
namespace {

constexpr std::size_t kMostCellsAsked = 4;

/// What one option of a list reads, or what all the options of another cell do. Each cell once.
std::vector<Cell> cellsRead(const CellWords &words, int option)
{
    std::vector<Cell> cells;
    const auto add = [&](Cell read) {
        if (!read.isEmpty() && std::ranges::count(cells, read) == 0)
            cells.push_back(read);
    };
    if (words.listsOptions())
        words.working().forEachRead(option, add);
    else
        std::ranges::for_each(words.working().allReads(), add);
    return cells;
}

/// A sum that the cell adds to every option is listed with the first.
std::optional<Cell> rangeSummed(const Working &working, int option)
{
    for (const int each : {option, 0}) {
        if (const std::vector<Cell> sums = working.sumsOf(each); !sums.empty() && working.total(each))
            return sums.front();
    }
    return std::nullopt;
}

QString namesOf(const Run &run, const std::vector<Cell> &cells)
{
    QStringList names;
    for (const Cell cell : cells)
        names << run.instance().nameOf(cell);
    const QString last = names.takeLast();
    return names.isEmpty() ? last : say(Tr::tr("%1 and %2"), names.join(", "), last);
}

} // namespace

bool Question::isWorthAsking(const Run &run) const
{
    if (kind == QuestionKind::PrefixSums && run.setup.spellsSums)
        return false;
    const CellWords words(run, cell);
    const Working &working = words.working();
    if (kind == QuestionKind::NextCell || (kind == QuestionKind::Value && part == Part::Whole))
        return true;
    if (option < 0 || option >= working.optionCount())
        return false;
    switch (kind) {
    case QuestionKind::Reads:
        return !cellsRead(words, option).empty() && cellsRead(words, option).size() <= kMostCellsAsked;
    case QuestionKind::PrefixSums: return rangeSummed(working, option) && run.problem().extraValues() == 0;
    case QuestionKind::BestMove:
        return working.bestAmong(0, working.optionCount(), working.bestOption()) >= 0;
    default: return working.total(option) && (part == Part::Total || words.hasGain(option));
    }
}

Answer Question::rightAnswer(const Run &run) const
{
    const CellWords words(run, cell);
    const Working &working = words.working();
    switch (kind) {
    case QuestionKind::NextCell: return {.cells = {cell}};
    case QuestionKind::Reads: return {.cells = cellsRead(words, option)};
    case QuestionKind::PrefixSums: {
        const Cell range = rangeSummed(working, option).value_or(Cell());
        return {.posts = {range.j + 1, range.i}};
    }
    case QuestionKind::BestMove: return {.option = working.bestOption()};
    case QuestionKind::Value: break;
    }
    return {.value = part == Part::Gain    ? working.gain(option)
                     : part == Part::Total ? working.total(option)
                                           : working.value()};
}

bool Question::isComplete(const Run &run, const Answer &answer) const
{
    const Answer right = rightAnswer(run);
    return answer.cells.size() == right.cells.size() && answer.posts.size() == right.posts.size() &&
           answer.option.has_value() == right.option.has_value() &&
           answer.value.has_value() == right.value.has_value();
}

bool Question::accepts(const Run &run, const Answer &answer) const
{
    const Answer right = rightAnswer(run);
    if (answer.option && right.option) {
        const Working working(run.solution(), cell);
        return *answer.option >= 0 && working.total(*answer.option) == working.total(*right.option);
    }
    // Cells and posts may come in any order.
    return std::ranges::is_permutation(answer.cells, right.cells) &&
           std::ranges::is_permutation(answer.posts, right.posts) && answer.value == right.value;
}

QString Question::prompt(const Run &run) const
{
    const CellWords words(run, cell);
    switch (kind) {
    case QuestionKind::NextCell: return Tr::tr("Which cell can be filled next?");
    case QuestionKind::Reads: {
        const std::size_t count = cellsRead(words, option).size();
        const QString cells = count == 1   ? Tr::tr("cell")
                              : count == 2 ? Tr::tr("two cells")
                                           : say(Tr::tr("%1 cells"), count);
        return words.listsOptions() ? say(Tr::tr("Which %1 does %2 read for %3?"), cells, words.name(),
                                          words.optionName(option))
                                    : say(Tr::tr("Which %1 does %2 read?"), cells, words.name());
    }
    case QuestionKind::PrefixSums:
        return words.sentence(Topic::AskSums, words.working().sumsOf(option).empty() ? 0 : option);
    case QuestionKind::BestMove: return words.sentence(Topic::AskBest);
    case QuestionKind::Value: break;
    }
    if (part == Part::Whole)
        return say(Tr::tr("What is %1?"), words.name());
    return say("%1: %2", words.card({option}).title,
               part == Part::Gain ? words.sentence(Topic::AskGain, option)
                                  : Tr::tr("what is this option's total?"));
}

QString Question::howToAnswer(const Run &run) const
{
    switch (kind) {
    case QuestionKind::NextCell: return Tr::tr("Click a cell, or type it as i,j");
    case QuestionKind::Reads: return Tr::tr("Click each cell, or type each as i,j with a space between");
    case QuestionKind::PrefixSums:
        return Tr::tr("Click two prefix sums under the row, or type their indices");
    case QuestionKind::Value: return Tr::tr("Type a whole number, or a sum such as 8 - 1");
    case QuestionKind::BestMove: break;
    }
    const CellWords words(run, cell);
    if (const QString own = words.sentence(Topic::HowBest); !own.isEmpty())
        return own;
    return say(Tr::tr("Type one of: %1"), joinElided(words.working().optionCount(), 6, ", ",
                                                     [&](int each) { return words.shortName(each); }));
}

QString Question::hint(const Run &run, int stage) const
{
    const CellWords words(run, cell);
    const Problem &problem = run.problem();
    const bool isFirst = stage == 1;
    const QString indices =
        say(Tr::tr("Here i = %1 and j = %2."), run.shape().indexOf(cell.i), run.shape().indexOf(cell.j));
    switch (kind) {
    case QuestionKind::NextCell:
        return isFirst ? Tr::tr("A cell is ready when every cell that it reads is filled.")
                       : Tr::tr("The shortest cells that are still empty are always ready. They lie next to "
                                "the filled diagonals.");
    case QuestionKind::Reads:
        return isFirst
                   ? say(Tr::tr("A cell is an interval of %1. Which shorter intervals are left to solve?"),
                         problem.row.items)
                   : Tr::tr("Put the indices into the marked case of the recurrence.") + u' ' + indices;
    case QuestionKind::PrefixSums:
        return isFirst ? say(Tr::tr("A prefix sum adds up all the %1 to its left."), problem.row.items)
                       : say(Tr::tr("Take the prefix sum just after the last of those %1, and the one just "
                                    "before the first."),
                             problem.row.items);
    default: break;
    }
    if (part == Part::Gain)
        return isFirst && !problem.rules.isEmpty()
                   ? problem.rules
                   : say(Tr::tr("It is %1."), words.gainFormula(option)) + u' ' + indices;
    if (!isFirst)
        return Tr::tr("The table marks the cells to read.");
    return (part == Part::Total ? words.optionFormula(option) + u'.'
                                : Tr::tr("Work out each option of the marked case.")) +
           u' ' + indices;
}

QString Question::statement(const Run &run, const Answer &answer) const
{
    const CellWords words(run, cell);
    switch (kind) {
    case QuestionKind::NextCell: return say(Tr::tr("%1 is ready."), namesOf(run, answer.cells));
    case QuestionKind::Reads: return say(Tr::tr("%1 reads %2."), words.name(), namesOf(run, answer.cells));
    case QuestionKind::PrefixSums:
        return words.sumWorking(rangeSummed(words.working(), option).value_or(Cell()));
    case QuestionKind::BestMove: return words.card({answer.option.value_or(0)}).title + u'.';
    case QuestionKind::Value: break;
    }
    if (part == Part::Whole)
        return say("%1 = %2", words.name(), words.working().value());
    const Card card = words.card({option});
    return part == Part::Gain ? words.gainWorking(option) : say("%1: %2", card.title, card.workedResult());
}

} // namespace stonestep
