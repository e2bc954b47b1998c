#pragma once

#include "figures/table/table_layout.h"

namespace stonestep {

/// The cells with their headers and marks.
class TableCells final : public TablePart
{
public:
    using TablePart::TablePart;

    void paint(const Canvas &canvas) const override;

private:
    QColor colourOf(Cell cell) const;
    void paintCells(const Canvas &canvas) const;
    void paintHeader(const Canvas &canvas, Qt::Orientation side, int index, bool isCurrent) const;
    void paintHeaders(const Canvas &canvas) const;
};

} // namespace stonestep
