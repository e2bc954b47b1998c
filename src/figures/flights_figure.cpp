#include "figures/flights_figure.h"

namespace stonestep {

FlightsFigure::FlightsFigure(const Board &board, const Style &style, const Locator &placeOf)
    : Figure(board, style, {})
{
    for (const Flight &flight : board.marks.flights) {
        const std::optional<QRectF> from = placeOf(flight.from);
        const std::optional<QRectF> to = placeOf(flight.to);
        if (!from || !to)
            continue;
        const Font type = style.font(std::clamp(0.35 * from->height() / style.text, 1.3, 2.0)).bold();
        // An arc is easier to follow than a straight line, and keeps two flights apart.
        const QLineF way(from->center(), to->center());
        const double rise =
            std::min(way.length() / 8, 3 * style.text) * 4 * flight.share * (1 - flight.share);
        const double height = 1.5 * type.pixels;
        const QSizeF size(std::max(height, type.widthOf(flight.text) + 0.7 * type.pixels), height);
        m_chips << Chip{centredOn(way.pointAt(flight.share) - QPointF(0, rise), size), type, &flight};
    }
}

QRect FlightsFigure::bounds() const
{
    QRect all;
    for (const Chip &chip : m_chips)
        all |= inset(chip.rect, -m_style.text / 4).toAlignedRect();
    return all;
}

void FlightsFigure::paint(const Canvas &canvas) const
{
    for (const Chip &chip : m_chips) {
        const QColor colour = theme().colour(chip.flight->tone);
        canvas.box(chip.rect, chip.rect.height() / 3, colour, QPen(theme().card, m_style.text / 8));
        canvas.text(chip.rect.center(), Qt::AlignHCenter, chip.flight->text, chip.type,
                    theme().textOn(colour));
    }
}

} // namespace stonestep
