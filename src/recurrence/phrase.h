#pragma once

#include "recurrence/tree.h"

#include <QList>

namespace stonestep {

/// Text, with what it takes to know whether it needs brackets.
struct Phrase {
    /// Where an expression stands in the text.
    struct Part {
        const Expression *of = nullptr;
        qsizetype start = 0;
        qsizetype length = 0;
    };

    QString text;
    Rank rank = Rank::Whole;
    QList<Part> parts{}; ///< Those that were marked, from the left.

    /// Both are in brackets if it is looser than `least`.
    QString within(Rank least) const { return rank < least ? u'(' + text + u')' : text; }
    Phrase bracketedFor(Rank least) const;

    /// As a whole, it stands for that expression.
    Phrase markedAs(const Expression &expression) const
    {
        return {text, rank, {{&expression, 0, text.size()}}};
    }
    /// The text before and after a marked expression; nothing if it is not there.
    std::optional<std::pair<QString, QString>> around(const Expression *marked) const;
    void append(const Phrase &next);
};

Phrase phraseFrom(std::initializer_list<Phrase> pieces, Rank rank = Rank::Whole);

} // namespace stonestep
