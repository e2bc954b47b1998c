#pragma once

#include "figures/figure.h"

namespace stonestep {

/// The calls of a recursive run. A small tree is shown whole; of a large one, only the innermost calls of
/// the stack and their neighbours are laid out.
class CallTreeFigure final : public Figure
{
public:
    /// The board's run is recursive. `levelsUp` scrolls a large tree towards its root.
    CallTreeFigure(const Board &board, const Style &style, const QRectF &area, int levelsUp = 0);

    static bool isShownWhole(const Timeline &timeline);
    /// Both walk the whole tree under the call.
    static StepNumber leafCount(const Recursion &recursion, const Call &call);
    static int levelCount(const Recursion &recursion, const Call &call);

    std::optional<Call> callAt(QPointF point) const;
    void paint(const Canvas &canvas) const override;

private:
    struct Node {
        Call call;
        QPointF centre;
        double room = 0; ///< The width that it has to itself.
        int parent = -1;
        Tone tone = Tone::Quiet; ///< Of the line from its parent.
        bool isFolded = false;   ///< It makes calls that are not laid out.
    };

    struct Look {
        QColor fill;
        QPen outline;
        QColor ink;
        bool isRound = false;
    };

    const Solution &solution() const { return m_board.run.solution(); }
    Tone toneOfBranch(std::size_t branch, std::size_t count) const;
    void layOutWhole(Node node);
    void layOutStack(int levelsUp);
    bool isCurrent(const Call &call) const;
    QStringList linesOf(const Node &node) const;
    QRectF rectOf(const Node &node) const;
    Look lookOf(const Call &call, StepNumber now) const;
    void paintNode(const Canvas &canvas, const Node &node, bool hasText) const;
    void paintKey(const Canvas &canvas) const;

    const Recursion &m_recursion;
    Font m_type;
    QRectF m_tree;
    double m_levelHeight = 0;
    std::size_t m_hiddenLevels = 0;
    std::vector<Node> m_nodes;
    std::vector<std::pair<QPointF, int>> m_skipped; ///< Where siblings were left out, and how many.
};

} // namespace stonestep
