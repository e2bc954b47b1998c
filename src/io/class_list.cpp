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

/// What is not Unicode is taken for Windows-1252, in which Excel saves a CSV in western Europe.
QString decoded(const QByteArray &bytes)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError()) {
        constexpr QStringView kFrom128 = u"€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
        text = QString::fromLatin1(bytes);
        for (QChar &letter : text) {
            if (letter.unicode() >= 128 && letter.unicode() < 160)
                letter = kFrom128[letter.unicode() - 128];
        }
    }
    if (text.contains(QChar::Null) || text.startsWith(u"PK\x03\x04"))
        throw InputError(Tr::tr("This is not a text file. Save the class list as CSV."));
    static const QRegularExpression lineEnd("\r\n?");
    // Excel's hint at the separator, and the fences of a list that was pasted from a chat.
    static const QRegularExpression wrapping("^(\"?sep=.\"?|```\\w*)$", QRegularExpression::MultilineOption);
    return text.replace(lineEnd, "\n").remove(wrapping).normalized(QString::NormalizationForm_C);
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

/// Empty if the headings leave any doubt.
Columns usualColumns(const QStringList &headings)
{
    const Columns given = columnsHeaded(headings, "(first|given|fore)names?");
    const Columns family = columnsHeaded(headings, "(last|family|sur)name");
    if (given.size() == 1 && family.size() == 1)
        return given + family;
    for (const char *pattern : {"(full|student)?names?", "students?"}) {
        if (const Columns whole = columnsHeaded(headings, pattern); !whole.isEmpty())
            return whole.size() == 1 ? given.mid(0, whole.size()) + whole : Columns();
    }
    return {};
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
        const Columns columns =
            column.isEmpty() ? usualColumns(records[line]) : namedColumns(records[line], column);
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
