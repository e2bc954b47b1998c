#pragma once

#include "code/listing.h"
#include "figures/figure.h"

namespace stonestep {

/// A listing, with the line of the current step marked and its variables' values beside it.
class CodeFigure final : public Figure
{
public:
    /// Keeps the current line in view, unless it is `scrolled` by some lines. The listing outlives it.
    CodeFigure(const Board &board, const Style &style, const QRectF &area, const Listing &listing,
               int scrolled = 0);

    /// `scrolled`, as far as there are lines to scroll to.
    int scrolled() const { return m_scrolled; }
    void paint(const Canvas &canvas) const override;

private:
    Pieces highlighted(const QString &code) const;

    const Listing &m_listing;
    Font m_type;
    double m_lineHeight;
    int m_current;
    int m_first = 0;
    int m_count = 0;
    int m_scrolled = 0;
};

} // namespace stonestep
