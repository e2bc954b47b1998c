#pragma once

#include "figures/table/table_layout.h"

namespace stonestep {

/// What is drawn over the cells: the stack, the path, the current cell and its reads.
class TableMarks final : public TablePart
{
public:
    using TablePart::TablePart;

    void paint(const Canvas &canvas) const override;

private:
    void paintStack(const Canvas &canvas) const;
    void paintPath(const Canvas &canvas, const Drawing &path, bool skipsUnfilled) const;
    void paintEdges(const Canvas &canvas, const Drawing &path, bool skipsUnfilled) const;
    void paintFormerValues(const Canvas &canvas) const;
    void paintTag(const Canvas &canvas, const Marks::Read &read) const;
    void paintMarks(const Canvas &canvas) const;
    void paintOutline(const Canvas &canvas, Cell cell, Tone tone) const;
    double badgeRadius() const;
    QPointF offsetOfArrow(Cell from, Cell to) const;
    void paintBadge(const Canvas &canvas, Cell from, Cell to, Tone tone) const;
    void paintArrow(const Canvas &canvas, Cell from, Cell to, Tone tone) const;
};

} // namespace stonestep
