#include "recurrence/plain_text.h"

#include "base/text.h"

#include <QHash>

namespace stonestep {
namespace {

/// `character` is one QChar, or a surrogate pair.
QString plainSpellingOf(const QString &character)
{
    static const QHash<QChar, QString> spellings{
        {u'−', "-"},     {u'–', "-"},  {u'‐', "-"},  {u'×', "*"},    {u'·', "*"},     {u'⋅', "*"},
        {u'∗', "*"},     {u'≤', "<="}, {u'≥', ">="}, {u'≠', "!="},   {u'←', "="},     {u'“', "\""},
        {u'”', "\""},    {u'‘', "'"},  {u'’', "'"},  {u'∈', " in "}, {u'∧', " and "}, {u'∨', " or "},
        {u'¬', " not "}, {u'—', "-"},  {u'⩽', "<="}, {u'⩾', ">="},   {u'∞', "inf"},   {u'÷', "/"},
        {u'∑', "sum"},   {u'Σ', "sum"}};
    const char32_t code = character.size() == 2 ? QChar::surrogateToUcs4(character[0], character[1])
                                                : char32_t{character[0].unicode()};
    if (QChar::isSpace(code) || QChar::category(code) == QChar::Other_Format)
        return " ";
    // This turns full-width signs, and the letters and digits of mathematical fonts, into plain ones.
    const bool isVariant =
        QChar::decompositionTag(code) == QChar::Wide || QChar::decompositionTag(code) == QChar::Font;
    return spellings.value(character[0], isVariant ? QChar::decomposition(code) : character);
}

} // namespace

PlainText::PlainText(const QString &text)
{
    if (text.size() > kLongestRecurrence)
        throw RecurrenceError({}, say(Tr::tr("This recurrence has %1 characters. The limit is %2."),
                                      grouped(text.size()), grouped(kLongestRecurrence)));
    const QStringList lines = QString(text).replace("\r\n", "\n").replace(u'\r', u'\n').split(u'\n');
    for (int line = 0; line < lines.size(); ++line)
        addLine(lines[line], line + 1);
    if (!m_brackets.empty())
        throw RecurrenceError(m_brackets.back(), Tr::tr("This bracket is never closed."));
}

void PlainText::addLine(QStringView line, int number)
{
    Place place{number, 0};
    std::optional<std::pair<QString, Place>> openQuote;
    for (qsizetype at = 0; at < line.size(); at += place.length) {
        const bool isPair =
            line[at].isHighSurrogate() && at + 1 < line.size() && line[at + 1].isLowSurrogate();
        place = {number, static_cast<int>(at) + 1, isPair ? 2 : 1};
        const QString character = line.mid(at, place.length).toString();
        const QString plain = plainSpellingOf(character);
        if (openQuote) {
            add(plain == openQuote->first ? plain : character, place);
            if (plain == openQuote->first)
                openQuote.reset();
            continue;
        }
        if (plain == u"#")
            break;
        if (plain == u"\"" || plain == u"'")
            openQuote.emplace(plain, place);
        if (QStringView(u"([{").contains(plain))
            m_brackets.push_back(place);
        if (QStringView(u")]}").contains(plain) && !m_brackets.empty())
            m_brackets.pop_back();
        if (m_brackets.size() > kDeepestNesting)
            throw RecurrenceError(
                place, say(Tr::tr("Brackets are nested more deeply than the limit of %1."), kDeepestNesting));
        add(plain, place);
    }
    if (openQuote)
        throw RecurrenceError(openQuote->second, Tr::tr("This quote is never closed."));
    add(m_brackets.empty() ? u"\n" : u" ", {number, place.column + place.length});
}

void PlainText::add(QStringView text, Place place)
{
    m_bytes += text.toUtf8().toStdString();
    m_places.resize(m_bytes.size(), place);
}

Place PlainText::placeOf(std::size_t first, std::size_t end) const
{
    first = std::min(first, m_places.size() - 1);
    std::size_t last = std::clamp(end, first + 1, m_places.size()) - 1;
    while (last > first && (m_bytes[last] == ' ' || m_places[last].line != m_places[first].line))
        --last;
    return {m_places[first].line, m_places[first].column,
            m_places[last].column - m_places[first].column + m_places[last].length};
}

} // namespace stonestep
