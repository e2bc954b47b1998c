#pragma once

#include "base/cell.h"
#include "base/tone.h"

#include <QList>
#include <QStringList>

#include <optional>

namespace stonestep {

/// Where a number stands on screen.
struct NumberPlace {
    enum class Kind { Table, Post, Item, Headline, Score };

    Kind kind = Kind::Table;
    Cell cell{};   ///< In the table.
    int index = 0; ///< Of a post, an item, a span of the headline or a score.
};

struct Span {
    QString text;
    Tone tone = Tone::Plain;
    /// For a number by itself: where it was read.
    std::optional<NumberPlace> source{};
};

QString textOf(const QList<Span> &spans);
/// A number that has been read from a place. A negative one is in brackets if it follows an operator.
QList<Span> numberFrom(const NumberPlace &source, Value value, Tone tone, bool followsOperator = false);

/// A boxed part of an explanation, usually one option.
struct Card {
    struct Line {
        QString label;
        QString text;
    };

    Tone tone = Tone::Plain;
    QString title;
    QString badge{};   ///< Such as "best".
    QString working{}; ///< How `result` comes about.
    QString result{};
    QList<Line> lines{};
    bool isStressed = false;

    // For one of many options, which is set as a line in a list.
    QString tag{};               ///< "k=3". The cells that it reads carry the same.
    std::optional<double> bar{}; ///< Its size beside the largest, from 0 to 1.
    int skippedBefore = 0;       ///< How many options between the card above and this one have none.
    int skippedAfter = 0;        ///< The same below the last card.

    bool isListed() const { return !tag.isEmpty(); }
    QString workedResult() const { return working.isEmpty() ? result : working + " = " + result; }
};

/// A recurrence as a book sets it: its cases behind a brace.
struct Typeset {
    /// The value is `before`, the options with commas between them, and `after`.
    struct Case {
        QString before;
        QList<Span> options{};
        QString after{};
        QString range{}; ///< "i ≤ k < j", if its one option is a loop. It belongs under the end of `before`.
        QString condition{}; ///< "if i = j", or "otherwise".
        bool isInUse = false;

        QString valueText() const;
    };

    QString head; ///< "dp[i][j]"
    QList<Case> cases{};
    QStringList definitions{}; ///< What the names in it stand for, and any answer of its own.

    QString plainText() const;
};

/// A line of a text scene.
struct Point {
    QString text;
    bool isFormula = false;
    std::optional<Typeset> recurrence{}; ///< Set in place of the text.
    bool isShown = true;
};

/// A player's side of a scoreboard.
struct Score {
    QString name;
    QString points;
    Tone tone = Tone::Plain;
    bool isStressed = false;
};

/// The words of one step, shared by the window, the exports and `trace`. All of it is plain text.
struct Explanation {
    QString caption;        ///< Where in the run this is.
    QString formula{};      ///< In symbols, where the recurrence does not say it.
    QList<Span> headline{}; ///< The formula with the numbers in. Its last span is any result.
    QList<Card> cards{};
    QString sentence{};
    std::optional<Typeset> recurrence{};
    QString footnote{};    ///< Worth having in view where there is room.
    QString keyHint{};     ///< What to click or press. It follows the sentence, but not on a slide.
    QList<Point> points{}; ///< A text scene has nothing else.
    QList<Score> scores{}; ///< A figure sets them in place of the headline, which says the same in words.

    QString headlineText() const { return textOf(headline); }
    QString plainText() const;
};

} // namespace stonestep
