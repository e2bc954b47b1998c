#pragma once

#include "figures/calls/tidy_tree.h"
#include "steps/recursion.h"

#include <QRectF>

namespace stonestep {

/// One thing that is drawn of a call tree. Each call of a run is counted in exactly one of them.
struct CallShape {
    enum class Kind {
        Box,     ///< One call.
        Fold,    ///< Calls that one caller makes in a row, with all below them.
        Elision, ///< The middle of the stack, with all that branches off it.
    };

    Kind kind = Kind::Box;
    Call call;     ///< Of a fold, the caller; of an elision, the outermost call.
    Stretch steps; ///< Its calls are made within these.
    StepNumber calls = 1;
    bool isRepeat = false; ///< All its calls are known to be.
    int branch = -1;       ///< Which it is, if it stands for one of a caller's two calls.
    int elidedLevels = 0;

    int parent = -1; ///< Its place among the shapes.
    QRectF rect{};
    double stem = 0; ///< How far the line from its parent runs straight down to it.
};

/// 0 if they overlap.
StepNumber stepsBetween(Stretch one, Stretch other);

/// How large the shapes are. All lengths are in sizes of the type.
struct CallSizes {
    QSizeF box;
    double emptyCellWidth = 0; ///< Its name may be longer, as it can reach past the row.
    double answerWidth = 0;
    double elisionWidth = 0;
    double digitWidth = 0;
    double tallestTriangle = 0;

    /// The line under a fold's triangle, for its number.
    static constexpr double kCountHeight = 1.15;
    static constexpr double kElisionHeight = 1.3;
    /// A triangle grows with the logarithm of its calls.
    static double triangleWidth(StepNumber calls);
};

/// A call tree, folded as far as it must be to fit a room. It looks only at the calls that it shows and at
/// the stack, so its cost does not grow with the tree.
class CallTreeLayout
{
public:
    static constexpr int kMostBoxes = 400;

    /// Every call of a tree of at most kMostBoxes. Staggering sets every other leaf a level lower.
    static CallTreeLayout whole(const Recursion &recursion, const CallSizes &sizes, bool staggers);
    /// Opens the stack of step `now`, and then what else fits, nearest to the step `focus` first.
    /// It overflows only a room that cannot hold the innermost call.
    static CallTreeLayout folded(const Recursion &recursion, const CallSizes &sizes, QSizeF room,
                                 StepNumber now, std::optional<StepNumber> focus);
    /// The calls that a fold's caller makes in it.
    static std::vector<Call> callsIn(const Recursion &recursion, const CallShape &fold);

    QSizeF size() const { return {m_tree.width(), m_tree.height()}; }
    bool fits(QSizeF room) const
    {
        return m_tree.width() <= room.width() && m_tree.height() <= room.height();
    }
    /// At `unit` pixels to a size of the type, and spread out towards `room`, which is in pixels too.
    /// Parents come before their children.
    std::vector<CallShape> shapes(double unit, QSizeF room) const;

private:
    CallTreeLayout(const Recursion &recursion, const CallSizes &sizes, double gap);

    TidyTree::Extent extentOf(const CallShape &shape) const;
    int add(const CallShape &shape, int drop = 0);
    int addBox(const Call &call, int branch = -1, int drop = 0);
    int addFoldedCall(const Call &call, int branch);
    std::vector<int> addSiblings(const Call &caller, const std::vector<Call> &calls, Stretch within,
                                 StepNumber cut);
    void addAllBelow(int box, bool staggers);
    void openStack(const std::vector<Call> &stack, int shown, StepNumber now);
    void replace(int node, const std::vector<int> &nodes);
    void unfold(QSizeF room, Stretch focus);
    bool tryUnfolding(int fold, QSizeF room, Stretch focus);

    const Recursion *m_recursion;
    CallSizes m_sizes;
    TidyTree m_tree;
    std::vector<CallShape> m_shapes; ///< For each node of the tree.
};

} // namespace stonestep
