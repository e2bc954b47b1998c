#include "figures/row/item_shapes.h"

#include <QPainterPath>

namespace stonestep {

void paintItemShape(const Canvas &canvas, ItemLook look, const QRectF &rect, const QColor &fill,
                    const QPen &outline)
{
    const double height = rect.height();
    const QPen engraving(mix(fill, fill.lightness() < 128 ? Qt::white : Qt::black, 0.4),
                         std::max(1.0, height / 36));
    QPainterPath shape;
    switch (look) {
    case ItemLook::Stone:
        shape.addRoundedRect(rect, std::min(rect.width() / 2, height * 0.7), height / 2);
        break;
    case ItemLook::Coin:
        shape.addRoundedRect(rect, std::min(rect.width(), height) / 2, std::min(rect.width(), height) / 2);
        break;
    case ItemLook::Pile:
        shape.moveTo(rect.bottomLeft());
        shape.cubicTo(rect.left(), rect.top() + height * 0.4, rect.left() + rect.width() * 0.25, rect.top(),
                      rect.center().x(), rect.top());
        shape.cubicTo(rect.right() - rect.width() * 0.25, rect.top(), rect.right(), rect.top() + height * 0.4,
                      rect.right(), rect.bottom());
        shape.closeSubpath();
        break;
    case ItemLook::Balloon: {
        const double knot = height / 9;
        const QPointF neck(rect.center().x(), rect.bottom() - 1.2 * knot);
        shape.addEllipse(rect.adjusted(0, 0, 0, -knot));
        shape.addPolygon({{neck, neck + QPointF(-0.7, 1.2) * knot, neck + QPointF(0.7, 1.2) * knot, neck}});
        shape = shape.simplified();
        break;
    }
    case ItemLook::Matrix:
    case ItemLook::Stick:
    case ItemLook::Tile: {
        const double radius = std::min(rect.width(), height) / (look == ItemLook::Tile ? 6 : 10);
        shape.addRoundedRect(rect, radius, radius);
        break;
    }
    }
    canvas.shape(shape, fill, outline);

    const QRectF inner = inset(rect, std::min(height, rect.width()) / 11);
    if (look == ItemLook::Coin)
        canvas.box(inner, height, {}, engraving);
    if (look == ItemLook::Matrix && std::min(height, rect.width()) > 12) {
        const QPointF tick(std::min(height, rect.width()) / 8, 0);
        canvas.line({inner.topLeft() + tick, inner.topLeft(), inner.bottomLeft(), inner.bottomLeft() + tick},
                    engraving);
        canvas.line(
            {inner.topRight() - tick, inner.topRight(), inner.bottomRight(), inner.bottomRight() - tick},
            engraving);
    }
}

double aspectOf(ItemLook look)
{
    return look == ItemLook::Coin || look == ItemLook::Tile ? 1 : look == ItemLook::Balloon ? 0.85 : 1.35;
}

QRectF itemTextRect(ItemLook look, const QRectF &rect)
{
    const double side = std::min(rect.height(), rect.width()) / (look == ItemLook::Stone ? 10 : 7);
    return rect.adjusted(side, look == ItemLook::Pile ? rect.height() / 4 : 0, -side,
                         look == ItemLook::Balloon ? -rect.height() / 9 : 0);
}

} // namespace stonestep
