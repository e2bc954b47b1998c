#pragma once

#include "code/listing.h"
#include "figures/figure.h"

namespace stonestep {

/// A listing, with the line of the current step marked and its variables' values beside it.
class CodeFigure final : public Figure
{
public:
    /// Shows the lines from `first` on; without it, those around the current one. The listing outlives it.
    CodeFigure(const Board &board, const Style &style, const QRectF &area, const Listing &listing,
               std::optional<int> first = {});

    /// The height at which all lines show in that type.
    static double heightFor(const Listing &listing, Font type);

    int firstLine() const { return m_first; }
    int shownLines() const { return m_count; }
    /// The first line after the least scrolling that brings the current one into view.
    int firstLineFollowing() const;
    void paint(const Canvas &canvas) const override;

private:
    int firstLineAfresh() const;
    Pieces highlighted(const QString &code) const;

    const Listing &m_listing;
    Font m_type;
    double m_lineHeight;
    int m_current;
    int m_count;
    int m_first;
};

} // namespace stonestep
