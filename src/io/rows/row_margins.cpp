#include "io/rows/row_margins.h"

#include "io/rows/row_cells.h"

#include <algorithm>

namespace stonestep::rows {
namespace {

bool isAmong(const Token &token, std::initializer_list<QStringView> words)
{
    return std::ranges::any_of(
        words, [&](QStringView word) { return token.text.compare(word, Qt::CaseInsensitive) == 0; });
}

bool isYear(const Token &token)
{
    return token.text.size() == 4 && (token.text.startsWith(u"19") || token.text.startsWith(u"20"));
}

/// Whether a number stands apart from the words, as in "k = 3" or in a cell of its own.
bool hasSetting(Tokens line)
{
    for (std::size_t index = 1; index < line.size(); ++index) {
        const Token &before = line[index - 1];
        const bool followsVariable = before.isOneOf(u":") && index > 1 && line[index - 2].is(Kind::Word) &&
                                     line[index - 2].text.size() == 1 && line[index - 2].text[0].isLower();
        const bool isCell = before.is(Kind::Separator) && !isYear(line[index]);
        if (line[index].is(Kind::Number) && (before.isOneOf(u"=") || followsVariable || isCell) &&
            wholeNumber(line[index].text))
            return true;
    }
    return false;
}

void accountForCount(Lines lines, std::size_t index, Findings &findings)
{
    const Tokens line = trimmed(lines[index]);
    const Value size = std::ssize(findings.row);
    if (isOnly(line, size) && std::ranges::none_of(lines.subspan(index + 1), [](Tokens below) {
            return below.front().is(Kind::Number);
        }))
        findings.leaveOut(line.front(), say(Tr::tr("the count %1"), size));
    else if (isOnly(line, 1) && index + 1 < lines.size() && isOnly(lines[index + 1], size))
        findings.leaveOut(line.front(), Tr::tr("the number of tests"));
    else
        refuse(say(Tr::tr("A line above the row says %1, but %2 values follow. Remove that line, or move its "
                          "number into the row if it is a value."),
                   shown(line), size));
}

} // namespace

bool hasRun(Tokens line)
{
    int length = 0;
    for (const Token &token : line) {
        if (token.is(Kind::Separator))
            continue;
        const bool isDateOrTime =
            token.text.size() > 4 && (token.text.count(u'-') + token.text.count(u'/') > 1 ||
                                      token.text.contains(u':') || token.text.count(u'.') > 1);
        length = token.is(Kind::Number) && !isDateOrTime ? length + 1 : 0;
        if (length > 2 || (length == 2 && !isYear(token)))
            return true;
    }
    return false;
}

bool isText(Tokens line)
{
    return has(line, Kind::Word) && !hasRun(line) && !opensWithFailedNumber(line);
}

bool opensOutput(Tokens line)
{
    line = trimmed(line);
    if (line.size() > 1 && line[1].is(Kind::Word) &&
        isAmong(line.front(), {u"sample", u"expected", u"example"}))
        line = line.subspan(1);
    return !line.empty() && isAmong(line.front(), {u"output", u"answer", u"expected"});
}

bool endsWithCount(Tokens tokens, const Row &row)
{
    return tokens.size() >= 3 && isOnly(tokens.last(1), std::ssize(row)) &&
           isAmong(tokens[tokens.size() - 3], {u"n", u"count", u"size", u"len", u"length"});
}

void askToLeaveOut(Tokens tokens, Findings &findings)
{
    if (findings.doubt.isEmpty()) {
        findings.ask(say(Tr::tr("“%1” is not part of the row, and would have no effect."), shown(tokens)));
        findings.leaveOut(tokens.front(), say("“%1”", shown(tokens)));
    } else {
        findings.leaveOut(tokens.front(), Tr::tr("other text with numbers"));
    }
}

void accountForLinesAbove(Lines lines, Findings &findings)
{
    const QString title = Tr::tr("the title");
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const Tokens line = trimmed(lines[index]);
        const qsizetype numbers = numbersIn(line);
        if (numbers == 1 && line.size() == 1)
            accountForCount(lines, index, findings);
        else if (numbers == 1 && endsWithCount(line, findings.row))
            findings.leaveOut(line.front(), say(Tr::tr("the count %1"), findings.row.size()));
        else if (numbers > 0 && !isText(line))
            refuseSecondRow(line);
        else if (hasSetting(line))
            askToLeaveOut(line, findings);
        else if (has(line, Kind::Word))
            findings.leaveOut(line.front(), title);
    }
}

void accountForLinesBelow(Lines lines, Findings &findings)
{
    const QString text = Tr::tr("the text after the row");
    bool awaitsOutput = false;
    for (const Tokens padded : lines) {
        const Tokens line = trimmed(padded);
        const qsizetype numbers = numbersIn(line);
        const bool isOutput = opensOutput(line) ? !hasRun(line) : awaitsOutput && line.size() == 1;
        awaitsOutput =
            opensOutput(line) && !has(line, Kind::Colon) ? line.size() <= 3 : isOutput && numbers == 0;
        if (isOutput)
            findings.leaveOut(line.front(), Tr::tr("the output"));
        else if (numbers > 0 && !has(line, Kind::Word))
            refuseSecondRow(line);
        else if (numbers > 0)
            askToLeaveOut(line, findings);
        else if (has(line, Kind::Word))
            findings.leaveOut(line.front(), text);
    }
}

} // namespace stonestep::rows
