#pragma once

#include "figures/figure.h"

namespace stonestep {

/// The numbers that are on their way between other figures. One whose start or end is not shown is left out.
class FlightsFigure final : public Figure
{
public:
    using Locator = std::function<std::optional<QRectF>(const NumberPlace &)>;

    FlightsFigure(const Board &board, const Style &style, const Locator &placeOf);

    /// All that it paints on.
    QRect bounds() const;
    void paint(const Canvas &canvas) const override;

private:
    struct Chip {
        QRectF rect;
        Font type;
        const Flight *flight = nullptr;
    };

    QList<Chip> m_chips;
};

} // namespace stonestep
