#include "figures/item_shapes.h"

#include <QPainterPath>

namespace stonestep {

void paintItem(const Canvas &canvas, ItemLook look, const QRectF &rect, const QColor &fill,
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
    case ItemLook::Matrix: shape.addRoundedRect(rect, height / 10, height / 10); break;
    }
    canvas.painter().setPen(outline);
    canvas.painter().setBrush(fill);
    canvas.painter().drawPath(shape);

    const QRectF inner = inset(rect, std::min(height, rect.width()) / 11);
    if (look == ItemLook::Coin)
        canvas.box(inner, height, {}, engraving);
    if (look == ItemLook::Matrix) {
        const QPointF tick(height / 9, 0);
        canvas.line({inner.topLeft() + tick, inner.topLeft(), inner.bottomLeft(), inner.bottomLeft() + tick},
                    engraving);
        canvas.line(
            {inner.topRight() - tick, inner.topRight(), inner.bottomRight(), inner.bottomRight() - tick},
            engraving);
    }
}

QRectF itemTextRect(ItemLook look, const QRectF &rect)
{
    const double side = std::min(rect.height(), rect.width()) / (look == ItemLook::Stone ? 10 : 7);
    return rect.adjusted(side, look == ItemLook::Pile ? rect.height() / 4 : 0, -side, 0);
}

} // namespace stonestep
