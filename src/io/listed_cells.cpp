#include "io/listed_cells.h"

#include "base/error.h"
#include "base/text.h"

#include <QMap>
#include <QRegularExpression>

namespace stonestep::tables {
namespace {

struct ListedCell {
    int i = 0;
    int j = 0;
    Entry entry;
};

/// By the name of their table, which is empty in a dictionary.
QMap<QString, std::vector<ListedCell>> listedCellsIn(const QString &text)
{
    static const QRegularExpression key(
        R"((?:^|[,;{]|(?<=\d) )[-*•\h]*(\w*?)_?(?|[\[(]{1,2}(\d{1,5}) ?(?:,|\]\[) ?(-?\d{1,5})[\])]{1,2}|)"
        R"(["']\(?(\d{1,5}) ?[-,_|:#] ?(\d{1,5})\)?["'])\h*(?:=>|->|[=:→]))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression lastValue(R"(^(?:.*=)?\h*([^=]*?)[\h,;.})]*$)",
                                              QRegularExpression::MultilineOption);
    QMap<QString, std::vector<ListedCell>> tables;
    for (auto keys = key.globalMatch(text); keys.hasNext();) {
        const QRegularExpressionMatch found = keys.next();
        const qsizetype end = keys.hasNext() ? keys.peekNext().capturedStart() : text.size();
        const QString rest = text.mid(found.capturedEnd(), end - found.capturedEnd());
        tables[found.captured(1)].push_back({found.captured(2).toInt(), found.captured(3).toInt(),
                                             entryOf(lastValue.match(rest).captured(1))});
    }
    return tables;
}

/// Nothing if a cell lies outside the table, or all are empty intervals.
std::optional<TableReading> readingOf(const std::vector<ListedCell> &cells, int size, int top, int left)
{
    TableReading reading{.size = size,
                         .entries = std::vector<Entry>(std::size_t{1} * size * (size + 1) / 2),
                         .layout = Tr::tr("as a list of cells"),
                         .isShifted = top != left,
                         .firstIndex = top};
    if (top != left)
        reading.layout = Tr::tr("as a list of cells whose intervals leave their last index out");
    bool hasCell = false;
    for (const ListedCell &listed : cells) {
        const Cell cell{listed.i - top, listed.j - left};
        if (cell.isEmpty())
            continue;
        if (!cell.isInTable(size))
            return std::nullopt;
        reading[cell] = listed.entry;
        hasCell = true;
    }
    return hasCell ? std::optional(reading) : std::nullopt;
}

} // namespace

QList<TableReading> listedReadingsOf(const QString &text, int size)
{
    constexpr qsizetype kMostTables = 4;
    QList<TableReading> readings;
    QString fault;
    const QString lines = QString(text).replace(u'\r', u'\n');
    // A table of choices may be listed too. Whichever fits best is the one that is compared.
    for (const std::vector<ListedCell> &cells : listedCellsIn(lines).values().mid(0, kMostTables)) {
        // One named cell beside a table is its answer.
        if (cells.size() == 1 && lines.trimmed().contains(u'\n'))
            continue;
        const auto word = std::ranges::find_if(
            cells, [](const ListedCell &cell) { return cell.entry.is(Entry::Kind::Unreadable); });
        if (word != cells.end()) {
            fault = say(Tr::tr("“%1” in the table is not a whole number."), word->entry.text);
            continue;
        }
        fault = say(Tr::tr("The table of this row is %1 × %1, but the text names cells up to column %2. Give "
                           "the cells of this same row."),
                    size, std::ranges::max(cells, {}, &ListedCell::j).j);
        for (const auto &[top, left] : {std::pair{0, 0}, {1, 1}, {0, 1}}) {
            if (const std::optional<TableReading> reading = readingOf(cells, size, top, left))
                readings << *reading;
        }
    }
    if (readings.isEmpty() && !fault.isEmpty())
        throw InputError(fault);
    return readings;
}

} // namespace stonestep::tables
