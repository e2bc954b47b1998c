#include "io/rows/row_shapes.h"

#include "io/rows/row_cells.h"
#include "io/rows/row_margins.h"
#include "io/rows/row_reader.h"

#include <algorithm>

namespace stonestep::rows {
namespace {

bool isOneCell(Tokens line)
{
    return !hasRun(line) && numbersIn(line) <= 1;
}

/// Whether the line is one number with a comma or a space inside it, such as 5,00 or 1,200.
bool isOneSpelledNumber(Tokens line)
{
    const QStringView text = textOf(trimmed(line));
    return text.endsWith(u",00") ? wholeNumber(text).has_value() : hasThousands(text);
}

/// The value of a line such as 1,500, if it is one number.
std::optional<Value> valueWithThousands(Tokens line)
{
    const QStringView text = textOf(trimmed(line));
    if (!hasThousands(text) || text.contains(u'.'))
        return std::nullopt;
    const std::optional<Value> value = wholeNumber(text.toString().remove(u',').remove(u' '));
    return value && std::abs(*value) <= kValueLimit ? value : std::nullopt;
}

QString thousandsDoubt(Tokens line)
{
    return say(Tr::tr("“%1” may be several values, or one number with its thousands marked."),
               shown(trimmed(line)));
}

/// A judge's input opens with the number of values, and before that may have the number of tests.
void questionCount(Findings &findings)
{
    const Row &row = findings.row;
    const Value size = std::ssize(row);
    const auto why = [](Value count) {
        return say(Tr::tr("The %1 at the top may be a value, or a count of the values below it."), count);
    };
    if (size > 1 && row[0] == size - 1 && findings.alternatives.empty())
        findings.offerWithout(1, say(Tr::tr("the count %1"), row[0]), why(row[0]));
    else if (size > 3 && row[0] == 1 && row[1] == size - 2)
        findings.offerWithout(2, say(Tr::tr("the number of tests and the count %1"), row[1]), why(row[1]));
}

void readLine(Tokens line, Findings &findings)
{
    addValues({&line, 1}, separatorOf({&line, 1}), findings);
    // 5,00 and 1,234 may each be one number, but values of three digits each, as in 100,200, are an everyday
    // row.
    const Tokens content = trimmed(line);
    if (content.size() < 3 || !content[1].isOneOf(u",") || numbersIn(content) != std::ssize(findings.row))
        return;
    if (const std::optional<Value> value = wholeNumber(textOf(content)); value && !findings.doubt.isEmpty()) {
        findings.offer({*value}, findings.doubt);
    } else if (std::abs(findings.row.front()) < 100) {
        if (const std::optional<Value> thousands = valueWithThousands(content))
            findings.offer({*thousands}, thousandsDoubt(content));
    }
}

bool isOneWrappedLine(Lines lines)
{
    return std::ranges::all_of(lines.first(lines.size() - 1), isWrapped);
}

bool countsUp(const std::vector<Tokens> &cells)
{
    Value next = !cells.empty() && isOnly(cells.front(), 0) ? 0 : 1;
    return std::ranges::all_of(cells, [&](Tokens cell) { return isOnly(cell, next++); });
}

[[noreturn]] void refuseTable(Lines lines, QChar separator)
{
    std::size_t columns = 0;
    for (const Tokens line : lines) {
        if (has(line, Kind::Word) && hasRun(line))
            refuseSecondRow(trimmed(line));
        columns = std::max(columns, cellsOf(line, separator).size());
    }
    const std::vector<Tokens> top = cellsOf(lines.front(), separator);
    QString advice = Tr::tr("Keep only the values of the row, on one line or in one column.");
    if (columns == 2)
        advice = Tr::tr("Keep only the column of values. For matrices, give each dimension once: 10×30 and "
                        "30×5 are 10, 30, 5.");
    else if (top.size() == columns && countsUp(top))
        advice = Tr::tr("If the first line only numbers the columns, remove it.");
    else if (top.size() == columns && numbersIn(lines[0]) == std::ssize(top) && !isOneCell(lines[1]))
        advice = Tr::tr(
            "Keep only the row that you want. If all its numbers are one list, put brackets around it.");
    if (columns == 2 && separator == u',')
        advice += u' ' + Tr::tr("If the commas are decimal commas, write whole numbers instead.");
    refuse(say(Tr::tr("This looks like a table of %1 columns, not one row. %2"), columns, advice));
}

/// A spreadsheet ends lines with a comma too, where their last cell is empty.
void readWrappedLine(Lines lines, QChar separator, Findings &findings)
{

    const bool isRectangle = std::ranges::all_of(
        lines, [&](Tokens line) { return separatorsIn(line) == separatorsIn(lines.front()); });
    if (isRectangle && isWrapped(lines.back()) && numbersIn(lines.front()) == 2)
        refuseTable(lines, separator);
    addValues(lines, separator, findings);
    if (isOneCell(lines.front()))
        questionCount(findings);
    else if (isRectangle)
        findings.ask(Tr::tr("These lines may be one list, or a table with empty cells at the right."));
}

/// Reads the lines below counts. Returns false if they are not one row of that many values.
bool readCountedLines(Lines counts, Lines lines, QChar separator, Findings &findings)
{
    qsizetype values = 0;
    for (const Tokens line : lines)
        values += numbersIn(line);
    const bool isCounted = isOnly(counts.back(), values);
    if (lines.size() == 1 && !isCounted && isOneSpelledNumber(lines.front()))
        return false;
    if (!isOneWrappedLine(lines) && !isCounted)
        return false;
    addValues(lines, separator, findings);
    const std::optional<Value> value =
        counts.size() == 1 && lines.size() == 1 ? valueWithThousands(lines.front()) : std::nullopt;
    if (value && std::abs(findings.row.front()) < 100)
        findings.ask(thousandsDoubt(lines.front()) + u' ' +
                     Tr::tr("If it is one, write it with digits only."));
    if (lines.size() > 1 && std::ranges::all_of(lines, [](Tokens line) { return numbersIn(line) == 2; }))
        findings.ask(Tr::tr("This looks like a table of 2 columns, not one row."));
    return true;
}

} // namespace

bool isWrapped(Tokens line)
{
    return line.size() > 1 && line.back().isOneOf(u",;") && line[line.size() - 2].is(Kind::Number);
}

std::size_t readShape(Lines lines, bool isMarked, Findings &findings)
{
    if (lines.size() == 1) {
        readLine(lines.front(), findings);
        return 0;
    }
    const QChar separator = separatorOf(lines);
    const auto counts = static_cast<std::size_t>(std::ranges::find_if_not(lines, isOneCell) - lines.begin());
    if (counts < lines.size() && isOneWrappedLine(lines)) {
        readWrappedLine(lines, separator, findings);
        return 0;
    }
    const bool mayBeCounted =
        !isMarked && counts > 0 && counts <= 2 && counts < lines.size() &&
        std::ranges::all_of(
            lines.first(counts),
            [](Tokens line) { return trimmed(line).size() == 1 && has(line, Kind::Number); });
    if (mayBeCounted && readCountedLines(lines.first(counts), lines.subspan(counts), separator, findings))
        return counts;
    const bool isColumn = std::ranges::all_of(
        lines, [](Tokens line) { return isOneCell(line) || isOneSpelledNumber(line) || isText(line); });
    if (!isColumn)
        refuseTable(lines, separator);
    for (const Tokens line : lines)
        addValue(trimmed(line), findings);
    if (!isMarked)
        questionCount(findings);
    return 0;
}

} // namespace stonestep::rows
