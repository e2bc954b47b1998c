#include "exercises/question.h"

#include "base/text.h"
#include "io/row_reader.h"

#include <QRegularExpression>

#include <algorithm>

namespace stonestep {
namespace {

/// A game's two options read one cell each; a split's option reads two.
std::array<Cell, 2> cellsRead(const Form &form, Cell cell, int option)
{
    if (form.shape == Shape::Split)
        return form.reads(cell, option).cells;
    return {form.reads(cell, 0).cells[0], form.reads(cell, 1).cells[0]};
}

} // namespace

QList<Name<QuestionKind>> namesOf(QuestionKind)
{
    return {{QuestionKind::NextCell, "next-cell", Tr::tr("Next cell")},
            {QuestionKind::Reads, "reads", Tr::tr("Cells read")},
            {QuestionKind::PrefixSums, "prefix-sums", Tr::tr("Prefix sums")},
            {QuestionKind::BestMove, "best-move", Tr::tr("Best move")},
            {QuestionKind::Value, "value", Tr::tr("Value")}};
}

Row Question::rightAnswer(const Run &run) const
{
    const Solution &solution = *run.solution;
    const Option asked = solution.option(cell, option);
    const auto [first, second] = cellsRead(solution.form(), cell, option);
    switch (kind) {
    case QuestionKind::NextCell: return {cell.i, cell.j};
    case QuestionKind::Reads: return {first.i, first.j, second.i, second.j};
    case QuestionKind::PrefixSums: return {asked.range.j + 1, asked.range.i};
    case QuestionKind::BestMove: return {solution.bestOption(cell)};
    case QuestionKind::Value: break;
    }
    return {part == Part::Gain ? asked.gain : part == Part::Total ? asked.total : solution.value(cell)};
}

std::optional<Row> Question::parse(const Run &run, const QString &text) const
{
    if (kind == QuestionKind::BestMove && run.problem->isGame()) {
        const QString word = text.trimmed();
        for (const int end : {0, 1}) {
            if (!word.isEmpty() && run.problem->optionName({cell, end}).startsWith(word, Qt::CaseInsensitive))
                return Row{end};
        }
        return std::nullopt;
    }
    static const QRegularExpression index("\\d+");
    static const QRegularExpression signedValue("(-\\s*)?\\d+");
    Row numbers;
    static const QRegularExpression thousands(R"((?<=\d),(?=\d{3}\b))");
    QString plain = QString(text).replace(u'−', u'-').replace(u'–', u'-');
    if (kind == QuestionKind::Value)
        plain.remove(thousands);
    for (const auto &match : (kind == QuestionKind::Value ? signedValue : index).globalMatch(plain)) {
        bool fits = false;
        numbers.push_back(match.captured().remove(u' ').toLongLong(&fits));
        if (!fits || (kind != QuestionKind::Value && numbers.back() > kValueLimit))
            return std::nullopt;
    }
    if (numbers.size() != rightAnswer(run).size())
        return std::nullopt;
    if (kind == QuestionKind::BestMove)
        numbers[0] -= cell.i;
    return numbers;
}

bool Question::accepts(const Run &run, const Row &answer) const
{
    if (kind == QuestionKind::BestMove)
        return answer[0] >= 0 && answer[0] < run.solution->optionCount(cell) &&
               run.solution->isBest(cell, static_cast<int>(answer[0]));
    // Two cells or two posts may come in either order.
    Row right = rightAnswer(run);
    const bool isSame = answer == right;
    std::ranges::rotate(right, right.begin() + std::ssize(right) / 2);
    return isSame || answer == right;
}

std::optional<Mistake> Question::diagnose(const Run &run, const Row &answer) const
{
    if (kind == QuestionKind::NextCell || accepts(run, answer))
        return std::nullopt;
    if (kind == QuestionKind::PrefixSums) {
        const Row right = rightAnswer(run);
        const auto [low, high] = std::ranges::minmax(answer);
        const bool isNear = std::abs(high - right[0]) <= 1 && std::abs(low - right[1]) <= 1;
        return isNear ? std::optional(Problem::offByOne()) : std::nullopt;
    }
    if (kind == QuestionKind::BestMove)
        return Problem::greedyOption(*run.solution, cell) == answer[0] ? std::optional(Problem::greed())
                                                                       : std::nullopt;
    if (kind != QuestionKind::Value || part != Part::Whole)
        return std::nullopt;

    QList<Mistake> fitting = run.problem->mistakes();
    fitting.removeIf([&](const Mistake &mistake) {
        return std::ranges::count(mistake.values(*run.solution, cell), answer[0]) == 0;
    });
    return fitting.size() == 1 ? std::optional(fitting.first()) : std::nullopt;
}

QString Question::prompt(const Run &run) const
{
    const Problem &problem = *run.problem;
    switch (kind) {
    case QuestionKind::NextCell: return Tr::tr("Which cell can be filled next?");
    case QuestionKind::Reads:
        return problem.isGame() ? say(Tr::tr("Which two cells does %1 read?"), cell)
                                : say(Tr::tr("Which two cells does %1 read for %2?"), cell,
                                      problem.optionName({cell, option}));
    case QuestionKind::PrefixSums:
        return say(problem.isGame() ? Tr::tr("A move leaves %1. Which two prefix sums give its score?")
                                    : Tr::tr("Which two prefix sums give the sum of %1?"),
                   problem.itemsText(run.solution->option(cell, option).range));
    case QuestionKind::BestMove:
        return say(problem.isGame() ? Tr::tr("Which move is best in %1?")
                                    : Tr::tr("Which split is best for %1?"),
                   cell);
    case QuestionKind::Value: break;
    }
    const QString title = problem.optionTitle(*run.solution, {cell, option});
    if (part == Part::Gain && problem.isGame())
        return say(Tr::tr("%1: what does it score now?"), title);
    if (part == Part::Gain)
        return say(Tr::tr("%1: what does the %2 alone cost?"), title, problem.wording().gainLabel.toLower());
    return part == Part::Total ? say(Tr::tr("%1: what does it come to in all?"), title)
                               : say(Tr::tr("What is %1?"), cell);
}

QString Question::howToAnswer(const Run &run) const
{
    switch (kind) {
    case QuestionKind::NextCell: return Tr::tr("Click a cell, or type it as i,j");
    case QuestionKind::Reads: return Tr::tr("Click two cells, or type both as i,j with a space between");
    case QuestionKind::PrefixSums:
        return Tr::tr("Click two prefix sums under the row, or type their indices");
    case QuestionKind::BestMove:
        return say(run.problem->isGame() ? Tr::tr("Click an end %1, or type L or R")
                                         : Tr::tr("Click the last %1 of the left part, or type its index k"),
                   run.problem->wording().item);
    case QuestionKind::Value: break;
    }
    return Tr::tr("Type a whole number");
}

QString Question::hint(const Run &run, int stage) const
{
    const Problem &problem = *run.problem;
    const bool isFirst = stage == 1;
    const QString formulas = problem.isGame() && part == Part::Whole
                                 ? problem.optionFormula(0) + "; " + problem.optionFormula(1)
                                 : problem.optionFormula(option);
    switch (kind) {
    case QuestionKind::NextCell:
        return isFirst ? Tr::tr("A cell is ready when every cell that it reads is filled.")
                       : Tr::tr("Look for an empty cell with filled cells both to its left and below it.");
    case QuestionKind::Reads:
        return isFirst
                   ? say(Tr::tr("A cell is an interval of %1. Which shorter intervals are left to solve?"),
                         problem.wording().items)
                   : formulas;
    case QuestionKind::PrefixSums:
        return isFirst ? say(Tr::tr("A prefix sum adds up all the %1 to its left."), problem.wording().items)
                       : Tr::tr("Values a to b add up to P[b+1] − P[a].");
    default: break;
    }
    if (isFirst)
        return part == Part::Gain ? problem.wording().rules : formulas;
    if (part == Part::Gain)
        return say(Tr::tr("%1, with i = %2 and j = %3."), problem.gainFormula(option), cell.i, cell.j);
    if (part == Part::Total)
        return Tr::tr("The table marks what to read.");
    return say(Tr::tr("The table marks the cells to read. Then %1."), problem.choiceFormula());
}

QString Question::statement(const Run &run, const Row &answer) const
{
    const Problem &problem = *run.problem;
    const Move move{cell, option};
    switch (kind) {
    case QuestionKind::NextCell: return say(Tr::tr("%1 is ready."), cellIn(answer));
    case QuestionKind::Reads:
        return say(Tr::tr("%1 reads %2 and %3."), cell, cellIn(answer), cellIn(answer, 2));
    case QuestionKind::PrefixSums: return problem.gainWorking(*run.solution, move);
    case QuestionKind::BestMove:
        return problem.optionTitle(*run.solution, {cell, static_cast<int>(answer[0])}) + u'.';
    case QuestionKind::Value: break;
    }
    const Card card = optionCard(run, cell, {option});
    if (part == Part::Gain)
        return problem.gainWorking(*run.solution, move);
    return part == Part::Total ? say("%1: %2 = %3", card.title, card.working, card.result)
                               : say("%1 = %2", cell, answer[0]);
}

QList<OptionMark> Question::marks(const Run &run, int hintStage) const
{
    const bool isGame = run.problem->isGame();
    const bool showsReads = kind >= QuestionKind::BestMove && part != Part::Gain && hintStage == kHintStages;
    const bool isAboutOneOption =
        part != Part::Whole || (kind == (isGame ? QuestionKind::PrefixSums : QuestionKind::Reads));
    const auto mark = [&](int index) {
        return OptionMark{index, toneOfEnd(isGame ? index : index % 2), true, part == Part::Total,
                          showsReads};
    };
    if (isAboutOneOption)
        return {mark(option)};
    QList<OptionMark> marks;
    for (int index = 0; showsReads && index < run.solution->optionCount(cell); ++index)
        marks << mark(index);
    return marks;
}

} // namespace stonestep
