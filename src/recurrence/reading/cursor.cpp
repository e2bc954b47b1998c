#include "recurrence/reading/cursor.h"

#include "base/text.h"
#include "recurrence/syntax.h"

#include <array>

namespace stonestep {

Cursor::Cursor(const Tokens &tokens) : m_tokens(tokens), m_closings(tokens.list.size())
{
    // A brace may gather cases and never close, so it is matched apart from the other brackets.
    std::array<std::vector<std::size_t>, 2> open;
    for (std::size_t at = 0; at < tokens.list.size(); ++at) {
        const TextToken &token = tokens.list[at];
        std::vector<std::size_t> &ofItsKind = open.at(token.isAnyOf(u"{ }") ? 1 : 0);
        if (token.opens()) {
            ofItsKind.push_back(at);
        } else if (token.closes() && !ofItsKind.empty()) {
            m_closings[ofItsKind.back()] = at;
            ofItsKind.pop_back();
        }
    }
}

const TextToken &Cursor::take()
{
    constexpr int kMostTaken = 30 * kLongestRecurrence; // Some tokens are read again, in another way.
    const TextToken &token = peek();
    if (++m_taken > kMostTaken)
        throw WorkError(token.place, Tr::tr("This text can be read in too many ways. Put brackets around "
                                            "what each min, max and sum takes."));
    moveTo(m_mark.at + 1);
    while (m_mark.depth > 0 && peek().kind == TextToken::Kind::LineEnd)
        ++m_mark.at;
    return token;
}

bool Cursor::accept(QStringView spellings)
{
    const bool isThere = peek().isAnyOf(spellings);
    if (isThere)
        take();
    return isThere;
}

const TextToken &Cursor::open()
{
    if (closingOf(m_mark.at) == 0)
        throw RecurrenceError(peek().place, Tr::tr("This bracket is never closed."));
    if (++m_mark.depth > kDeepestNesting)
        throw WorkError(peek().place, say(Tr::tr("Brackets are nested more deeply than the limit of %1."),
                                          kDeepestNesting));
    return take();
}

void Cursor::close()
{
    --m_mark.depth;
    take();
}

std::size_t Cursor::lineEndAfter(std::size_t at) const
{
    while (!(*this)[at].endsLine())
        ++at;
    return at;
}

std::optional<Cursor::Term> Cursor::termAt(std::size_t at) const
{
    if ((*this)[at].kind != TextToken::Kind::Name)
        return std::nullopt;
    Term term{at + 1};
    const bool isLowered = (*this)[term.end].is(u"_");
    if (isLowered && !(*this)[++term.end].opens())
        return Term{term.end + 1, 1};
    for (; (*this)[term.end].opens() && closingOf(term.end) > 0; term.end = closingOf(term.end) + 1) {
        const TextToken &first = (*this)[term.end + 1];
        // m_{ij} has two.
        term.indices += isLowered && first.text.size() == 2 && closingOf(term.end) == term.end + 2 ? 2 : 1;
        for (std::size_t inside = term.end + 1; inside < closingOf(term.end);
             inside = std::max(inside, closingOf(inside)) + 1)
            term.indices += (*this)[inside].is(u",") ? 1 : 0;
    }
    return term;
}

bool Cursor::isHeadAt(std::size_t at, int leastIndices) const
{
    const std::optional<Term> term = termAt(at);
    return term && term->indices >= leastIndices && (*this)[term->end].isAnyOf(u"= :=");
}

Place Cursor::placeFrom(std::size_t start) const
{
    const Place first = (*this)[start].place;
    std::size_t last = std::max(m_mark.at, start + 1) - 1;
    while (last > start && ((*this)[last].endsLine() || (*this)[last].place.line != first.line))
        --last;
    const Place end = (*this)[last].place;
    return {first.line, first.column, std::max(1, end.column + end.length - first.column)};
}

void Cursor::fail(const QString &expected) const
{
    const TextToken &found = peek();
    if (found.isAnyOf(u"\" '"))
        throw RecurrenceError(found.place, Tr::tr("This quote is never closed."));
    if (found.text.size() > 1 && found.text.startsWith(u'\\'))
        throw RecurrenceError(found.place, say(Tr::tr("Stonestep does not know the command %1. Write what it "
                                                      "stands for with letters and signs."),
                                               found.text.left(30)));
    const QString written = m_tokens.lines.value(found.place.line - 1)
                                .mid(found.place.column - 1, std::min(found.place.length, 30));
    throw RecurrenceError(
        found.place, found.endsLine() ? say(Tr::tr("The line ends where %1 was expected."), expected)
                                      : say(Tr::tr("“%1” stands where %2 was expected."), written, expected));
}

} // namespace stonestep
