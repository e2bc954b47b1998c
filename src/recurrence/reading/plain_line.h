#pragma once

#include "recurrence/reading/tokens.h"

namespace stonestep {

/// A line with one spelling for each character, and a space at its end.
struct PlainLine {
    QString written;
    QString text{};
    std::vector<Place> places{}; ///< Where each character of the text was written.

    TextToken tokenAt(qsizetype at, qsizetype length, TextToken::Kind kind) const
    {
        const Place first = places[at];
        const Place last = places[at + length - 1];
        return {kind,
                text.mid(at, length),
                {first.line, first.column, last.column + last.length - first.column},
                at == 0 || text[at - 1] == u' '};
    }
};

} // namespace stonestep
