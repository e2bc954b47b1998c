#include "export/sheets/sheet_content.h"

#include "boards/step_board.h"
#include "export/sheets/planted_mistake.h"
#include "narration/solution_story.h"
#include "narration/solution_words.h"
#include "narration/typeset.h"

#include <QJsonObject>

namespace stonestep {
namespace {

bool hasRealChoice(const Working &working)
{
    const int best = working.bestOption();
    const int rival = best < 0 ? -1 : working.bestAmong(0, working.optionCount(), best);
    return rival >= 0 && working.total(rival) != working.total(best);
}

/// A short cell in which one option beats another, or else the first that is no base case.
Cell workedCellOf(const Run &run)
{
    const int base = run.instance().baseLength();
    for (int length = base + 1; length <= std::min(base + 3, run.size() - 1); ++length) {
        for (Cell cell{0, length - 1}; cell.j < run.size(); ++cell.i, ++cell.j) {
            if (hasRealChoice(Working(run.solution(), cell)))
                return cell;
        }
    }
    return {0, base};
}

QString marksText(int marks)
{
    return marks == 1 ? Tr::tr("1 mark") : say(Tr::tr("%1 marks"), marks);
}

/// Words the questions of one sheet, or of its key.
class TaskWriter
{
public:
    TaskWriter(const Worksheets &sheets, int index, const Run &run, bool isKey)
        : m_sheets(sheets), m_index(index), m_run(run), m_isKey(isKey), m_full(finishedBoard(run))
    {
        m_full.table.showsHeat = false;
    }

    SheetTask rowAlone() const
    {
        Board board = m_full;
        board.row.hidesPosts = true;
        return {.prompt = say(Tr::tr("Here are your %1."), m_run.problem().row.items), .row = board};
    }

    SheetTask taskFor(SheetPart part) const
    {
        switch (part) {
        case SheetPart::Recurrence:
            return {.prompt = Tr::tr("Write the recurrence, with its base cases."),
                    .recurrence =
                        m_isKey ? std::optional(typeset(m_run.instance().recurrence())) : std::nullopt,
                    .linesToWriteOn = m_isKey ? 0 : 3};
        case SheetPart::PrefixSums: return prefixSums();
        case SheetPart::Table: return table();
        case SheetPart::Choices: return choices();
        case SheetPart::Answer: return answer();
        case SheetPart::Solution:
            needChoices();
            return {.prompt = questionForMoves(m_run.problem()),
                    .answer = m_isKey ? movesOf(m_run) : QString(),
                    .linesToWriteOn = m_isKey ? 0 : 2};
        case SheetPart::Mistake: break;
        }
        return mistake();
    }

private:
    Board blank() const
    {
        Board board = m_full;
        board.table.filledTo = [](int i) { return i - 1; };
        return board;
    }

    void needChoices() const
    {
        if (Working(m_run.solution(), m_run.solution().whole()).goal() == Op::Sum)
            throw InputError(
                Tr::tr("This recurrence adds its options up, so a sheet cannot ask for choices or "
                       "a best solution."));
    }

    SheetTask prefixSums() const
    {
        if (!hasPrefixSums(m_run.problem()))
            throw InputError(Tr::tr("This problem uses no prefix sums, so a sheet cannot ask for them."));
        Board board = m_full;
        if (!m_isKey)
            board.row.knownPrefixSums = 1;
        return {.prompt = Tr::tr("Fill in the prefix sums. P[k] is the sum of the first k values."),
                .row = board};
    }

    SheetTask table() const
    {
        SheetTask task{.prompt = Tr::tr("Fill in the table, shortest intervals first."),
                       .table = m_isKey ? m_full : blank()};
        if (!m_sheets.showsWorkedCell || m_sheets.asks(SheetPart::Recurrence))
            return task;
        const Cell worked = workedCellOf(m_run);
        const Explanation whole = boardAt(m_run, m_run.timeline->stretchOf(worked).last).explanation;
        task.prompt += u' ' + say(Tr::tr("%1 is worked for you."), m_full.table.nameOf(worked));
        task.workedCell = Explanation{.caption = {}, .headline = whole.headline, .cards = whole.cards};
        if (!m_isKey)
            task.table->table.filledTo = [worked](int i) { return worked.contains(i) ? worked.j : i - 1; };
        return task;
    }

