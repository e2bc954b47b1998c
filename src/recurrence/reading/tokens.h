#pragma once

#include "recurrence/place.h"

#include <QStringList>
#include <vector>

namespace stonestep {

constexpr int kLongestRecurrence = 10'000;

struct TextToken {
    enum class Kind { Number, Letters, Name, Sign, LineEnd, End };

    Kind kind = Kind::End;
    QString text{};
    Place place{};
    bool followsSpace = true;

    bool is(QStringView spelling) const
    {
        return (kind == Kind::Name || kind == Kind::Sign) && text == spelling;
    }
    /// Each takes its choices as one text, with spaces between them. Words may be in any letter case.
    bool isAnyOf(QStringView spellings) const;
    bool opens() const { return isAnyOf(u"( [ {"); }
    bool closes() const { return isAnyOf(u") ] }"); }
    bool endsLine() const { return kind == Kind::LineEnd || kind == Kind::End; }
};

// A brace that gathers cases, and its end where that is written. Their rows end as lines do.
constexpr QStringView kCasesBegin = u"⎧";
constexpr QStringView kCasesEnd = u"⎫";

/// A text with one spelling for each sign, no comments, and a line end only where something can end.
struct Tokens {
    std::vector<TextToken> list; ///< The last two are a LineEnd and the End.
    QStringList lines;           ///< As they were written.
    bool isLatex = false;
    bool hasSemicolons = false; ///< At the ends of lines, as in the C family.
};

/// Takes any text, prose too. Throws RecurrenceError only if it is too long.
Tokens tokensOf(const QString &text);

} // namespace stonestep
