#pragma once

#include "figures/table/magnifier.h"

namespace stonestep {

/// The table, with its headers and legend, the current cell and what it reads. The table of
/// choices may stand beside it.
class HeatmapFigure final : public Figure
{
public:
    HeatmapFigure(const Board &board, const Style &style, const QRectF &area, TableLook look = {},
                  Camera camera = {});

    const Grid &grid() const { return m_layout.grid; }
    /// In either table.
    std::optional<Cell> cellAt(QPointF point) const;
    /// False if the cells are too small for their numbers.
    bool showsNumbers() const;
    /// For a picture that says elsewhere what a cell means, or that is to be written on.
    void hideCaption() { m_showsCaption = false; }
    std::optional<QRectF> placeOf(const NumberPlace &where) const override;
    void paint(const Canvas &canvas) const override;

private:
    void addChoices(Camera camera);
    void layOut(Camera camera);

    TableLayout m_layout;
    bool m_showsCaption = true;
    double m_legendWidth = 0;
    bool m_holdsLegend = false;
    QString m_heading;                        ///< Where there are two tables.
    std::unique_ptr<HeatmapFigure> m_choices; ///< The second of them.
    std::unique_ptr<Magnifier> m_magnifier;
};

} // namespace stonestep
