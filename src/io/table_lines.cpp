#include "io/table_lines.h"

#include "io/rows/row_cells.h"
#include "io/rows/row_reader.h"

#include <QRegularExpression>

#include <cmath>
#include <ranges>

namespace stonestep::tables {
namespace {

using namespace rows;
using Pattern = QRegularExpression;

/// "right"
constexpr qsizetype kLongestChoice = 5;

/// With one token for what programs print as several.
QString simplified(QString text)
{
    static const Pattern wrapped(R"(\b(?:np\.\w+|Some|Optional)[(\[]([-\w.+]+)[)\]])");
    static const Pattern infinity(R"([-−+]?(?:∞|\\infty|\binf(?:inity)?\b))", Pattern::CaseInsensitiveOption);
    static const Pattern rule(R"(^[-=+:|_\x{2500}-\x{257f} ]*(?:[-=_─━═]{3})[-=+:|_\x{2500}-\x{257f} ]*\r?$)",
                              Pattern::MultilineOption);
    static const Pattern dashes("(?<![\\w-])-{2,}(?![\\w-])|—|#?\\b(?i:N/A)\\b");
    text.replace(wrapped, "\\1").replace(infinity, "inf").remove(rule).replace(dashes, "-");

    // Books print 15,750 with spaces between the cells.
    static const Pattern otherComma(R"((?<!\d),|,(?!\d{3}\b))");
    static const Pattern spaced(R"(\d[ \t]+\d)");
    return text.contains(spaced) && !text.contains(otherComma) ? text.remove(u',') : text;
}

bool isBracket(const Token &token)
{
    return token.is(Kind::Open) || token.is(Kind::Close);
}

/// Takes off what stands up to the last colon, or else the words in front and the separator after them.
QString takeLabel(Tokens &line)
{
    std::size_t end = 0;
    for (std::size_t index = 0; index < line.size(); ++index)
        end = line[index].is(Kind::Colon) ? index + 1 : end;
    if (end == 0) {
        for (std::size_t index = 0; index < line.size() && !line[index].is(Kind::Number); ++index) {
            if (line[index].is(Kind::Separator) && end > 0)
                break;
            if (line[index].is(Kind::Word) && entryOf(line[index].text).is(Entry::Kind::Unreadable))
                end = index + 1;
        }
    }
    QString label;
    for (const Token &token : line.first(end))
        label += token.is(Kind::Number) ? QStringView(u"0") : token.text;
    line = line.subspan(end > 0 && end < line.size() && line[end].is(Kind::Separator) ? end + 1 : end);
    return label;
}

void addCell(Tokens cell, std::vector<Entry> &entries)
{
    while (!cell.empty() && isBracket(cell.front()))
        cell = cell.subspan(1);
    while (!cell.empty() && isBracket(cell.back()))
        cell = cell.first(cell.size() - 1);
    if (const Entry whole = entryOf(textOf(cell)); !whole.is(Entry::Kind::Unreadable)) {
        entries.push_back(whole);
        return;
    }
    for (const Token &token : cell) {
        if (!isBracket(token) && !token.is(Kind::Separator) && !token.is(Kind::LineEnd))
            entries.push_back(entryOf(token.text));
    }
}

/// Those at its ends count too, since a line of a triangle may have no others.
QChar strongestSeparatorIn(Tokens line)
{
    for (const QChar separator : QStringView(u"\t;|&")) {
        if (std::ranges::any_of(line, [&](const Token &token) { return token.text == separator; }))
            return separator;
    }
    return u',';
}

std::vector<Entry> entriesOf(Tokens line, QChar separator)
{
    std::vector<Entry> entries;
    std::size_t start = 0;
    for (std::size_t index = 0; index <= line.size(); ++index) {
        if (index < line.size() && !(line[index].is(Kind::Separator) && line[index].text[0] == separator))
            continue;
        addCell(line.subspan(start, index - start), entries);
        start = index + 1;
    }
    return entries;
}

/// The innermost lists of a list of lists; none if the text has no such thing.
std::vector<GridLine> innerLists(Tokens tokens)
{
    std::vector<GridLine> lists;
    int depth = 0;
    bool isClosed = false;
    const Token *opening = nullptr;
    for (const Token &token : tokens) {
        if (token.is(Kind::Open)) {
            ++depth;
            opening = &token;
        } else if (token.is(Kind::Close) && depth > 0) {
            if (--depth > 0 && opening) {
                GridLine line{{}, entriesOf({opening + 1, &token}, u',')};
                if (!isClosed)
                    lists.push_back(std::move(line));
                else if (!line.canBeChoices(std::ssize(lists)))
                    refuse(Tr::tr("There is more than one table here. Keep only the finished one."));
            }
            isClosed = isClosed || (depth == 0 && lists.size() > 1);
            opening = nullptr;
        }
    }
    return lists;
}

} // namespace

Entry entryOf(QStringView text)
{
    static const QStringList blanks{"",  "-",    ".",    "·",   "_",   "?",  "*",
                                    "x", "none", "null", "nil", "nan", "na", "undefined"};
    if (const std::optional<Value> value = valueOf(text))
        return {Entry::Kind::Number, *value};
    if (blanks.contains(text, Qt::CaseInsensitive))
        return {};
    return text == u"inf" ? Entry{Entry::Kind::Infinite} : Entry{Entry::Kind::Unreadable, 0, shown(text)};
}

bool Entry::canBeChoice(qsizetype size) const
{
    return is(Kind::Unreadable) ? text.size() <= kLongestChoice : value >= -1 && value <= size;
}

Row GridLine::numbers() const
{
    Row values;
    for (const Entry &entry : entries) {
        if (entry.is(Entry::Kind::Number))
            values.push_back(entry.value);
    }
    return values;
}

bool GridLine::canBeChoices(qsizetype size, std::size_t skipped) const
{
    return std::ranges::all_of(entries | std::views::drop(skipped),
                               [&](const Entry &entry) { return entry.canBeChoice(size); });
}

std::vector<GridLine> gridLinesOf(const QString &text)
{
    static const Pattern failedFormula(R"(#(?:DIV/0!|VALUE!|REF!|NUM!|NAME\?))");
    if (const auto failed = failedFormula.match(text); failed.hasMatch())
        refuse(say(Tr::tr("“%1” in the table is not a whole number."), failed.captured()));
    const TokenizedText tokenized(simplified(text));
    if (std::vector<GridLine> lists = innerLists(tokenized.tokens()); lists.size() > 1)
        return lists;
    std::vector<GridLine> lines;
    for (Tokens line : linesOf(tokenized.tokens())) {
        if (line.front().isOneOf(u"|") && line.back().isOneOf(u"|"))
            line = line.subspan(1, line.size() - 2);
        const QString label = takeLabel(line);
        GridLine read{label, entriesOf(line, strongestSeparatorIn(line))};
        const auto isWord = [](const Entry &entry) { return entry.is(Entry::Kind::Unreadable); };
        // A line of dashes or of None is a row with nothing filled in.
        if (!read.numbers().empty() ||
            (label.isEmpty() && read.entries.size() > 1 && std::ranges::none_of(read.entries, isWord)))
            lines.push_back(std::move(read));
    }
    return lines;
}

std::optional<Value> valueOf(QStringView text)
{
    bool isExact = false;
    if (const Value value = text.toLongLong(&isExact); isExact)
        return value;
    if (const std::optional<Value> value = wholeNumber(text); value && std::abs(*value) <= kValueLimit)
        return value;
    // With points, 15.750 may as well be a fraction.
    static const Pattern grouped(R"(^[-+]?[1-9]\d{0,2}(?:[,'\p{Zs}]\d{3})+$)");
    static const Pattern marks(R"([,'\p{Zs}])");
    if (!text.contains(u' ') && grouped.match(text.toString()).hasMatch())
        return valueOf(text.toString().remove(marks));
    constexpr double kLargestExact = 9e15;
    const double real = hasThousands(text) ? 0.5 : text.toDouble(&isExact);
    if (isExact && std::abs(real) < kLargestExact && real == std::floor(real))
        return static_cast<Value>(real);
    return std::nullopt;
}

} // namespace stonestep::tables
