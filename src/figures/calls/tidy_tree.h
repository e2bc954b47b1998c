#pragma once

#include <vector>

namespace stonestep {

/// Sets the nodes of a tree on levels, each parent midway above its children, and each subtree as close to
/// the one before it as their outlines allow. Node 0 is the root.
class TidyTree
{
public:
    struct Spacing {
        double pitch = 1;  ///< From the top of one level to the top of the next.
        double below = 0;  ///< The least room under a node.
        double beside = 0; ///< The least room between neighbours.
    };

    struct Extent {
        double width = 0;
        double height = 0; ///< Only a node without children may reach into the next level.
        int drop = 0;      ///< The levels by which it hangs lower, on a thin stem.
    };

    struct Seat {
        int node = 0;
        int parent = -1; ///< Its place among the seats.
        double x = 0;    ///< Of its middle, from the left edge of the tree.
        int level = 0;   ///< Where it, or its stem, begins.
    };

    explicit TidyTree(Spacing spacing) : m_spacing(spacing) {}

    /// Returns the node's number. It takes no room until it is made a child.
    int add(Extent extent);
    /// Takes time for the nodes above this one, and not for the whole tree.
    void setChildren(int node, std::vector<int> children);
    const std::vector<int> &childrenOf(int node) const { return m_nodes[node].children; }
    int parentOf(int node) const { return m_nodes[node].parent; }
    const Extent &extentOf(int node) const { return m_nodes[node].extent; }

    double width() const { return sides().right - sides().left; }
    double height() const { return m_nodes.front().height; }
    /// Parents come before their children.
    std::vector<Seat> seats() const;

private:
    struct Sides {
        double left = 0;
        double right = 0;
    };

    struct Subtree {
        Extent extent;
        int parent = -1;
        std::vector<int> children{};
        double offset = 0;            ///< From the middle of its parent.
        std::vector<Sides> outline{}; ///< For each level, from its own middle.
        double height = 0;
    };

    void tidy(Subtree &node);
    Sides sides() const;

    Spacing m_spacing;
    std::vector<Subtree> m_nodes;
};

} // namespace stonestep
