#include "io/rows/row_labels.h"

#include "io/rows/row_cells.h"
#include "io/rows/row_margins.h"
#include "io/rows/row_shapes.h"

#include <QRegularExpression>

#include <algorithm>

namespace stonestep::rows {
namespace {

/// What opens an item of a list: a bullet, "1.", "1)", "(a)", or the "[1]" that R prints.
struct Marker {
    std::size_t length = 0;
    const Token *number = nullptr;
};

Marker markerOf(Tokens line)
{
    const auto isLetter = [&](std::size_t index) {
        return line[index].is(Kind::Word) && line[index].text.size() == 1;
    };
    Marker marker;
    if (line.size() < 2)
        return marker;
    if (line[0].isOneOf(u"-*+>•◦▪‣·●"))
        marker = {1};
    else if (line[0].is(Kind::Number) && line[0].text.endsWith(u'.'))
        marker = {1, line.data()};
    else if (line[0].is(Kind::Number) && line[1].isOneOf(u")"))
        marker = {2, line.data()};
    else if (isLetter(0) && line[1].isOneOf(u")."))
        marker = {2};
    else if (line.size() > 3 && line[0].isOneOf(u"(") && isLetter(1) && line[2].isOneOf(u")"))
        marker = {3};
    else if (line.size() > 3 && line[0].isOneOf(u"[") && line[1].is(Kind::Number) && line[2].isOneOf(u"]"))
        marker = {3, &line[1]};
    const bool standsApart = marker.length < line.size() &&
                             (line[marker.length].followsSpace || line[marker.length].isOneOf(u"\t"));
    return standsApart ? marker : Marker();
}

/// On a single line, a dash may be a sign or an empty cell, and "1." may be a value.
bool removeOnlyMarker(Tokens &line, Findings &findings)
{
    const Marker marker = markerOf(line);
    const Tokens rest = trimmed(line.subspan(marker.length));
    if (marker.length == 0 || line[0].isOneOf(u"-+") || rest.empty())
        return false;
    if (marker.number && marker.length == 1 && rest.front().is(Kind::Number)) {
        if (rest.size() == 1 || !rest.front().text.endsWith(u'.')) {
            addValue(line.first(1), findings);
            findings.offerWithout(
                1, say(Tr::tr("the item number %1"), findings.row.front()),
                say(Tr::tr("“%1” may be the first value, or the number of an item in a list."),
                    shown(line.first(1))));
            line = rest;
        }
        return false;
    }
    if (marker.number)
        findings.leaveOut(line[0], say(Tr::tr("the item number %1"), shown(marker.number->text)));
    line = rest;
    return true;
}

/// The length of a label such as "Row 1:" or "Input: stones =", or 0.
std::size_t lengthToColon(Tokens line)
{
    std::size_t length = indexOf(line, Kind::Colon) + 1;
    if (length > line.size() || !has(line.first(length), Kind::Word) || hasRun(line.first(length)))
        return 0;
    for (std::size_t index = length; index < line.size() && !line[index].is(Kind::Number); ++index) {
        if (line[index].is(Kind::Colon))
            length = index + 1;
        else if (line[index].is(Kind::Separator))
            break;
    }
    return length;
}

/// The length of a first cell that is text, such as "Stones" or "Stones (2026)", or 0.
std::size_t lengthOfTextCell(Tokens line)
{
    const Tokens cell = line.first(indexOf(line, Kind::Separator));
    const bool isLabel =
        cell.size() < line.size() && has(cell, Kind::Word) && !hasRun(cell) &&
        (!has(cell, Kind::Number) || (cell.front().is(Kind::Word) && !cell.back().is(Kind::Number)));
    // In "For example, the stones are 5, 3" the words go on.
    const Tokens rest = trimmed(line.subspan(cell.size()));
    const bool goesOn =
        !rest.empty() && rest[0].is(Kind::Word) && rest[0].followsSpace && !opensWithFailedNumber(rest);
    return isLabel && !goesOn ? cell.size() : 0;
}

/// The length of words that run up to the first number, or 0. In "Row 1,5,3" that number is part of them.
std::size_t lengthOfWords(Tokens line, Findings &findings)
{
    static const QRegularExpression numbered("^(?:row|line|week|day|example|exercise|case|test|set|game|"
                                             "round|task|problem|question|sample|group)$",
                                             QRegularExpression::CaseInsensitiveOption);
    const std::size_t first = indexOf(line, Kind::Number);
    if (first == 0 || first + 1 >= line.size() || !line[first - 1].is(Kind::Word))
        return 0;
    const Token &word = line[first - 1];
    const Token &next = line[first + 1];
    const bool isCell = next.is(Kind::Separator) && first + 2 < line.size() && !line[first + 2].followsSpace;
    const bool takesNumber = word.text.toString().contains(numbered);
    const bool isLabel =
        next.isOneOf(u"\t|&") || (isCell && (takesNumber || next.isOneOf(u";")) && word.text[0].isUpper());
    if (isLabel && wholeNumber(line[first].text) >= 0)
        return first + 1;
    if (isCell || takesNumber) {
        const QString label = shown(line.subspan(first - 1, 2));
        findings.offerWithout(
            1, say(Tr::tr("the %1 in the label"), shown(line[first].text)),
            say(Tr::tr("The number in “%1” may be the first value, or part of a label."), label));
    }
    return first;
}

} // namespace

bool removeMarkers(std::vector<Tokens> &lines, Findings &findings)
{
    if (lines.size() == 1)
        return removeOnlyMarker(lines.front(), findings);
    const Token &opening = trimmed(lines.front()).front();
    const Marker first = markerOf(trimmed(lines.front()));
    std::vector<Tokens> items;
    Value expected = first.number ? wholeNumber(first.number->text).value_or(0) : 0;
    for (const Tokens padded : lines) {
        const Tokens line = trimmed(padded);
        const Marker marker = markerOf(line);
        if (marker.length == 0 || marker.length != first.length || line[0].kind != opening.kind ||
            (opening.is(Kind::Symbol) && line[0].text != opening.text) ||
            (marker.number && wholeNumber(marker.number->text) != expected))
            return false;
        items.push_back(trimmed(line.subspan(marker.length)));
        expected += opening.isOneOf(u"[") ? numbersIn(items.back()) : 1;
    }
    if (first.number)
        findings.leaveOut(opening, Tr::tr("the line numbers"));
    lines = std::move(items);
    return true;
}

Tokens withoutLabel(Tokens line, Findings &findings)
{
    const Tokens content = trimmed(line);
    if (content.empty() || opensWithFailedNumber(content))
        return line;
    std::size_t length = lengthToColon(content);
    if (length == 0)
        length = lengthOfTextCell(content);
    if (length == 0)
        length =
            lengthOfWords(isWrapped(line) ? Tokens(content.data(), content.size() + 1) : content, findings);
    if (length == 0 || !has(content.subspan(length), Kind::Number))
        return line;
    if (length + 1 < content.size() && content[length].is(Kind::Separator) &&
        content[length + 1].text == content[length].text)
        findings.ask(Tr::tr("The cell after the label is empty, so the first value may be missing."));
    findings.leaveOut(content.front(), say(Tr::tr("the label “%1”"), shown(content.first(length))));
    return line.subspan(static_cast<std::size_t>(content.data() - line.data()) + length);
}

} // namespace stonestep::rows
