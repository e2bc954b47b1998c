#pragma once

#include "painting/font.h"
#include "painting/shaping.h"

#include <QPainter>
#include <QPainterPath>

#include <functional>
#include <variant>

// The few things that every figure is made of, as values that can be kept and compared.

namespace stonestep {

/// Draws a line of text in the painter's stead, from the left end of its baseline.
using TextWriter = std::function<void(QPointF, const QTextLayout &, const QColor &)>;

struct TextStroke {
    QPointF baseline; ///< Its left end.
    QString text;
    Font type;
    QColor colour;

    friend bool operator==(const TextStroke &, const TextStroke &) = default;
};

struct FillStroke {
    QRectF rect;
    QColor colour;

    friend bool operator==(const FillStroke &, const FillStroke &) = default;
};

struct BoxStroke {
    QRectF rect;
    double radius = 0;
    QColor fill; ///< If it is invalid, the inside is left alone.
    QPen outline;

    friend bool operator==(const BoxStroke &, const BoxStroke &) = default;
};

struct LineStroke {
    QList<QPointF> points;
    QPen pen;

    friend bool operator==(const LineStroke &, const LineStroke &) = default;
};

struct ShapeStroke {
    QPainterPath path;
    QColor fill; ///< As for a box.
    QPen outline;

    friend bool operator==(const ShapeStroke &, const ShapeStroke &) = default;
};

/// A part of a picture, copied pixel for pixel.
struct PixelStroke {
    QRectF target;
    QPixmap picture;
    QRect part;

    friend bool operator==(const PixelStroke &one, const PixelStroke &other)
    {
        return one.target == other.target && one.picture.cacheKey() == other.picture.cacheKey() &&
               one.part == other.part;
    }
};

using Stroke = std::variant<TextStroke, FillStroke, BoxStroke, LineStroke, ShapeStroke, PixelStroke>;

/// It changes no pixel outside this.
QRect boundsOf(const Stroke &stroke);
/// The painter has the hints that a Canvas gives it.
void paintStroke(QPainter &painter, const Stroke &stroke, const TextWriter &textWriter = {});
bool paintsVectors(const QPainter &painter);

} // namespace stonestep
