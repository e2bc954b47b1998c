#include "painting/stroke.h"

#include "painting/in_device_pixels.h"
#include "painting/raster_box.h"
#include "painting/raster_text.h"

#include <QPaintEngine>

namespace stonestep {
namespace {

QRectF withPen(const QRectF &rect, const QPen &pen)
{
    const double reach =
        pen.style() == Qt::NoPen ? 0 : pen.widthF() * (pen.joinStyle() == Qt::MiterJoin ? 2 : 1);
    return rect.normalized().adjusted(-reach, -reach, reach, reach);
}

struct Extent {
    QRectF operator()(const TextStroke &stroke) const
    {
        // Other scripts stack marks above and below their letters.
        const double unit = stroke.type.pixels * (needsShaping(stroke.text) ? 3 : 1);
        return QRectF(stroke.baseline, QSizeF(stroke.type.widthOf(stroke.text), 0))
            .adjusted(-0.25 * unit, -1.1 * unit, 0.25 * unit, 0.4 * unit);
    }
    QRectF operator()(const FillStroke &stroke) const { return stroke.rect.normalized(); }
    QRectF operator()(const BoxStroke &stroke) const { return withPen(stroke.rect, stroke.outline); }
    QRectF operator()(const LineStroke &stroke) const
    {
        return withPen(QPolygonF(stroke.points).boundingRect(), stroke.pen);
    }
    QRectF operator()(const ShapeStroke &stroke) const
    {
        return withPen(stroke.path.controlPointRect(), stroke.outline);
    }
    QRectF operator()(const PixelStroke &stroke) const { return stroke.target; }
};

struct Painting {
    void operator()(const TextStroke &stroke) const
    {
        const auto &[baseline, text, type, colour] = stroke;
        if (!paintsVectors(painter)) {
            stampText(painter, baseline, text, type, colour);
            return;
        }
        // A file keeps the characters as well as their shapes, so that they can be copied.
        const QFont font = type.toQFont();
        painter.setFont(font);
        painter.setPen(colour);
        if (textWriter) {
            textWriter(baseline, *lineOf(text, font), colour);
        } else if (needsShaping(text)) {
            const auto line = lineOf(text, font);
            line->draw(&painter, baseline - QPointF(0, line->lineAt(0).ascent()));
        } else {
            painter.drawText(baseline, text);
        }
    }

    void operator()(const FillStroke &stroke) const
    {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillRect(stroke.rect, stroke.colour);
        painter.setRenderHint(QPainter::Antialiasing);
    }

    void operator()(const BoxStroke &stroke) const
    {
        const auto &[rect, radius, fill, outline] = stroke;
        if (!paintsVectors(painter) && stampBox(painter, rect, radius, fill, outline))
            return;
        use(fill, outline);
        if (!paintsVectors(painter)) {
            painter.drawRoundedRect(rect, radius, radius);
            return;
        }
        // Round numbers look the same, and take far less room in a file.
        const auto rounded = [](double length) { return std::round(length * 4) / 4; };
        painter.drawRoundedRect(
            QRectF(rounded(rect.x()), rounded(rect.y()), rounded(rect.width()), rounded(rect.height())),
            rounded(radius), rounded(radius));
    }

    void operator()(const LineStroke &stroke) const
    {
        use({}, stroke.pen);
        painter.drawPolyline(stroke.points);
    }

    void operator()(const ShapeStroke &stroke) const
    {
        use(stroke.fill, stroke.outline);
        painter.drawPath(stroke.path);
    }

    void operator()(const PixelStroke &stroke) const
    {
        const QPoint corner = painter.deviceTransform().map(stroke.target.topLeft()).toPoint();
        const InDevicePixels inPixels(painter);
        painter.drawPixmap(corner, stroke.picture, stroke.part);
    }

    void use(const QColor &fill, const QPen &outline) const
    {
        painter.setPen(outline);
        painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    }

    QPainter &painter;
    const TextWriter &textWriter;
};

} // namespace

QRect boundsOf(const Stroke &stroke)
{
    constexpr double kSoftEdge = 2;
    constexpr double kFar = 1e6; // A deep zoom puts ends of lines where an int cannot follow.
    const QRectF reach = std::visit(Extent(), stroke).adjusted(-kSoftEdge, -kSoftEdge, kSoftEdge, kSoftEdge);
    return (reach & QRectF(-kFar, -kFar, 2 * kFar, 2 * kFar)).toAlignedRect();
}

void paintStroke(QPainter &painter, const Stroke &stroke, const TextWriter &textWriter)
{
    std::visit(Painting{painter, textWriter}, stroke);
}

bool paintsVectors(const QPainter &painter)
{
    return painter.paintEngine()->type() != QPaintEngine::Raster;
}

} // namespace stonestep
