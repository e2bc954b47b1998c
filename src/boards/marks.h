#pragma once

#include "narration/cell_words.h"

namespace stonestep {

/// A number on its way from where it was read to where it is used.
struct Flight {
    QString text;
    Tone tone = Tone::Plain;
    NumberPlace from{};
    NumberPlace to{};
    double share = 0; ///< Of the way.
};

/// What is pointed at on the row and in the table. Items and posts count from 0, and are all in the row.
struct Marks {
    struct Index {
        int index = 0;
        Tone tone = Tone::First;
    };

    /// Under some items, with a sum or the name of their cell.
    struct Bracket {
        Cell items;
        QString label;
        Tone tone = Tone::First;
        int level = 0;
        bool hangsFromPosts = false;
        double grown = 1; ///< From its two ends inwards.
    };

    struct Read {
        Cell cell;
        Tone tone = Tone::First;
        QString tag{};           ///< Of its option, where there are many. Without one it gets an arrow.
        bool isUnfilled = false; ///< The wrong order reads it too early.
    };

    /// The items of the current cell; all of them if there is none. On a ring they go on past the last one.
    std::optional<Cell> inPlay{};
    QList<std::pair<int, QString>> ends{}; ///< "i = 0" and "j = 3", over the items that they stand for.
    QList<Index> items{};
    QList<Index> posts{};
    QList<Bracket> brackets{};
    std::vector<int> anchors{}; ///< The items to keep in view in a long row.
    QList<Read> reads{};
    std::vector<Cell> wrong{}; ///< In a learner's table: the shortest first, and then from the top.
    /// Where two parts can be joined or cut apart, by the item to the right. That of `aim` is chosen.
    std::vector<int> splitPoints{};
    int aim = -1;

    // Only between two steps.
    QList<Flight> flights{};
    std::optional<int> liftedItem{};
    double lift = 0; ///< From 0, where it lay, to 1, out of sight.
};

/// For the current cell, and those of its options.
Marks marksOf(const CellWords &words, const QList<OptionMark> &options);

} // namespace stonestep
