#pragma once

#include "figures/theme.h"
#include "model/view.h"

#include <QImage>

namespace stonestep {

/// What the cells of a heatmap show: their values, their best moves, or how often they were solved.
class Shading
{
public:
    struct Tick {
        double place = 0; ///< On the ramp, from 0 to 1.
        QString label;
    };

    Shading(const Board &board, const Theme &theme, TableLook look);

    bool showsValues() const { return m_kind == Kind::Values; }
    QColor ramp(double place) const;
    QList<Tick> ticks() const;
    /// Says what a cell shows.
    QString caption() const;

    /// Both for a filled cell.
    QColor colour(Cell cell) const { return ramp(placeOf(cell)); }
    QString text(Cell cell) const;
    /// At least as wide as any cell's text.
    QString widestText() const;

    /// The fewest pixels that a block should cover, so that image() stays quick.
    double leastBlockPixels() const { return m_kind == Kind::Values ? 1.5 : 6; }
    /// One pixel per block of side × side cells, for the blocks in `blocks` (x is j, and y is i).
    QImage image(const QRect &blocks, int side) const;

private:
    enum class Kind { Values, BestMoves, TimesSolved };

    double placeOf(Cell cell) const;
    double placeOf(double value) const;
    bool isTie(Cell cell) const;
    double sampledPlace(Cell corner, int side) const;
    void placesAlong(Cell firstBlock, int side, std::span<float> places) const;

    const Board &m_board;
    const Solution &m_solution;
    const Theme &m_theme;
    Kind m_kind;
};

} // namespace stonestep
