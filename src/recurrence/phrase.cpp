#include "recurrence/phrase.h"

namespace stonestep {

Phrase Phrase::bracketedFor(Rank least) const
{
    return rank < least ? phraseFrom({{"("}, *this, {")"}}) : *this;
}

std::optional<std::pair<QString, QString>> Phrase::around(const Expression *marked) const
{
    const auto part = std::ranges::find(parts, marked, &Part::of);
    if (part == parts.end())
        return std::nullopt;
    return std::pair{text.first(part->start), text.sliced(part->start + part->length)};
}

void Phrase::append(const Phrase &next)
{
    for (const Part &part : next.parts)
        parts << Part{part.of, text.size() + part.start, part.length};
    text += next.text;
}

Phrase phraseFrom(std::initializer_list<Phrase> pieces, Rank rank)
{
    Phrase whole{{}, rank};
    for (const Phrase &piece : pieces)
        whole.append(piece);
    return whole;
}

} // namespace stonestep
