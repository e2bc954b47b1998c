#include "problems/toml_table.h"

#include <QJsonDocument>

#include <toml++/toml.h>

#include <sstream>

namespace stonestep {
namespace {

struct Document {
    QStringList lines;
    toml::table root;
    std::vector<RecurrenceError> slips{};
};

/// Where the string or the comment that starts there ends. Anything else is one character.
qsizetype endOfToken(QStringView text, qsizetype start)
{
    const QChar mark = text[start];
    if (mark != u'#' && mark != u'"' && mark != u'\'')
        return start + 1;
    const QString triple(3, mark);
    const bool isLong = mark != u'#' && text.mid(start).startsWith(triple);
    qsizetype at = start + (isLong ? 3 : 1);
    const auto isClosed = [&] {
        return isLong ? text.mid(at).startsWith(triple) && !text.mid(at + 1).startsWith(triple)
                      : text[at] == u'\n' || (text[at] == mark && mark != u'#');
    };
    while (at < text.size() && !isClosed())
        at += mark == u'"' && text[at] == u'\\' ? 2 : 1;
    return at + (isLong ? 3 : mark == u'#' ? 0 : 1);
}

/// Each dot of a key is one more table inside another, and toml++ walks those by recursion without a limit.
void refuseDeepKeys(QStringView text)
{
    constexpr int kMostDots = 200;
    int dots = 0;
    int brackets = 0;
    for (qsizetype at = 0; at < text.size(); at = endOfToken(text, at)) {
        brackets += QStringView(u"[{").contains(text[at])   ? 1
                    : QStringView(u"]}").contains(text[at]) ? -1
                                                            : 0;
        dots = text[at] == u'\n' && brackets == 0 ? 0 : dots + (text[at] == u'.' ? 1 : 0);
        if (dots > kMostDots)
            throw RecurrenceError(
                {static_cast<int>(text.left(at).count(u'\n')) + 1},
                say(Tr::tr("The keys here have more dots than the limit of %1."), kMostDots));
    }
}

Place placeOf(const toml::source_region &region)
{
    const int length =
        region.end.line == region.begin.line ? static_cast<int>(region.end.column - region.begin.column) : 1;
    return {std::max(1, static_cast<int>(region.begin.line)),
            std::max(1, static_cast<int>(region.begin.column)), std::max(1, length)};
}

[[noreturn]] void refuse(const toml::node &node, const QString &key, const QString &expected)
{
    throw RecurrenceError(placeOf(node.source()), say(Tr::tr("“%1” must be %2."), key, expected));
}

TomlTable::Text textOf(const Document &document, const toml::node &node, const QString &key)
{
    if (!node.is_string())
        refuse(node, key, Tr::tr("text in quotes"));
    Place place = placeOf(node.source());
    const QString opening = document.lines.value(place.line - 1).mid(place.column - 1).trimmed();
    const bool isLong = opening.startsWith("'''") || opening.startsWith("\"\"\"");
    // A line end straight after the opening quotes is no part of the text.
    place = isLong && opening.size() == 3 ? Place{place.line + 1}
                                          : Place{place.line, place.column + (isLong ? 3 : 1)};
    return {QString::fromStdString(node.as_string()->get()), place};
}

} // namespace

struct TomlTable::Source {
    std::shared_ptr<Document> document;
    const toml::table *table = nullptr; ///< Null for an absent one.

