#pragma once

#include "figures/table/table_layout.h"

namespace stonestep {

/// The cells around the current one, for a table whose own are too small for their numbers.
class Magnifier final : public Figure
{
public:
    /// Null if there is no room for one in the table's `area`, or nothing to magnify.
    static std::unique_ptr<Magnifier> within(const QRectF &area, const TableLayout &whole);
    Magnifier(TableLayout whole, const QRectF &frame, const Grid &closeUp);

    const QRectF &frame() const { return m_area; }
    const TableLayout &layout() const { return m_layout; }
    void paint(const Canvas &canvas) const override;

private:
    TableLayout m_layout;
};

} // namespace stonestep
