#include "recurrence/reading/prose.h"

#include <ranges>

namespace stonestep {

Prose::Prose(const Cursor &cursor) : m_cursor(cursor)
{
    for (std::size_t at = 0; at < cursor.tokens().list.size(); ++at) {
        if (cursor.isHeadAt(at, 2))
            m_tables << cursor[at].text;
    }
}

Prose::CellKind Prose::cellAt(std::size_t at) const
{
    const std::optional<Cursor::Term> term = m_cursor.termAt(at);
    if (!term || term->indices < 2 ||
        (m_tables.isEmpty() ? m_cursor[at + 1].followsSpace : !m_tables.contains(m_cursor[at].text)))
        return CellKind::None;
    QStringList indices;
    for (std::size_t inside = at + 1; inside < term->end; ++inside) {
        if (!m_cursor[inside].isAnyOf(u"( ) [ ] { } , _"))
            indices << (m_cursor[inside].kind == TextToken::Kind::Name ? m_cursor[inside].text : "n");
    }
    const bool isGeneral =
        indices.size() <= 2 && indices.removeDuplicates() == 0 && !indices.contains("n", Qt::CaseInsensitive);
    return isGeneral ? CellKind::General : CellKind::Particular;
}

bool Prose::hasCell(std::size_t start, std::size_t end, CellKind kind) const
{
    return std::ranges::any_of(std::views::iota(start, std::max(start, end)),
                               [&](std::size_t at) { return cellAt(at) == kind; });
}

bool Prose::has(std::size_t start, std::size_t end, QStringView spellings) const
{
    return std::ranges::any_of(std::views::iota(start, std::max(start, end)),
                               [&](std::size_t at) { return m_cursor[at].isAnyOf(spellings); });
}

int Prose::longestRunOfWords(std::size_t start, std::size_t end) const
{
    int longest = 0;
    for (int run = 0; start < end; ++start) {
        const TextToken &token = m_cursor[start];
        const bool isWord = token.kind == TextToken::Kind::Name && token.text.size() > 1 &&
                            !token.text.contains(u'_') &&
                            !token.isAnyOf(u"if else for in not and or int long const min max sum") &&
                            (!m_cursor[start + 1].isAnyOf(u"( [ _") || m_cursor[start + 1].followsSpace);
        // "a" and "i" neither make a sentence nor break one.
        run = isWord ? run + 1 : token.kind == TextToken::Kind::Name || token.is(u"'") ? run : 0;
        longest = std::max(longest, run);
    }
    return longest;
}

bool Prose::hasSentence(std::size_t start, std::size_t end) const
{
    return longestRunOfWords(start, end) >= 3;
}

bool Prose::isProse(std::size_t start, std::size_t end) const
{
    if (hasCell(start, end, CellKind::Particular))
        return false;
    if (hasSentence(start, end))
        return true;
    const bool isCost = has(start, end, u"O Θ Ω \\Theta \\Omega time space complexity");
    const bool assigns = m_cursor.isHeadAt(start) ||
                         (hasCell(start, end, CellKind::General) && has(start, end, u"= := += -="));
    const bool isBareMathematics = longestRunOfWords(start, end) == 0 &&
                                   has(start, end, u"= == < <= > >= + min max sum otherwise") &&
                                   has(start, end, u"i j k l r ( [");
    return isCost || (!assigns && !isBareMathematics && !m_cursor[start].is(kCasesBegin));
}

std::optional<std::size_t> Prose::cellInSentence(std::size_t start, std::size_t end) const
{
    for (std::size_t at = start + 1; at < end; ++at) {
        if (cellAt(at) == CellKind::Particular && hasSentence(start, end) && !m_cursor.isHeadAt(start))
            return at;
    }
    return std::nullopt;
}

bool Prose::isRemark(std::size_t start, std::size_t end) const
{
    const bool isSetApart = m_cursor[start].isAnyOf(u"( , . ; : -> => → since because as") ||
                            (m_cursor[start].is(u"<") && m_cursor[start + 1].is(u"-"));
    const bool isCondition = has(start, std::min(end, start + 4), u"if when unless otherwise else for");
    const bool isCost = m_cursor[start + 1].isAnyOf(u"O Θ \\Theta") && m_cursor[start + 2].is(u"(");
    return isSetApart && !isCondition && (isCost || longestRunOfWords(start, end) > 0) &&
           !hasCell(start, end, CellKind::Particular) &&
           (hasSentence(start, end) || !has(start, end, u"= == < <= > >= != + - *") ||
            m_cursor[start].is(u"<"));
}

bool Prose::isLabel(std::size_t start, std::size_t end) const
{
    return !hasCell(start, end, CellKind::Particular) && !has(start, end, u"== < <= > >= != + ⎧") &&
           (!has(start, end, u"=") || hasSentence(start, end));
}

std::optional<std::size_t> Prose::answerIn(std::size_t start, std::size_t end) const
{
    std::size_t cell = start;
    while (cell < end && cellAt(cell) != CellKind::Particular)
        ++cell;
    std::size_t word = start;
    while (word < cell && !m_cursor[word].isAnyOf(u"answer ans result solution output goal want need return"))
        ++word;
    if (cell == end || word == cell)
        return std::nullopt;
    std::optional<std::size_t> value;
    for (; word < cell; ++word) {
        if (m_cursor[word].isAnyOf(
                u"is be = : in at by compute find output want need return just simply then -> →"))
            value = word + 1;
    }
    return value;
}

} // namespace stonestep