    const toml::node *find(const QString &key, QStringList &asked) const
    {
        asked << key;
        return table ? table->get(key.toStdString()) : nullptr;
    }
};

void TomlTable::Text::locating(const std::function<void()> &read) const
{
    try {
        read();
    } catch (const RecurrenceError &error) {
        const Place inner = error.place();
        throw RecurrenceError({place.line + inner.line - 1,
                               inner.column + (inner.line == 1 ? place.column - 1 : 0), inner.length},
                              error.cause());
    } catch (const InputError &error) {
        throw RecurrenceError({place.line, place.column, static_cast<int>(text.size())}, error.message());
    }
}

TomlTable TomlTable::parse(const QString &text)
{
    refuseDeepKeys(text);
    try {
        const auto document =
            std::make_shared<Document>(Document{text.split(u'\n'), toml::parse(text.toStdString())});
        return TomlTable(std::make_shared<const Source>(Source{document, &document->root}));
    } catch (const toml::parse_error &error) {
        throw RecurrenceError(stonestep::placeOf(error.source()),
                              say(Tr::tr("This is not valid TOML. %1."), QString::fromUtf8(error.what())));
    }
}

Place TomlTable::place() const
{
    return m_source->table ? stonestep::placeOf(m_source->table->source()) : Place();
}

Place TomlTable::placeOf(const QString &key) const
{
    if (!keys().contains(key))
        return place();
    return stonestep::placeOf(m_source->table->find(key.toStdString())->first.source());
}

QStringList TomlTable::keys() const
{
    QStringList found;
    if (m_source->table) {
        for (const auto &entry : *m_source->table)
            found << QString::fromStdString(std::string(entry.first.str()));
    }
    return found;
}

std::optional<TomlTable::Text> TomlTable::text(const QString &key)
{
    const toml::node *node = m_source->find(key, m_asked);
    return node ? std::optional(textOf(*m_source->document, *node, key)) : std::nullopt;
}

QList<TomlTable::Text> TomlTable::texts(const QString &key)
{
    QList<Text> found;
    for (const auto &[first, second] : pairs(key)) {
        if (!first.text.isEmpty())
            throw RecurrenceError(first.place, say(Tr::tr("“%1” must be text, or a list of texts."), key));
        found << second;
    }
    return found;
}

QList<std::pair<TomlTable::Text, TomlTable::Text>> TomlTable::pairs(const QString &key)
{
    const toml::node *node = m_source->find(key, m_asked);
    const auto textIn = [&](const toml::node &part) { return textOf(*m_source->document, part, key); };
    if (!node)
        return {};
    if (!node->is_array())
        return {{{}, textIn(*node)}};
    QList<std::pair<Text, Text>> found;
    for (const toml::node &entry : *node->as_array()) {
        const toml::array *pair = entry.as_array();
        if (pair && pair->size() == 2)
            found.emplace_back(textIn(pair->front()), textIn(pair->back()));
        else
            found.emplace_back(Text(), textIn(entry));
    }
    return found;
}

std::optional<bool> TomlTable::flag(const QString &key)
{
    const toml::node *node = m_source->find(key, m_asked);
    if (node && !node->is_boolean())
        refuse(*node, key, Tr::tr("true or false"));
    return node ? node->value<bool>() : std::nullopt;
}

std::optional<qint64> TomlTable::number(const QString &key, qint64 least, qint64 most)
{
    const toml::node *node = m_source->find(key, m_asked);
    if (!node)
        return std::nullopt;
    const qint64 value = node->is_integer() ? node->as_integer()->get() : least - 1;
    if (value < least || value > most)
        refuse(*node, key, say(Tr::tr("a whole number from %1 to %2"), grouped(least), grouped(most)));
    return value;
}

std::optional<std::pair<qint64, qint64>> TomlTable::range(const QString &key, qint64 least, qint64 most)
{
    const toml::node *node = m_source->find(key, m_asked);
    if (!node)
        return std::nullopt;
    const toml::node_view ends(*node);
    const std::pair<qint64, qint64> found{ends[0].value_or(std::int64_t{least - 1}),
                                          ends[1].value_or(std::int64_t{least - 1})};
    if (ends[2] || found.first < least || found.first > found.second || found.second > most)
        refuse(*node, key, say(Tr::tr("[lowest, highest], within %1 to %2"), grouped(least), grouped(most)));
    return found;
}

TomlTable TomlTable::table(const QString &key)
{
    const toml::node *node = m_source->find(key, m_asked);
    if (node && !node->is_table())
        refuse(*node, key, say(Tr::tr("a table, which starts with [%1]"), key));
    return TomlTable(
        std::make_shared<const Source>(Source{m_source->document, node ? node->as_table() : nullptr}));
}

QList<TomlTable> TomlTable::tables(const QString &key)
{
    const toml::node *node = m_source->find(key, m_asked);
    if (!node)
        return {};
    if (!node->is_array_of_tables())
        refuse(*node, key, say(Tr::tr("a list of tables, each of which starts with [[%1]]"), key));
    QList<TomlTable> found;
    for (const toml::node &entry : *node->as_array())
        found << TomlTable(std::make_shared<const Source>(Source{m_source->document, entry.as_table()}));
    return found;
}

QJsonObject TomlTable::toJson() const
{
    std::ostringstream json;
    if (m_source->table)
        json << toml::json_formatter(*m_source->table);
    return QJsonDocument::fromJson(QByteArray::fromStdString(json.str())).object();
}

TomlTable::Text TomlTable::shortened(Text text) const
{
    if (text.text.size() <= kLongestShownText)
        return text;
    addSlip(text.place, say(Tr::tr("This text has %1 characters. Only the first %2 are shown."),
                            grouped(text.text.size()), grouped(kLongestShownText)));
    return {text.text.left(kLongestShownText) + u'…', text.place};
}

void TomlTable::addSlip(Place place, const QString &cause) const
{
    m_source->document->slips.emplace_back(place, cause);
}

const std::vector<RecurrenceError> &TomlTable::slips() const
{
    return m_source->document->slips;
}

void TomlTable::finish() const
{
    for (const QString &key : keys()) {
        if (!m_asked.contains(key))
            throw RecurrenceError(placeOf(key),
                                  say(Tr::tr("“%1” is not a key that belongs here. The keys are: %2."),
                                      key.left(40), m_asked.join(", ")));
    }
}

} // namespace stonestep
