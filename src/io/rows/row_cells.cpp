#include "io/rows/row_cells.h"

#include "io/rows/row_reader.h"

#include <QRegularExpression>

#include <algorithm>

namespace stonestep::rows {
namespace {

using Pattern = QRegularExpression;

constexpr qsizetype kLongestNumber = 64;

bool matches(const Pattern &pattern, QStringView text)
{
    return pattern.match(text.left(kLongestNumber).toString()).hasMatch();
}

bool isDigits(QStringView text)
{
    return !text.isEmpty() &&
           std::ranges::all_of(text, [](QChar each) { return each >= u'0' && each <= u'9'; });
}

Value valueOfDigits(QStringView digits)
{
    Value value = 0;
    for (const QChar digit : digits)
        value = std::min((value * 10) + (digit.unicode() - u'0'), kValueLimit + 1);
    return value;
}

/// Works on the digits, since a double would round 5.0000000000000000001 to a whole number.
std::optional<Value> unsignedNumber(QStringView text)
{
    static const Pattern spelling(
        R"(^(\d++(?:_\d{3})*+)(?:\.(\d*+)|,0{1,2}$)?(?:[Ee]([-+]?\d{1,3}))?(?:[Uu]?[Ll]{0,2}|[Ffn]|[iu](?:32|64))$)");
    if (isDigits(text))
        return valueOfDigits(text);
    if (text.size() > kLongestNumber || hasThousands(text))
        return std::nullopt;
    const auto match = spelling.match(text.toString());
    if (!match.hasMatch())
        return std::nullopt;
    const QString whole = match.captured(1).remove(u'_');
    const qsizetype point = std::max<qsizetype>(whole.size() + match.captured(3).toInt(), 0);
    const QString digits = (whole + match.captured(2)).leftJustified(point, u'0');
    if (valueOfDigits(QStringView(digits).sliced(point)) != 0)
        return std::nullopt;
    return valueOfDigits(QStringView(digits).first(point));
}

QString faultOf(Tokens cell, qsizetype place)
{
    static const Pattern fraction(R"(^[-+]?\d*[.,]\d+$)");
    static const Pattern shape(R"(^[1-9]\d* ?[x×] ?\d+$)");
    static const Pattern quoteInside(R"(^[-+]?\d+["']\d)");
    static const Pattern accounting(R"(^\(\W?[\d.,]+\)$)");
    static const Pattern several(R"(^[-+]?\d+([ ,;]+[-+]?\d+)+$)");

    const QStringView text = textOf(cell);
    const auto about = [&](const QString &message) { return say(message, shown(text), place); };
    if (text.isEmpty())
        return say(Tr::tr("A value is missing at place %1."), place);
    if (hasThousands(text))
        return about(
            Tr::tr("“%1” at place %2 may have a thousands separator. Write it as a plain whole number."));
    if (matches(fraction, text))
        return about(Tr::tr("%1 at place %2 is not a whole number."));
    if (matches(shape, text))
        return about(
            Tr::tr("“%1” at place %2 is a shape. Give each dimension once: 10×30 and 30×5 are 10, 30, 5."));
    if (matches(quoteInside, text))
        return about(Tr::tr("“%1” at place %2 has a separator inside it. Write it as a plain whole number."));
    if (matches(accounting, text))
        return about(
            Tr::tr("“%1” at place %2 is in brackets. If it is negative, write it with a minus sign."));
    if (matches(several, text))
        return about(Tr::tr("“%1” at place %2 is more than one number. Use the same separator throughout."));
    if (text.contains(u"...") || text.contains(u'…'))
        return about(Tr::tr("“%1” at place %2 stands for values that are not shown. Give every value."));
    return about(Tr::tr("“%1” at place %2 is not a whole number."));
}

/// Whether the token at `index` is a comma with digits hard against it on both sides.
bool isTightComma(Tokens line, std::size_t index)
{
    return index > 0 && index + 1 < line.size() && line[index].isOneOf(u",") &&
           line[index - 1].is(Kind::Number) &&
           textOf(line.subspan(index - 1, 3)).size() ==
               line[index - 1].text.size() + 1 + line[index + 1].text.size() &&
           line[index + 1].text[0].isDigit();
}

[[noreturn]] void refuseThousands(Tokens number)
{
    refuse(say(Tr::tr("Is “%1” one number with its thousands marked, or two values? Write one number with "
                      "digits only, and put a comma and a space between values."),
               shown(number)));
}

/// Nobody writes a value as 000 or 050, so such a group belongs to the number before it.
void checkSpaces(Tokens line)
{
    for (std::size_t index = 1; index < line.size(); ++index) {
        const Tokens pair = line.subspan(index - 1, 2);
        if (pair[1].text.startsWith(u'0') && hasThousands(textOf(pair)))
            refuseThousands(pair);
    }
}

/// A comma without a space may stand inside a number, if other commas have one or a zero follows it.
void checkCommas(Tokens line, Findings &findings)
{
    bool hasSpaces = false;
    for (std::size_t index = 1; index < line.size(); ++index)
        hasSpaces |= line[index].followsSpace && line[index].is(Kind::Number);

    for (std::size_t index = 1; index < line.size(); ++index) {
        if (!isTightComma(line, index))
            continue;
        const Tokens pair = line.subspan(index - 1, 3);
        const bool isZeroLed = pair[2].text.size() > 1 && pair[2].text[0] == u'0' &&
                               pair[2].text[1].isDigit() && !pair[0].text.startsWith(u'0');
        const bool startsGroup = hasSpaces && (index == 1 || pair[0].followsSpace);
        if ((isZeroLed || startsGroup) && hasThousands(textOf(pair)))
            refuseThousands(pair);
        if (findings.doubt.isEmpty() && (isZeroLed || (startsGroup && !isTightComma(line, index + 2))))
            findings.ask(
                say(Tr::tr("“%1” may be two values, or one number with a decimal comma. Values must be "
                           "whole numbers."),
                    shown(pair)));
    }
}

} // namespace

std::optional<Value> wholeNumber(QStringView text)
{
    const bool isNegative = text.startsWith(u'-');
    const std::optional<Value> size =
        unsignedNumber(isNegative || text.startsWith(u'+') ? text.sliced(1) : text);
    return size && isNegative ? std::optional(-*size) : size;
}

bool isOnly(Tokens line, Value value)
{
    const Tokens content = trimmed(line);
    return content.size() == 1 && wholeNumber(content.front().text) == value;
}

bool hasThousands(QStringView text)
{
    static const Pattern thousands(R"(^[-+]?[1-9]\d{0,2}(?:[.,'\p{Zs}]\d{3})+(?:[.,]0{1,2})?$)");
    return text.size() > 4 && text.size() <= kLongestNumber && matches(thousands, text);
}

bool opensWithFailedNumber(Tokens line)
{
    static const Pattern failed(
        R"(^(?:#[^\s,;]|(?:(?-i:[lIO]|[lIOo]++\d[lIOo\d]*+)|\x{fffd}{1,2}\d++|nan|inf|infinity|n[/.]?a\.?|<na>|null|nil|none|)"
        R"(undefined|missing|true|false|err:\d++)\x22?\s*+(?:[,;\t|]|$|(?<=\s)[-+]?\d)))",
        Pattern::CaseInsensitiveOption);
    return matches(failed, textOf(trimmed(line)));
}

QChar separatorOf(Lines lines)
{
    static constexpr QStringView strongestFirst = u"\t;|&, ";
    qsizetype strongest = strongestFirst.size() - 1;
    for (const Tokens line : lines) {
        for (const Token &token : trimmed(line)) {
            if (token.is(Kind::Separator))
                strongest = std::min(strongest, strongestFirst.indexOf(token.text[0]));
        }
    }
    return strongestFirst[strongest];
}

std::vector<Tokens> cellsOf(Tokens line, QChar separator)
{
    line = trimmed(line);
    std::vector<Tokens> cells;
    std::size_t start = 0;
    for (std::size_t index = 1; index < line.size(); ++index) {
        if (separator == u' ' ? line[index].followsSpace : line[index].text[0] == separator) {
            cells.push_back(line.subspan(start, index - start));
            start = separator == u' ' ? index : index + 1;
        }
    }
    if (!line.empty())
        cells.push_back(line.subspan(start));
    return cells;
}

void addValue(Tokens cell, Findings &findings)
{
    const qsizetype place = std::ssize(findings.row) + 1;
    const std::optional<Value> value = wholeNumber(textOf(cell));
    if (!value)
        refuse(faultOf(cell, place));
    if (std::abs(*value) > kValueLimit)
        refuse(say(Tr::tr("%1 at place %2 is past the limit of ±%3."), shown(cell), place,
                   grouped(kValueLimit)));
    findings.row.push_back(*value);
}

void addValues(Lines lines, QChar separator, Findings &findings)
{
    for (const Tokens line : lines) {
        if (separator == u',')
            checkCommas(trimmed(line), findings);
        else if (separator == u' ')
            checkSpaces(line);
        std::vector<Tokens> cells = cellsOf(line, separator);
        // A sentence ends its list with "4, and 2" or "4 and 2".
        if (const Tokens last = cells.empty() ? Tokens() : cells.back();
            cells.size() > 1 && (last.size() == 2 || last.size() == 3) &&
            last[last.size() - 2].text == u"and") {
            cells.pop_back();
            if (last.size() == 3)
                cells.push_back(last.first(1));
            cells.push_back(last.last(1));
        }
        for (const Tokens cell : cells)
            addValue(cell, findings);
    }
}

} // namespace stonestep::rows
