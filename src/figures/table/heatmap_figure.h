#pragma once

#include "figures/figure.h"
#include "figures/table/cell_lettering.h"
#include "figures/table/grid.h"
#include "figures/table/shading.h"

namespace stonestep {

/// The table, with its headers and legend, the current cell and what it reads. The table of
/// choices may stand beside it.
class HeatmapFigure final : public Figure
{
public:
    HeatmapFigure(const Board &board, const Style &style, const QRectF &area, TableLook look = {},
                  Camera camera = {});

    /// In pixels. Smaller cells are averaged, since their alternation would beat against the pixels.
    static constexpr double kLeastSingleCell = 4;
    /// Up to this size, a number that is too long for its cell is set on several lines.
    static constexpr int kMostClassroomItems = 12;

    const Grid &grid() const { return m_grid; }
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
    bool drawsEachCell() const;
    QRectF faceOf(Cell cell) const;
    double cornerRadius() const;
    CellLettering lettering() const;

    QColor colourOf(Cell cell) const;
    void paintTable(const Canvas &canvas) const;
    void paintInside(const Canvas &canvas) const;
    void paintCells(const Canvas &canvas) const;
    void paintBlocks(const Canvas &canvas) const; ///< In heatmap_blocks.cpp.
    void paintHeader(const Canvas &canvas, Qt::Orientation side, int index, bool isCurrent) const;
    void paintHeaders(const Canvas &canvas) const;

    // In heatmap_key.cpp.
    HeatmapFigure(const HeatmapFigure &whole, const QRectF &frame, const Grid &closeUp);
    void addMagnifier();
    void paintAsMagnifier(const Canvas &canvas) const;
    void paintLegend(const Canvas &canvas) const;
    void paintCaption(const Canvas &canvas) const;

    // In heatmap_marks.cpp.
    bool isVisible(Cell cell) const;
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

    TableLook m_look;
    Shading m_shading;
    QString m_widestText;
    Grid m_grid;
    Font m_headerType;
    bool m_namesIndices = true; ///< "i = 3" and not just "3".
    bool m_showsCaption = true;
    double m_headerGap = 0;
    double m_legendWidth = 0;
    bool m_holdsLegend = false;
    QString m_heading;                        ///< Where there are two tables.
    std::unique_ptr<HeatmapFigure> m_choices; ///< The second of them.
    std::unique_ptr<HeatmapFigure>
        m_magnifier; ///< Around the current cell, where cells are too small for numbers.
};

} // namespace stonestep
