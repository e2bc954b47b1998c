#pragma once

#include "exercises/playing.h"
#include "exercises/practice.h"
#include "exercises/writing.h"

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

inline bool offersMode(const Problem &problem, Mode mode)
{
    return mode == Mode::Play ? canBePlayed(problem) : mode != Mode::Write || canBeWritten(problem);
}

/// What the heatmap draws besides the board.
struct TableLook {
    bool showsBestMoves = false; ///< In place of the heat.
    bool showsChoices = false;   ///< The best moves, as a second table beside the values.
    bool showsBestPath = false;
    bool showsAllCells = false;     ///< In Learn, the finished table at every step.
    bool showsRelativeHeat = false; ///< Each diagonal has the whole ramp to itself.

    friend bool operator==(TableLook, TableLook) = default;
};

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

    bool isText() const { return mode == Mode::Learn && !lines.isEmpty(); }

    /// Only Learn shows the mistaken order: a game or an exercise needs the right table.
    Filling filling() const { return mode == Mode::Learn ? setup.filling() : Filling::Sound; }

    /// Whether a pane has anything to show under this mode and method.
    bool offers(Pane pane) const
    {
        if (mode == Mode::Write)
            return pane == Pane::Row || pane == Pane::Explanation;
        if (mode == Mode::Play && pane == Pane::Table)
            return playShowsTable;
        if (pane == Pane::Greedy)
            return mode == Mode::Learn && setup.problem->greedyRule();
        if (pane == Pane::Calls)
            return mode == Mode::Learn && setup.method != Method::BottomUp;
        return mode == Mode::Learn || (pane != Pane::Code && pane != Pane::Cost);
    }

    Panes shownPanes() const
    {
        Panes shown = panes;
        std::erase_if(shown, [this](Pane pane) { return !offers(pane); });
        if (mode == Mode::Practice || mode == Mode::Play) // The user's answers and moves go there.
            shown.insert(mode == Mode::Play ? Pane::Row : Pane::Table);
        if (isText() || shown.empty())
            shown.insert(Pane::Explanation);
        return shown;
    }

    friend bool operator==(const View &, const View &) = default;
};

} // namespace stonestep
