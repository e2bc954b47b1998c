#pragma once

#include "figures/row/row_layout.h"

namespace stonestep {

/// The shapes of a solution: joins under the items, or a tree or arcs over them.
class RowSolution final : public RowPart
{
public:
    using RowPart::RowPart;

    void paint(const Canvas &canvas) const override;

private:
    QPen penOf(bool isCurrent) const;
    void paintJoins(const Canvas &canvas) const;
    void paintTree(const Canvas &canvas) const;
    void paintArcs(const Canvas &canvas) const;
};

} // namespace stonestep
