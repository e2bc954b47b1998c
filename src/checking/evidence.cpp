#include "checking/evidence.h"

#include "narration/solution_words.h"

namespace stonestep::checks {
QString countedItems(const Setup &setup)
{
    const QStringList words = Tr::tr("one two three four five six seven eight nine").split(u' ');
    const int count = setup.itemCount();
    return say("%1 %2", words.value(count - 1, grouped(count)),
               count == 1 ? setup.problem->row.item : setup.problem->row.items);
}

QString workingOf(const Run &run, Cell cell)
{
    constexpr int kMostSpelledOptions = 4;
    const CellWords words(run, cell);
    const Working &working = words.working();
    const Case &line = working.usedCase();
    const auto filled = [&](Value k) {
        return FilledFormula(working.evaluator(), k, FilledFormula::Stage::Brief);
    };
    QStringList options;
    for (int index = 0; index < working.optionCount() && options.size() <= kMostSpelledOptions; ++index) {
        if (const Option option = working.option(index); working.total(index))
            options << filled(option.k).of(*option.argument->value);
    }
    if (!line.choice || options.size() > kMostSpelledOptions)
        return textOf(words.equation({}));
    const auto [before, after] = filled(0).around(*line.value, line.choice);
    return say("%1 = %2 = %3", words.name(), after ? before + options.join(", ") + *after : before,
               working.value());
}

QString answerWorkingOf(const Run &run)
{
    const bool isCell = run.instance().recurrence().answer->unnamed().op == Op::Read;
    return isCell ? workingOf(run, run.solution().whole()) : answerEquation(run);
}

QStringList sideBySide(const QString &theirs, const QString &right)
{
    return {say(Tr::tr("Yours: %1"), theirs), say(Tr::tr("Right: %1"), right)};
}

void markWrongCells(Finding &finding, const std::function<bool(Cell)> &isWrong)
{
    for (int length = 1; length <= finding.right.size(); ++length) {
        for (Cell cell{0, length - 1}; cell.j < finding.right.size(); ++cell.i, ++cell.j) {
            if (isWrong(cell))
                finding.wrongCells.push_back(cell);
        }
    }
    if (!finding.wrongCells.empty())
        finding.cell = finding.wrongCells.front();
}

} // namespace stonestep::checks
