#include "io/class_list.h"

#include "base/error.h"
#include "base/text.h"
#include "io/files.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace stonestep {
namespace {

constexpr int kLongestName = 100;
/// A title may stand above the headings.
constexpr int kMostTitleLines = 5;

using Records = QList<QStringList>;
using Columns = QList<qsizetype>;

/// An older encoding is refused, since the bytes do not tell which it is, and a wrong guess misspells names.
QString decoded(const QByteArray &bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (text.contains(QChar::Null) || text.startsWith(u"PK\x03\x04"))
        throw InputError(Tr::tr("This is not a text file. Save the class list as CSV UTF-8."));
    static const QRegularExpression lineEnd("\r\n?");
    // Excel's hint at the separator, and the fences of a list that was pasted from a chat.
    static const QRegularExpression wrapping("^(\"?sep=.\"?|```\\w*)$", QRegularExpression::MultilineOption);
    text.replace(lineEnd, "\n");
    if (const qsizetype lost = text.indexOf(QChar::ReplacementCharacter); lost >= 0 || decoder.hasError())
        throw InputError(
            say(Tr::tr("Line %1 has a letter that is not in the UTF-8 encoding, and would be printed "
                       "wrongly. Save the class list as CSV UTF-8."),
                text.left(lost).count(u'\n') + 1));
    return text.remove(wrapping).normalized(QString::NormalizationForm_C);
}

/// Empty lines are left out.
Records recordsOf(const QString &text, QChar separator)
{
    const QRegularExpression field(say(R"re(\G(?: *"((?:[^"]++|"")*+)" *|([^\n%1]*))(\n|%1|\z))re",
                                       QRegularExpression::escape(separator)));
    Records records;
    QStringList cells;
    for (const QRegularExpressionMatch &match : field.globalMatch(text)) {
        cells << (match.captured(1).replace("\"\"", "\"") + match.captured(2)).simplified();
        if (match.captured(3) == separator)
            continue;
        if (!cells.join(QString()).isEmpty())
            records << cells;
        cells.clear();
    }
    return records;
}

/// Split at the separator that gives the most cells.
Records tableOf(const QString &text)
{
    const auto cellCount = [](const Records &records) {
        return std::accumulate(records.begin(), records.end(), qsizetype{0},
                               [](qsizetype sum, const QStringList &cells) { return sum + cells.size(); });
    };
    const Records tabbed = recordsOf(text, u'\t');
    const Records other =
        std::max(recordsOf(text, u';'), recordsOf(text, u','),
                 [&](const Records &a, const Records &b) { return cellCount(a) < cellCount(b); });
    return cellCount(tabbed) >= cellCount(other) ? tabbed : other;
}

Columns columnsHeaded(const QStringList &headings, const QString &pattern)
{
    static const QRegularExpression spacing("[ _-]");
    const QRegularExpression wanted(QRegularExpression::anchoredPattern(pattern));
    Columns columns;
    for (qsizetype index = 0; index < headings.size(); ++index) {
        if (headings[index].toLower().remove(spacing).contains(wanted))
            columns << index;
    }
    return columns;
}

/// Whether more than half of the lines that fill the column are like that.
bool isMostly(const Records &students, qsizetype column,
              const std::function<bool(const QStringList &)> &isLikeThat)
{
    qsizetype balance = 0;
    for (const QStringList &cells : students) {
        if (!cells.value(column).isEmpty())
            balance += isLikeThat(cells) ? 1 : -1;
    }
    return balance > 0;
}

/// Whether the column holds single words, while another, under a heading that is not known here, could hold
/// the rest of each name.
bool mayBeHalfOfNames(const Records &students, qsizetype names, qsizetype columnCount)
{
    static const QRegularExpression namePart(R"(^\p{L}[\p{L}\p{M} .'’-]+$)");
    if (!isMostly(students, names, [&](const QStringList &cells) { return !cells[names].contains(u' '); }))
        return false;
    for (qsizetype other = 0; other < columnCount; ++other) {
        if (other != names && isMostly(students, other, [&](const QStringList &cells) {
                return cells[other].contains(namePart);
            }))
            return true;
    }
    return false;
}

/// Empty if the headings leave any doubt.
Columns usualColumns(const QStringList &headings, const Records &students)
{
    const Columns given = columnsHeaded(headings, "(first|given|fore)names?");
    const Columns family = columnsHeaded(headings, "(last|family|sur)names?");
    if (given.size() == 1 && family.size() == 1)
        return given + family;
    Columns whole = columnsHeaded(headings, "(full|student)?names?");
    if (whole.isEmpty())
        whole = columnsHeaded(headings, "students?");
    if (whole.size() != 1 || given.size() + family.size() > 1)
        return {};
    const qsizetype names = whole.first();
    if (given.isEmpty() && family.isEmpty())
        return mayBeHalfOfNames(students, names, headings.size()) ? Columns() : whole;
    // Beside "Surname" or "First name", "Name" is either the other half or all of it.
    const qsizetype part = (given + family).first();
    const bool holdsPart = isMostly(students, part, [&](const QStringList &cells) {
        return cells.value(names).contains(u' ') && cells[names].contains(cells[part], Qt::CaseInsensitive);
    });
    return holdsPart ? whole : given + whole + family;
}

/// Empty unless all of them are there.
Columns namedColumns(const QStringList &headings, const QString &names)
{
    Columns columns;
    for (const QString &name : headings.contains(names) ? QStringList{names} : names.split(u'+')) {
        const auto found = std::ranges::find_if(headings, [&](const QString &heading) {
            return heading.compare(name.simplified(), Qt::CaseInsensitive) == 0;
        });
        if (found == headings.end())
            return {};
        columns << found - headings.begin();
    }
    return columns;
}

QStringList namesIn(const Records &records, const Columns &columns)
{
    QStringList names;
    for (const QStringList &cells : records) {
        QStringList parts;
        for (const qsizetype column : columns)
            parts << cells.value(column);
        const QString name = parts.join(u' ').trimmed();
        // A gradebook has lines about the assignments between its headings and its students.
        if (names.isEmpty() && (name.isEmpty() || name == u"Points Possible"))
            continue;
        if (name.isEmpty())
            throw InputError(say(Tr::tr("The line after “%1” has no name."), names.last()));
        if (name.size() > kLongestName)
            throw InputError(say(Tr::tr("“%1…” is too long for a name."), name.left(40)));
        names << name;
    }
    if (names.isEmpty())
        throw InputError(Tr::tr("The class list has no names."));
    return names;
}

/// Whether no line holds more than a name, which may be written "Family, Given".
bool isOneColumn(const Records &lines, const Records &table)
{
    static const QRegularExpression separator("[;@]|,\\S|,.*,|, \\d");
    return std::ranges::all_of(table, [](const QStringList &cells) { return cells.size() == 1; }) ||
           std::ranges::all_of(lines, [](const QStringList &cells) {
               return cells.size() == 1 && !cells.first().contains(separator);
           });
}

} // namespace

QStringList namesInClassList(const QByteArray &bytes, const QString &column, const QString &setting)
{
    const QString text = decoded(bytes);
    const Records table = tableOf(text);
    const Records lines = recordsOf(text, u'\t');
    const Records &records =
        !table.isEmpty() && table.first().size() == 1 && isOneColumn(lines, table) && !text.contains(u'"')
            ? lines
            : table;
    for (qsizetype line = 0; line < std::min<qsizetype>(records.size(), kMostTitleLines + 1); ++line) {
        const Columns columns = column.isEmpty() ? usualColumns(records[line], records.mid(line + 1))
                                                 : namedColumns(records[line], column);
        if (!columns.isEmpty())
            return namesIn(records.mid(line + 1), columns);
        if (records[line].size() - records[line].count(QString()) > 1) // This is no title.
            break;
    }
    if (table.isEmpty() || (column.isEmpty() && isOneColumn(lines, table)))
        return namesIn(lines, {0});
    if (const int place = column.toInt(); place >= 1 && place <= table.first().size())
        return namesIn(table, {place - 1});
    const QString cause = column.isEmpty() ? Tr::tr("It is not clear which column holds the names.")
                                           : say(Tr::tr("There is no column “%1”."), column);
    throw InputError(say(Tr::tr("%1 Set %2 to one of these, or to two joined by +: %3. If the file has no "
                                "headings, give the column's number."),
                         cause, setting, table.first().join(", ").left(300)));
}

QStringList readClassList(const QString &path, const QString &column, int most, const QString &setting)
{
    const QByteArray bytes = readFile(path, 2);
    try {
        QStringList names = namesInClassList(bytes, column, setting);
        if (names.size() > most)
            throw InputError(say(Tr::tr("There are %1 names, and the limit is %2. Split the list."),
                                 grouped(names.size()), most));
        return names;
    } catch (const InputError &error) {
        throw InputError(say("%1: %2", path, error.message()));
    }
}

} // namespace stonestep
