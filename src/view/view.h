#pragma once

#include "problems/players.h"
#include "problems/setup.h"
#include "view/exercise.h"
#include "view/table_look.h"

namespace stonestep {

enum class Mode { Learn, Practice, Play, Write };
enum class Pane { Row, Table, Calls, Explanation, Code, Cost, Greedy };
using Panes = std::set<Pane>;

/// Without the code and the cost, which beside the table would leave no room for large type.
inline Panes forProjector(Panes panes)
{
    if (panes.contains(Pane::Table))
        std::erase_if(panes, [](Pane pane) { return pane == Pane::Code || pane == Pane::Cost; });
    return panes;
}

/// Every choice that decides what is on screen, apart from the step. A scene stores one.
struct View {
    Setup setup{};
    Mode mode = Mode::Learn;
    StepSize stepSize = StepSize::Lookup;
    Panes panes{Pane::Row, Pane::Table, Pane::Calls, Pane::Explanation, Pane::Code};
    TableLook tableLook{};
    Players players{};
    bool playShowsTable = false;
    bool playShowsHints = false;
    Exercise exercise{};
    bool hidesIndices = false; ///< Over the row.
    QStringList lines{};       ///< Of a text scene, which take the place of the explanation.

    /// Whether it is a walk through the steps of a run, in which nothing is secret.
    bool hasSteps() const { return mode == Mode::Learn; }
    bool isText() const { return hasSteps() && !lines.isEmpty(); }
    /// Only steps show the mistaken order: a game or an exercise needs the right table.
    Filling filling() const { return hasSteps() ? setup.filling() : Filling::Sound; }

    friend bool operator==(const View &, const View &) = default;
};

} // namespace stonestep
