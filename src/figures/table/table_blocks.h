#pragma once

#include "figures/table/table_layout.h"

namespace stonestep {

/// Cells that are too small to draw one by one.
class TableBlocks final : public TablePart
{
public:
    using TablePart::TablePart;

    void paint(const Canvas &canvas) const override;
};

} // namespace stonestep
