#include "io/row_reader.h"

#include "io/error.h"
#include "io/files.h"
#include "io/text.h"

#include <QRegularExpression>
#include <QTextStream>

#include <algorithm>
#include <optional>

namespace stonestep {
namespace {

using Pattern = QRegularExpression;

bool matches(const Pattern &pattern, const QString &text)
{
    return pattern.match(text).hasMatch();
}

[[noreturn]] void refuse(const QString &message)
{
    throw InputError(message);
}

/// One spelling for each kind of dash, comma, space and line end, and no quotes.
QString normalised(QString text)
{
    static const Pattern fullWidth("[\\x{ff01}-\\x{ff5e}]");
    static const Pattern lineEnd("\r\n?|[\\x{2028}\\x{2029}]");
    static const Pattern dash("[\\x{2010}-\\x{2013}\\x{2212}]");
    static const Pattern quotedGroups(
        "\"(-?\\d+[, ]\\d[\\d, ]*)\"(?=[,;\t]|\n.)|(?<=[,;\t\n])\"(-?\\d+[, ]\\d[\\d, ]*)\"");
    static const Pattern thinGroups("\\d+[\\x{2009}\\x{202f}']\\d{3}");
    static const Pattern quoteInside("\\d++[\"'`\\x{2018}\\x{2019}\\x{201c}\\x{201d}]++\\d++");
    static const Pattern space("\\p{Zs}");
    static const Pattern unseen("[\"'`\\x{2018}\\x{2019}\\x{201c}\\x{201d}\\p{Cf}\\x{1a}]");

    if (matches(fullWidth, text)) {
        for (QChar &character : text) {
            if (character >= u'！' && character <= u'～')
                character = QChar(character.unicode() - u'！' + u'!');
        }
    }
    text.replace(lineEnd, "\n").replace(dash, "-").replace(u'、', u',');
    // Without its quotes or thin spaces, one such number would pass for several.
    for (const Pattern &pattern : {quotedGroups, thinGroups, quoteInside}) {
        if (const auto match = pattern.match(text); match.hasMatch())
            refuse(
                say(Tr::tr("%1 has a separator inside it. Write whole numbers without thousands separators."),
                    match.captured().left(24)));
    }
    return text.replace(space, " ").remove(unseen);
}

bool startsAsNumber(const QString &cell)
{
    static const Pattern pattern("^[-+]?\\.?\\d[^\\p{L}]*$|^[-+]?\\d+[Ll]{0,2}$|^[-+]?[\\d.]+[Ee][-+]?\\d+$");
    return matches(pattern, cell);
}

QChar separatorOf(const QString &text)
{
    for (const QChar separator : {u'\t', u';', u',', u'|'}) {
        if (text.contains(separator))
            return separator;
    }
    return u' ';
}

/// Empty cells at either end are a spreadsheet's padding, and are dropped.
QStringList cellsOf(const QString &line, QChar separator)
{
    QStringList cells = line.split(separator, separator == u' ' ? Qt::SkipEmptyParts : Qt::KeepEmptyParts);
    for (QString &cell : cells)
        cell = cell.trimmed();
    while (!cells.isEmpty() && cells.last().isEmpty())
        cells.removeLast();
    while (!cells.isEmpty() && cells.first().isEmpty())
        cells.removeFirst();
    return cells;
}

/// The contents of the one bracketed list, if the row is written as one.
std::optional<QString> bracketedList(const QString &text)
{
    // A list opens a line, or follows a label, a type or a call; other brackets belong to a title.
    static const Pattern list("(?:^|[=:\\](]|\\blist|\\bof|\\basList|\\bc|\\bvec!)[ \t]*+"
                              "[\\[{(]([^\\[\\]{}()]*+)[\\]})](?![ \t]*+[\\[{=])",
                              Pattern::MultilineOption);
    static const Pattern nested("[\\]})]\\s*+,\\s*+[\\[{(]");
    static const Pattern runsOn("\\d\\s*+[\\]})][ \t\\]})]*+[,;]?[ \t]*+[-+]?\\d");
    static const Pattern digit("\\d");
    static const Pattern word("\\p{L}{3}");
    static const Pattern bareRow("^[ \t]*+[-+]?\\d++[ \t,;]++[-+]?\\d|^[ \t]*+[-+]?\\d++[ \t]*+$",
                                 Pattern::MultilineOption);

    QStringList lists;
    for (const auto &match : list.globalMatch(text)) {
        if (matches(digit, match.captured(1)) ? !matches(word, match.captured(1))
                                              : match.captured(1).isEmpty())
            lists << match.captured(1);
    }
    if (lists.size() > 1 || matches(nested, text) || (lists.size() == 1 && matches(runsOn, text)) ||
        (lists.size() == 1 && matches(bareRow, QString(text).remove(list))))
        refuse(Tr::tr("There is more than one row here. Give one list of numbers."));
    return lists.isEmpty() ? std::nullopt : std::optional(lists.first());
}

/// What programs, spreadsheets and slips of the hand ("l0") put in place of a number.
/// It must not pass for a title or a label.
bool opensWithFailedNumber(const QString &line)
{
    static const Pattern pattern(
        R"(^[\s,;]*+([lo]++\d[lo\d]*+|nan|inf|infinity|n/?a|null|none|#[a-z/0]++[!?]|#n/a)\s*+([,;\t]|$|[-+]?\d))",
        Pattern::CaseInsensitiveOption);
    return matches(pattern, line);
}

bool isTitle(const QString &line)
{
    static const Pattern opensWithWord("^[\\s,;#/*]*+\\p{L}");
    static const Pattern wordThenRow("^\\s*\\p{L}+( +[-+]?\\d+){2,}\\s*$");
    const QChar separator = separatorOf(line);
    if (!matches(opensWithWord, line) || opensWithFailedNumber(line))
        return false;
    // In "Week 3" the number is part of the title.
    return separator == u' ' ? !matches(wordThenRow, line)
                             : std::ranges::none_of(cellsOf(line, separator), startsAsNumber);
}

/// The lines that hold the row, without titles, comments, empty rows or a label.
QStringList rowLines(const QString &text)
{
    static const Pattern blank("^[\\s,;]*+$|^\\s*+(#|//)");
    static const Pattern label("^\\s*+\\p{L}[^:=]*+[:=]");
    static const Pattern labelledRow("^\\s*+\\p{L}[^:=]*+[:=]\\s*+[-+]?\\d++\\s*+[,;\t ]\\s*+[-+]?\\d");
    // "stones 5,3" has no label cell: its 5 would be lost.
    static const Pattern labelCell(
        R"(^[\s,;]*+\p{L}{2}[^,;\t]*+(?<!\d)[,;\t]|^\s*+\p{L}{2,}+ (?![^,;\t]*+[,;\t]))");
    static const Pattern endsInNumber(R"( [-+]?\d+\s*$)");
    static const Pattern oneNumber(R"(^\s*[-+]?\d+\s*$)");

    QStringList lines = text.split(u'\n');
    lines.removeIf([](const QString &line) { return matches(blank, line) && !opensWithFailedNumber(line); });
    for (bool isFirst = true;
         lines.size() > 1 && !matches(labelledRow, lines.first()) && isTitle(lines.first());
         isFirst = false) {
        // Between a column's heading and its values, "about 5" is more likely a value than a second heading.
        if (!isFirst && matches(endsInNumber, lines[0]) && matches(oneNumber, lines[1]))
            refuse(say(Tr::tr("Is “%1” a heading or a value? Remove the line, or leave only its number."),
                       lines[0].trimmed().left(24)));
        lines.removeFirst();
    }
    if (lines.isEmpty())
        return lines;
    QString &first = lines.first();
    if (matches(label, first))
        first.remove(label);
    else if (!isTitle(first) && !opensWithFailedNumber(first))
        first.remove(labelCell);
    return lines;
}

/// Refuses "1,000", which is one number to some people and two to others.
void refuseThousands(const QString &text)
{
    static const Pattern zeroLed("\\d++,0\\d\\d(?!\\d)");
    static const Pattern group("(?<![\\d,])\\d{1,3}(,\\d{3})++(?![\\d])");
    static const Pattern otherSeparator("\\d,? +[-+]?\\d");
    const auto match = (matches(otherSeparator, text) ? group : zeroLed).match(text);
    if (match.hasMatch())
        refuse(say(Tr::tr("In %1, is the comma a separator or does it mark thousands? Leave out thousands "
                          "separators, and put a space after each comma between values."),
                   match.captured().left(24)));
}

/// Accepts one line, one column, or a count and then one line.
QStringList rowCells(const QStringList &lines)
{
    static const Pattern finalStop("[;.]\\s*$");
    const QString text = lines.join(u'\n').remove(finalStop);
    const QChar separator = separatorOf(text);
    if (separator == u',')
        refuseThousands(text);

    QList<QStringList> rows;
    bool continues = false;
    for (const QString &line : text.split(u'\n')) {
        if (continues)
            rows.last() << cellsOf(line, separator);
        else
            rows << cellsOf(line, separator);
        continues = (separator == u',' || separator == u';') && line.trimmed().endsWith(separator);
    }

    if (rows.size() == 1)
        return rows.first();
    if (std::ranges::all_of(rows, [](const QStringList &cells) { return cells.size() <= 1; })) {
        QStringList column;
        for (const QStringList &cells : rows)
            column << cells;
        return column;
    }
    if (rows.size() == 2 && rows.first().size() == 1) {
        if (rows.first().first().toLongLong() != rows.last().size())
            refuse(say(Tr::tr("The first line says %1, but %2 values follow."), rows.first().first().left(24),
                       rows.last().size()));
        return rows.last();
    }
    const qsizetype columns = std::ranges::max(rows, {}, &QStringList::size).size();
    refuse(
        say(Tr::tr("This looks like a table of %1 columns, not one row. If it is one list on several lines, "
                   "put brackets around it."),
            columns));
}

Value readValue(const QString &cell, qsizetype place)
{
    static const Pattern whole("^([-+]?\\d+)(?:[.,]0{1,2}|\\.0{4,}|\\.|[Ll]{1,2})?$");
    static const Pattern scientific(R"(^[-+]?\d(\.\d{1,12})?[Ee]\+?\d{1,2}$)");
    static const Pattern thousands("^[-+]?[1-9]\\d{0,2}([., ]\\d{3})+([.,]0{1,2})?$");
    static const Pattern shape("^\\d+ ?[x×*] ?\\d+$");
    static const Pattern fraction("^[-+]?\\d*[.,]\\d+$");
    static const Pattern severalNumbers("^[-+]?\\d+([ ,;]+[-+]?\\d+)+$");

    // Spreadsheets write large numbers with an exponent. A double holds all within the limit exactly.
    const auto match = whole.match(cell);
    const double value = match.hasMatch() ? match.capturedView(1).toDouble() : cell.toDouble();
    const bool isWhole = match.hasMatch() || (matches(scientific, cell) && value == std::trunc(value));
    if (isWhole && std::abs(value) <= kValueLimit)
        return static_cast<Value>(value);

    const QString shown = cell.size() > 24 ? cell.left(23) + u'…' : cell;
    if (cell.isEmpty())
        refuse(say(Tr::tr("A value is missing at place %1."), place));
    if (isWhole)
        refuse(say(Tr::tr("%1 at place %2 is past the limit of ±%3."), shown, place, grouped(kValueLimit)));
    if (matches(thousands, cell))
        refuse(
            say(Tr::tr("“%1” at place %2 may have a thousands separator. Write it as a plain whole number."),
                shown, place));
    if (matches(fraction, cell))
        refuse(say(Tr::tr("%1 at place %2 is not a whole number."), shown, place));
    if (matches(shape, cell))
        refuse(say(
            Tr::tr("“%1” at place %2 is a shape. Give each dimension once: 10×30 and 30×5 are 10, 30, 5."),
            shown, place));
    if (matches(severalNumbers, cell))
        refuse(say(Tr::tr("“%1” at place %2 is more than one number. Use the same separator throughout."),
                   shown, place));
    refuse(say(Tr::tr("“%1” at place %2 is not a whole number."), shown, place));
}

} // namespace

Row readRow(const QString &text)
{
    if (text.size() > kRowMegabytes * kMegabyte)
        refuse(say(Tr::tr("This text is larger than the limit of %1 MB."), kRowMegabytes));
    static const Pattern wrap("([,;])\\s*\n");
    const QString plain = normalised(text);
    std::optional<QString> list = bracketedList(plain);
    if (list)
        list->replace(wrap, "\\1").replace(u'\n', separatorOf(*list));
    const QStringList cells = rowCells(list ? QStringList{*list} : rowLines(plain));
    if (cells.isEmpty())
        refuse(Tr::tr("There are no numbers here. Give a row such as 5, 3, 1, 4, 2."));

    Row row;
    for (const QString &cell : cells)
        row.push_back(readValue(cell, std::ssize(row) + 1));
    return row;
}

Row readRowFile(const QString &path)
{
    return readRow(QTextStream(readFile(path, kRowMegabytes)).readAll());
}

} // namespace stonestep
