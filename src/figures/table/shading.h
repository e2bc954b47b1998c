#pragma once

#include "boards/board.h"
#include "painting/theme.h"
#include "view/view.h"

#include <QHash>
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

    Shading(const TableFace &table, const Theme &theme, TableLook look);

    bool showsValues() const { return m_kind == Kind::Values; }
    /// Call if the cells show their numbers, so that no shade makes them hard to read.
    void suitNumbers() { m_suitsNumbers = true; }
    QColor ramp(double place) const;
    /// Without `tellsValues` they give nothing away.
    QList<Tick> ticks(bool tellsValues) const;
    /// Says what a cell shows.
    QString caption() const;

    /// Both for a filled cell.
    QColor colour(Cell cell) const;
    QString text(Cell cell) const;
    /// At least as wide as any cell's text.
    QString widestText() const;

    /// The fewest pixels that a block should cover, so that image() stays quick.
    double leastBlockPixels() const { return m_kind == Kind::Values ? 1.5 : 6; }
    /// One pixel per block of side × side cells, for the blocks in `blocks` (x is j, and y is i).
    /// `lastFilled` has the x of the last filled block in each of their rows.
    QImage image(const QRect &blocks, int side, const std::vector<int> &lastFilled) const;
    std::vector<int> lastFilledBlocks(const QRect &blocks, int side) const;

private:
    /// The choices of a loop are coloured by their k, and others by their place among the options.
    enum class Kind { Values, Options, Rounds, TimesSolved };

    bool showsChoices() const { return m_kind == Kind::Options || m_kind == Kind::Rounds; }
    /// Negative for a choice that has no place on the ramp.
    double placeOf(Cell cell, bool isExact) const;

    double placeOf(double value) const;
    /// For a whole diagonal of blocks, each beside the others.
    QList<float> relativePlaces(int diagonal, int side) const;
    double sampledPlace(Cell corner, int side) const;
    void placesAlong(Cell firstBlock, int side, std::span<float> places) const;

    const TableFace &m_table;
    const Theme &m_theme;
    Kind m_kind;
    bool m_isRelative;
    bool m_suitsNumbers = false;
    mutable QHash<int, QList<float>> m_diagonals; ///< Places under relative heat, by length.
};

} // namespace stonestep
