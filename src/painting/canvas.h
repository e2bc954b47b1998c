#pragma once

#include "painting/sketch.h"
#include "painting/theme.h"

namespace stonestep {

/// How figures look.
struct Style {
    const Theme *theme = &Theme::of(ThemeId::Light);
    double text = 15;  ///< The size of body text, and the unit of all layout.
    double least = 11; ///< No type is smaller, unless it would otherwise not fit.

    Font font(double share = 1) const { return {qRound(std::max(least, text * share))}; }
    Style shrunkTo(double size) const { return {theme, std::min(text, size), std::min(least, size)}; }

    /// For a figure that has more room than it needs: `times` as large, within reason, and never smaller.
    Style grownBy(double times) const
    {
        const double growth = std::clamp(times, 1.0, 2.2);
        return {theme, text * growth, least * growth};
    }
    /// Type that reads from the back of a room on a screen of this size.
    static Style projected(const Theme &theme, QSizeF screen);
};

/// The strokes that figures are made of, drawn so that they come out the same on screen, in SVG and in PDF.
class Canvas
{
public:
    explicit Canvas(QPainter &painter, TextWriter textWriter = {});
    /// Keeps the strokes, to be painted later.
    explicit Canvas(Sketch &sketch) : m_sketch(&sketch) {}

    /// The painter of an SVG or a PDF file. Null on the screen and in an image.
    QPainter *vectorPainter() const { return m_painter && paintsVectors(*m_painter) ? m_painter : nullptr; }
    bool isVector() const { return vectorPainter() != nullptr; }
    /// Device pixels per unit.
    double scale() const { return toDevice().m11(); }
    /// Moves the edges to whole device pixels, so that neighbours show no seam.
    QRectF snapped(const QRectF &rect) const;

    /// `anchor` is halfway up the capitals, at the text's left end, middle or right end.
    void text(QPointF anchor, Qt::Alignment alignment, const QString &text, Font type,
              const QColor &colour) const;
    /// One line in several colours.
    void text(QPointF left, const Pieces &pieces, Font type) const;
    /// Centred in `rect`, and smaller if it must be.
    void label(const QRectF &rect, const QString &text, Font type, const QColor &colour) const;
    /// Left-aligned lines from `top` down. Returns the y below them.
    double paragraph(QPointF top, const QStringList &lines, Font type, const QColor &colour) const;

    /// With sharp edges, and much quicker than a box.
    void fill(const QRectF &rect, const QColor &colour) const;
    /// An invalid `fill` leaves the inside alone.
    void box(const QRectF &rect, double radius, const QColor &fill, const QPen &outline = Qt::NoPen) const;
    void line(const QList<QPointF> &points, const QPen &pen) const;
    void arrow(QPointF from, QPointF to, const QPen &pen) const;
    void shape(const QPainterPath &path, const QColor &fill, const QPen &outline) const;
    /// Copies a part of a picture that has the device's own pixels. `corner` is where its whole would start.
    void pixels(QPointF corner, const QPixmap &picture, const QRect &part) const;

    /// What `paint` draws is cut off outside `clip`, if there is one.
    void within(std::optional<QRect> clip, const std::function<void()> &paint) const;
    void withOpacity(double opacity, const std::function<void()> &paint) const;

    static constexpr double kLineSpacing = 1.32;

private:
    const QTransform &toDevice() const
    {
        return m_painter ? m_painter->deviceTransform() : m_sketch->toDevice();
    }
    void draw(Stroke stroke) const;

    QPainter *m_painter = nullptr;
    Sketch *m_sketch = nullptr;
    TextWriter m_textWriter;
};

/// A square of side 2 × radius.
inline QRectF around(QPointF centre, double radius)
{
    return {centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius};
}

inline QRectF centredOn(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

inline QRectF inset(const QRectF &rect, double by)
{
    return rect.adjusted(by, by, -by, -by);
}

/// For the labels of an axis: the first of 1, 2, 5, 10, 20… that is at least `least`.
int roundStride(double least);

} // namespace stonestep
