#include "io/table_reader.h"

#include "io/listed_cells.h"
#include "io/rows/row_findings.h"
#include "io/rows/row_spelling.h"
#include "io/table_layouts.h"

#include <utility>

namespace stonestep {
namespace {

using namespace tables;
using GridLines = std::span<const GridLine>;

/// How many lines above a table, or below it, may hold numbers that are not its own.
constexpr std::size_t kWidestMargin = 6;

bool isUnreadable(const Entry &entry)
{
    return entry.is(Entry::Kind::Unreadable);
}

bool hasWords(const GridLine &line)
{
    return std::ranges::any_of(line.entries, isUnreadable);
}

/// Whether the values count up from 0 or 1, or are the row's.
bool isHeader(std::span<const Value> values, int size, const Row &row)
{
    const auto breaksCount = [](Value one, Value next) { return next <= one || next - 1 != one; };
    return std::ranges::equal(values, row) ||
           (std::ssize(values) >= size && (values[0] == 0 || values[0] == 1) &&
            std::ranges::adjacent_find(values, breaksCount) == values.end());
}

/// Whether a line beside the table can be something else: a title, a count, a header, the row or the answer.
bool mayBeMargin(const GridLine &line, const GridLine &neighbour, int size, const Row &row)
{
    const Row numbers = line.numbers();
    const bool isTitle = hasWords(line) && 2 * numbers.size() <= line.entries.size() + 1;
    return isTitle || (!line.label.isEmpty() && line.label != neighbour.label) || numbers.size() <= 1 ||
           isHeader(numbers, size, row) ||
           (numbers[0] == 0 && isHeader(std::span(numbers).subspan(1), size, row));
}

/// Stonestep can export the best choices beside the values, or below them under the same header.
void removeChoices(std::vector<GridLine> &lines, int size)
{
    const auto width = static_cast<std::size_t>(size);
    for (std::size_t header = 0; header + 2 * width + 1 < lines.size() + width && header < 2; ++header) {
        if (!lines[header].label.isEmpty() && lines[header] == lines[header + width + 1])
            lines.resize(header + width + 1);
    }
    const auto hasChoices = [&](const GridLine &line) {
        return line.entries.size() > 2 * width && line.entries[width].is(Entry::Kind::Blank) &&
               line.entries[width - 1].is(Entry::Kind::Number);
    };
    if (lines.size() == width && std::ranges::all_of(lines, hasChoices)) {
        for (GridLine &line : lines)
            line.entries.resize(width);
    }
}

Grid withoutFirstColumn(Grid grid)
{
    for (std::span<const Entry> &line : grid)
        line = line.subspan(std::min<std::size_t>(1, line.size()));
    return grid;
}

/// The lines as they are, without a spreadsheet's empty columns in front, and without a column of headers.
std::vector<Grid> gridsOf(GridLines lines, int size, const Row &row)
{
    std::vector<Grid> grids(1);
    for (const GridLine &line : lines)
        grids[0].emplace_back(line.entries);
    const auto startsWith = [&](Entry::Kind kind) {
        return std::ranges::all_of(grids.back(),
                                   [&](auto line) { return !line.empty() && line[0].is(kind); });
    };
    while (grids.size() <= kWidestMargin && startsWith(Entry::Kind::Blank))
        grids.push_back(withoutFirstColumn(grids.back()));
    if (!startsWith(Entry::Kind::Number))
        return grids;
    Row firsts;
    for (const std::span<const Entry> line : grids.back())
        firsts.push_back(line[0].value);
    if (isHeader(firsts, size, row))
        grids.push_back(withoutFirstColumn(grids.back()));
    return grids;
}

/// Each run of lines that has only margins around it, the shortest first: a header is seldom a row as well.
std::vector<GridLines> bodiesOf(GridLines lines, int size, const Row &row)
{
    std::vector<GridLines> bodies;
    for (std::size_t above = 0; above <= kWidestMargin; ++above) {
        for (std::size_t below = 0; below <= kWidestMargin && above + size + below <= lines.size(); ++below) {
            const GridLines body = lines.subspan(above, lines.size() - above - below);
            const auto isMargin = [&](const GridLine &line) {
                return mayBeMargin(line, body[body.size() / 2], size, row);
            };
            if (std::ranges::all_of(lines.first(above), isMargin) &&
                std::ranges::all_of(lines.last(below), isMargin) && std::ranges::none_of(body, hasWords))
                bodies.push_back(body);
        }
    }
    std::ranges::stable_sort(bodies, {}, &GridLines::size);
    return bodies;
}

/// The index that a header gives the first column; nothing without one.
std::optional<int> firstIndexAbove(GridLines above, int size, const Row &row)
{
    const Row numbers = above.empty() ? Row() : above.back().numbers();
    return std::ssize(numbers) == size && numbers != row && isHeader(numbers, size, row)
               ? std::optional(static_cast<int>(numbers[0]))
               : std::nullopt;
}

QList<TableReading> readingsOfLines(GridLines lines, int size, const Row &row)
{
    QList<TableReading> found;
    QList<TableReading> squares;
    for (const GridLines body : bodiesOf(lines, size, row)) {
        const qsizetype before = found.size();
        for (const Grid &grid : gridsOf(body, size, row)) {
            found << layoutsOf(grid, size);
            if (const std::optional<TableReading> square = upperHalfOf(grid, size))
                squares << *square;
        }
        const auto shown = firstIndexAbove(lines.first(body.data() - lines.data()), size, row);
        for (qsizetype index = before; shown && index < found.size(); ++index)
            found[index].firstIndex = shown;
    }
    std::ranges::stable_sort(found, {}, &TableReading::isShifted);
    return found.isEmpty() ? squares : found;
}

/// What is left of the lines if a table of choices stands below the table, or to its right.
std::vector<std::vector<GridLine>> withoutChoices(const std::vector<GridLine> &lines, int size)
{
    std::vector<std::vector<GridLine>> rests;
    const auto isChoices = [&](const GridLine &line) { return line.canBeChoices(size); };
    for (int kept = size; kept <= size + 2 && kept + size - 1 <= std::ssize(lines); ++kept) {
        if (std::all_of(lines.begin() + kept, lines.end(), isChoices))
            rests.emplace_back(lines.begin(), lines.begin() + kept);
    }
    // The table is a square, a square with headers, or a triangle that is half of each line.
    for (const int width : {size, size + 1, 0}) {
        std::vector<GridLine> left = lines;
        const auto cut = [&](GridLine &line) {
            const std::size_t kept = width > 0 ? width : (line.entries.size() + 1) / 2;
            const bool isCut = line.canBeChoices(size, kept);
            line.entries.resize(std::min(kept, line.entries.size()));
            return isCut;
        };
        const auto isWide = [&](const GridLine &line) { return std::ssize(line.entries) >= 2 * size - 1; };
        if (std::ranges::any_of(lines, isWide) && std::ranges::all_of(left, cut))
            rests.push_back(std::move(left));
    }
    return rests;
}

} // namespace

QList<TableReading> tableReadingsOf(const QString &text, int size, const Row &row)
{
    if (QList<TableReading> listed = listedReadingsOf(text, size); !listed.isEmpty())
        return listed;
    std::vector<GridLine> lines = gridLinesOf(text);
    removeChoices(lines, size);
    QList<TableReading> found = readingsOfLines(lines, size, row);
    for (const std::vector<GridLine> &rest :
         found.isEmpty() ? withoutChoices(lines, size) : std::vector<std::vector<GridLine>>()) {
        for (TableReading reading : readingsOfLines(rest, size, row)) {
            const QString without = Tr::tr("without the table of choices next to it");
            reading.layout = reading.layout.isEmpty() ? without : reading.layout + ", " + without;
            found << reading;
        }
    }
    QList<TableReading> readings;
    for (const TableReading &reading : found) {
        if (std::ranges::count(readings, reading.entries, &TableReading::entries) == 0)
            readings << reading;
    }
    if (readings.isEmpty())
        refuseTable(text, size);
    return readings;
}

void refuseTable(const QString &text, int size)
{
    const std::vector<GridLine> lines = gridLinesOf(text);
    if (lines.empty())
        throw InputError(Tr::tr("There is no table here: the text has no numbers."));
    std::size_t widest = 0;
    for (const GridLine &line : lines) {
        widest = std::max(widest, line.numbers().size());
        const auto word = std::ranges::find_if(line.entries, isUnreadable);
        const bool isNumeric = word != line.entries.end() && word->text.contains(u'.');
        if (word != line.entries.end() && (isNumeric || 2 * line.numbers().size() > line.entries.size()))
            throw InputError(say(Tr::tr("“%1” in the table is not a whole number."), word->text));
    }
    if (std::cmp_equal(lines.size(), size) && std::cmp_equal(widest, size))
        throw InputError(say(Tr::tr("The lines of this table do not make a square or a triangle of %1 × %1. "
                                    "Look for a line with a number too few or too many."),
                             size));
    throw InputError(say(
        Tr::tr("The table of this row is %1 × %1, but the text is %2 × %3 (lines × numbers). %4"), size,
        lines.size(), widest,
        std::cmp_greater(lines.size(), size)
            ? Tr::tr("Give one table, for this same row. If yours has extra lines and columns as padding, "
                     "leave them out.")
            : Tr::tr("Give one table, for this same row, with a line for each of its rows.")));
}

Value readAnswer(const QString &text)
{
    const QString plain = rows::normalised(text).trimmed();
    if (const std::optional<Value> value = valueOf(plain))
        return *value;
    throw InputError(say(Tr::tr("“%1” is not one whole number. Type digits only, such as 1500 or −3."),
                         rows::shown(plain)));
}

} // namespace stonestep
