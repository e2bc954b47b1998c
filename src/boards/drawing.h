#pragma once

#include "narration/explanation.h"
#include "problems/run.h"

namespace stonestep {

/// A solution, or its first moves, as shapes on the row and a path through the table.
struct Drawing {
    /// Where a run of items hangs: across in items from the first, and down in levels from the items.
    struct Knot {
        double place = 0;
        int level = 0;
    };

    /// Under two runs of items.
    struct Join {
        std::array<Knot, 2> parts;
        Knot knot;
        QString label;
        bool isCurrent = false;
    };

    /// Of a tree that stands over its items.
    struct Node {
        int item = 0;
        int depth = 0;   ///< 0 for the root.
        int parent = -1; ///< An item.
        bool isCurrent = false;
    };

    /// Over two items. One that spans no other has level 1.
    struct Arc {
        Cell ends;
        int level = 1;
        bool isCurrent = false;
    };

    struct Edge {
        Cell from;
        Cell to;
        Tone tone = Tone::First;
    };

    struct Caption {
        int item = 0;
        QString text;
        Tone tone = Tone::Quiet;
    };

    /// A move of a game.
    struct Turn {
        int item = 0;
        Cell scored; ///< The items whose values make up its score.
        int player = 0;
    };

    std::vector<Caption> captions{}; ///< Over items, in place of their labels: "Alice".
    std::vector<Join> joins{};
    std::vector<Node> nodes{};
    std::vector<Arc> arcs{};
    SolutionKind kind = SolutionKind::Marks;
    /// How many levels the whole solution has, so that the picture does not move as it grows.
    int levels = 0;
    /// With it, these items stand out and the others are faint.
    std::optional<std::vector<int>> kept{};
    QString summary{}; ///< "carac: 5 letters"

    std::vector<Cell> cells{};
    std::vector<Edge> edges{};

    std::optional<Turn> lastTurn{};

    bool hasShapes() const { return levels > 0; }
};

/// The first `count` moves of a line, of which the last is the current one if `marksLast`.
Drawing drawingOf(const Run &run, const Line &line, std::size_t count, bool marksLast = false);

} // namespace stonestep
