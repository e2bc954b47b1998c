#include "io/rows/row_layout.h"

#include "io/rows/row_cells.h"
#include "io/rows/row_labels.h"
#include "io/rows/row_margins.h"
#include "io/rows/row_shapes.h"

#include <algorithm>

namespace stonestep::rows {
namespace {

/// A line drawn across a table or under a title.
bool isRule(Tokens line)
{
    return line.size() >= 3 && std::ranges::all_of(line, [](const Token &token) {
               return token.isOneOf(u"-=+|:~*") || (token.text[0] >= u'─' && token.text[0] <= u'╿');
           });
}

bool hasNumber(Tokens line)
{
    return has(line, Kind::Number);
}

/// Between two values, "---" may stand for a missing one or lead to their sum, so there it stays.
std::vector<Tokens> linesWithoutRules(Tokens tokens)
{
    const std::vector<Tokens> all = linesOf(tokens);
    std::vector<Tokens> lines;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const bool isAmongValues = index > 0 && index + 1 < all.size() && hasNumber(all[index - 1]) &&
                                   !has(all[index - 1], Kind::Word) && hasNumber(all[index + 1]);
        if (!isRule(all[index]) || (isAmongValues && !all[index].front().isOneOf(u"+├")))
            lines.push_back(all[index]);
    }
    return lines;
}

/// Whether a line is a row under a label of its own, and so does not continue the line above it.
bool isLabelledRow(Tokens line)
{
    const Tokens content = trimmed(line);
    const std::size_t label = std::min(indexOf(content, Kind::Separator), indexOf(content, Kind::Colon));
    return hasRun(content) && content.front().is(Kind::Word) && !opensWithFailedNumber(content) &&
           label < indexOf(content, Kind::Number);
}

bool isTitle(Tokens line, Tokens next)
{
    if (!isText(line))
        return false;
    // "5 kg" above a column is one of its cells, but "1690. Stone Game" is not.
    const Tokens content = trimmed(line);
    if (indexOf(content, Kind::Number) < indexOf(content, Kind::Word) && !hasRun(next) &&
        !content.front().text.endsWith(u'.'))
        return false;
    // "stones: 5," goes on in the next line, unless its comma is a spreadsheet's padding or the next line
    // starts a row of its own.
    const bool isPadded =
        separatorsIn(line) == separatorsIn(next) && std::ranges::none_of(next, &Token::followsSpace);
    return !isWrapped(line) || (!has(line, Kind::Colon) && (isPadded || isLabelledRow(next)));
}

std::size_t startOfRow(Lines lines)
{
    std::size_t last = lines.size() - 1;
    while (!hasNumber(lines[last]))
        --last;
    std::size_t start = 0;
    while (start < last && isTitle(lines[start], lines[start + 1]) &&
           !(hasNumber(lines[start]) && opensOutput(lines[start + 1])))
        ++start;
    return start;
}

/// Text ends a row that is written across, but in a column it is a cell that holds no number.
std::size_t lengthOfRow(Lines lines)
{
    bool isAcross = hasRun(lines.front());
    std::size_t length = 1;
    for (; length < lines.size(); ++length) {
        const Tokens line = lines[length];
        const bool isBelow = isAcross && !trimmed(line).front().is(Kind::Number) && isText(line) &&
                             !isWrapped(lines[length - 1]);
        if (isBelow || opensOutput(line))
            break;
        isAcross = hasRun(line);
    }
    return length;
}

/// Lines such as "Stone 1: 5" and "Stone 2: 3" are not a title and a row.
void refuseLabelledLines(Lines above, Tokens first)
{
    const Tokens line = trimmed(first);
    if (!has(line, Kind::Word) || !hasNumber(line))
        return;
    for (const Tokens title : above) {
        const bool isAlike = std::ranges::equal(trimmed(title), line, {}, &Token::kind, &Token::kind);
        if (isAlike || (hasNumber(title) && !hasRun(line)))
            refuse(
                say(Tr::tr("“%1” and “%2” each have a label. Remove the labels, and keep only the values."),
                    shown(trimmed(title)), shown(line)));
    }
}

/// The last line above a column may hold its first value, as "stones: 5" does. Returns whether it was taken.
bool takeValueFromTitle(Lines above, Findings &findings)
{
    const Tokens title = trimmed(above.back());
    if (title.size() < 2 || !title.back().is(Kind::Number) || !wholeNumber(title.back().text))
        return false;
    const Token &before = title[title.size() - 2];
    // The first title may end in a number, as "Week 3" does.
    if (before.is(Kind::Word) && above.size() > 1 && !hasNumber(above[above.size() - 2]))
        refuse(say(Tr::tr("Is “%1” a heading or a value? Remove the line, or leave only its number."),
                   shown(title)));
    if (!before.is(Kind::Colon) && !before.isOneOf(u"\t|") &&
        (!before.is(Kind::Separator) || title.back().followsSpace))
        return false;
    addValue(title.last(1), findings);
    findings.leaveOut(title.front(),
                      say(Tr::tr("the label “%1”"), shown(trimmed(title.first(title.size() - 1)))));
    findings.offerWithout(
        1, say(Tr::tr("the %1 in the title"), shown(title.last(1))),
        say(Tr::tr("The number in “%1” may be the first value, or part of a title."), shown(title)));
    return true;
}

/// A heading may have no value under it. And pandas and R write a row's number in front of it, in a column
/// with no heading.
void compareWithHeadings(Tokens headings, Tokens line, Findings &findings)
{
    const QChar separator = separatorOf({&line, 1});
    const std::vector<Tokens> cells = cellsOf(headings, separator);
    if (separator != u' ' && cells.size() > cellsOf(line, separator).size() &&
        separatorsIn(headings) == separatorsIn(line))
        findings.ask(Tr::tr("There are more headings than values, so a value may be missing."));
    if (cells.empty() || findings.row.size() < 2)
        return;
    const QString first = textOf(cells.front()).toString().toLower();
    const bool isNamed = cells.size() == findings.row.size() &&
                         (first == u"index" || first == u"id" || first == u"row" || first == u"no");
    const bool hasEmptyCorner = headings.front().is(Kind::Separator) &&
                                (!line.front().is(Kind::Separator) || line.front().isOneOf(u"|"));
    const bool areColumnNames = cells.size() > 1 && !has(headings, Kind::Colon) &&
                                (separator != u' ' || headings.front().followsSpace || first.size() <= 2);
    const bool isShifted =
        hasEmptyCorner || (areColumnNames && (findings.row.front() == 0 || findings.row.front() == 1));
    if (isNamed || (isShifted && cells.size() + 1 == findings.row.size() && !has(line, Kind::Word)))
        findings.offerWithout(
            1, say(Tr::tr("the row number %1"), findings.row.front()),
            say(Tr::tr("Under these headings, %1 may be the first value or the number of the row."),
                findings.row.front()));
}

} // namespace

void readPlainRow(Tokens tokens, Findings &findings)
{
    const std::vector<Tokens> lines = linesWithoutRules(tokens);
    const std::size_t start = startOfRow(lines);
    const Lines rest = Lines(lines).subspan(start);
    const std::size_t length = lengthOfRow(rest);
    Lines above = Lines(lines).first(start);
    refuseLabelledLines(above, rest.front());

    std::vector<Tokens> body(rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(length));
    const bool isMarked = removeMarkers(body, findings);
    if (!above.empty() && !isMarked && std::ranges::none_of(body, hasRun) &&
        takeValueFromTitle(above, findings))
        above = above.first(above.size() - 1);
    body.front() = withoutLabel(body.front(), findings);

    const std::size_t counts = readShape(body, isMarked, findings);
    if (findings.row.empty())
        refuse(Tr::tr("There are no numbers here. Give a row such as 5, 3, 1, 4, 2."));
    if (!above.empty() && length == 1)
        compareWithHeadings(above.back(), rest.front(), findings);
    accountForLinesAbove(above, findings);
    accountForLinesAbove(Lines(body).first(counts), findings);
    accountForLinesBelow(rest.subspan(length), findings);
}

} // namespace stonestep::rows
