#pragma once

#include <QList>
#include <QString>

namespace stonestep {

/// What a piece of text or a mark stands for. The theme gives each tone a colour and a line style.
enum class Tone { Plain, First, Second, Good, Bad };

/// The colour of an option in a game, which never changes.
constexpr Tone toneOfEnd(int option)
{
    return option == 0 ? Tone::First : Tone::Second;
}

struct Span {
    QString text;
    Tone tone = Tone::Plain;
};

/// A boxed part of an explanation, usually one option.
struct Card {
    struct Line {
        QString label;
        QString text;
    };

    Tone tone = Tone::Plain;
    QString title;
    QString badge{};   ///< Such as "best".
    QString working{}; ///< How `result` comes about; left out where there is no room.
    QString result{};
    QList<Line> lines{};
    bool isStressed = false;

    QString workedResult() const { return working.isEmpty() ? result : working + " = " + result; }
};

/// The words of one step, shared by the window, the exports and `trace`. All of it is plain text.
struct Explanation {
    QString caption;        ///< Where in the run this is.
    QString formula{};      ///< In symbols.
    QList<Span> headline{}; ///< The formula with the numbers in.
    QList<Card> cards{};
    QString sentence{};

    QString headlineText() const;
    QString plainText() const;
};

} // namespace stonestep
