#include "figures/calls/tidy_tree.h"

#include <algorithm>
#include <cmath>

namespace stonestep {

int TidyTree::add(Extent extent)
{
    tidy(m_nodes.emplace_back(Subtree{extent}));
    return static_cast<int>(m_nodes.size()) - 1;
}

void TidyTree::setChildren(int node, std::vector<int> children)
{
    for (const int child : children)
        m_nodes[child].parent = node;
    m_nodes[node].children = std::move(children);
    for (int above = node; above >= 0; above = m_nodes[above].parent)
        tidy(m_nodes[above]);
}

/// Places the node's children, whose own outlines are known, and joins those into its outline.
void TidyTree::tidy(Subtree &node)
{
    const Extent &own = node.extent;
    const auto levels = static_cast<int>(std::ceil((own.height + m_spacing.below) / m_spacing.pitch - 1e-9));
    std::vector<Sides> &outline = node.outline;
    outline.assign(own.drop, {-m_spacing.beside / 2, m_spacing.beside / 2});
    outline.insert(outline.end(), levels, {-own.width / 2, own.width / 2});
    node.height = own.drop * m_spacing.pitch + own.height;

    const std::size_t top = outline.size();
    double offset = 0;
    for (const int index : node.children) {
        Subtree &child = m_nodes[index];
        const std::size_t shared = std::min(outline.size() - top, child.outline.size());
        for (std::size_t level = 0; level < shared; ++level)
            offset =
                std::max(offset, outline[top + level].right + m_spacing.beside - child.outline[level].left);
        for (std::size_t level = 0; level < child.outline.size(); ++level) {
            if (level >= shared)
                outline.push_back({offset + child.outline[level].left, 0});
            outline[top + level].right = offset + child.outline[level].right;
        }
        child.offset = offset;
        node.height = std::max(node.height, static_cast<double>(top) * m_spacing.pitch + child.height);
    }
    for (const int index : node.children)
        m_nodes[index].offset -= offset / 2;
    for (std::size_t level = top; level < outline.size(); ++level)
        outline[level] = {outline[level].left - offset / 2, outline[level].right - offset / 2};
}

TidyTree::Sides TidyTree::sides() const
{
    Sides whole;
    for (const Sides &level : m_nodes.front().outline)
        whole = {std::min(whole.left, level.left), std::max(whole.right, level.right)};
    return whole;
}

std::vector<TidyTree::Seat> TidyTree::seats() const
{
    std::vector<Seat> seats{{.x = -sides().left}};
    for (int index = 0; index < std::ssize(seats); ++index) {
        const Seat seat = seats[index];
        const Subtree &node = m_nodes[seat.node];
        for (const int child : node.children)
            seats.push_back(
                {child, index, seat.x + m_nodes[child].offset, seat.level + node.extent.drop + 1});
    }
    return seats;
}

} // namespace stonestep