    SheetTask choices() const
    {
        needChoices();
        const QString meaning = m_full.table.choiceMeaning();
        return {.prompt = say(Tr::tr("Fill in the table of choices: %1."),
                              meaning.left(1).toLower() + meaning.mid(1)),
                .table = m_isKey ? m_full : blank(),
                .showsChoices = m_isKey};
    }

    SheetTask answer() const
    {
        const QString equation = answerEquation(m_run);
        const QString gap = say("%1 = %2", equation.section(" = ", 0, 0), QString(12, u'_'));
        return {.prompt = say(Tr::tr("The answer is %1"), m_isKey ? equation : gap),
                .answer = m_isKey ? answerSentence(m_run) : QString()};
    }

    SheetTask mistake() const
    {
        const PlantedMistake planted = plantMistake(m_run, m_index);
        Board board = m_full;
        board.table.hidesBestMoves = true;
        board.table.otherValues = [table = planted.table](Cell cell) { return table->value(cell); };
        board.table.heat.include(planted.table->range());
        if (m_isKey)
            board.marks.wrong = planted.wrongCells;
        const Cell first = planted.wrongCells.front();
        return {
            .prompt = Tr::tr("This table for the same row was made with one mistake in the method. Circle a "
                             "shortest interval whose value is wrong, and say what the mistake is."),
            .table = board,
            .answer = m_isKey ? say(Tr::tr("%1. The first wrong cell is %2, which should be %3."),
                                    planted.name, board.table.nameOf(first), m_run.solution().value(first))
                              : QString(),
            .linesToWriteOn = m_isKey ? 0 : 2};
    }

    const Worksheets &m_sheets;
    int m_index;
    const Run &m_run;
    bool m_isKey;
    Board m_full;
};

} // namespace

bool hasPrefixSums(const Problem &problem)
{
    return problem.recurrence().usesPrefixSums() && problem.extraValues() == 0;
}

QString fileTitleOf(const Worksheets &sheets, bool isKey)
{
    return say(isKey ? Tr::tr("%1: key to the worksheet") : Tr::tr("%1: worksheet"),
               sheets.heading.isEmpty() ? sheets.problem->name : sheets.heading.simplified());
}

SheetContent contentOf(const Worksheets &sheets, int index, const Run &run, bool isKey)
{
    if (sheets.parts.isEmpty())
        throw InputError(Tr::tr("Choose at least one question."));
    const Problem &problem = run.problem();
    const Recurrence &recurrence = run.instance().recurrence();
    SheetContent content{run, fileTitleOf(sheets, isKey),
                         sheets.heading.isEmpty() ? problem.name : sheets.heading.simplified(),
                         say(isKey ? Tr::tr("Key to sheet %1") : Tr::tr("Sheet %1"), index + 1)};
    if (!isKey || !sheets.names.isEmpty())
        content.paragraphs << say(Tr::tr("Name: %1"), sheets.names.value(index, QString(44, u'_')));
    content.paragraphs << sheets.instructions.split(u'\n');
    const QString meaning = say(Tr::tr("%1 is %2."), recurrence.cellStyle.of("i", "j"), problem.cellMeaning);
    content.paragraphs
        << (problem.rules + u' ' + (problem.cellMeaning.isEmpty() ? QString() : meaning)).trimmed();
    content.paragraphs.removeAll(QString());
    if (sheets.showsRecurrence && !sheets.asks(SheetPart::Recurrence))
        content.recurrence = typeset(recurrence);

    const TaskWriter writer(sheets, index, run, isKey);
    if (!sheets.asks(SheetPart::PrefixSums))
        content.tasks << writer.rowAlone();
    int total = 0;
    for (int place = 0; const AskedPart &asked : sheets.parts) {
        SheetTask task = writer.taskFor(asked.part);
        task.prompt = say("%1. %2", ++place, task.prompt);
        if (asked.marks > 0)
            task.prompt += say(" (%1)", marksText(asked.marks).replace(u' ', QChar::Nbsp));
        total += asked.marks;
        content.tasks << task;
    }
    if (total > 0)
        content.label += say(" (%1)", marksText(total));
    return content;
}

KeyLine keyLineOf(const Worksheets &sheets, int index, const Run &run)
{
    return {index + 1, sheets.names.value(index), run.problem().textOf(run.setup.row),
            run.solution().answer(), movesOf(run)};
}

} // namespace stonestep
