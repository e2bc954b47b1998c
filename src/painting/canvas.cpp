#include "painting/canvas.h"

#include <QScopedValueRollback>

namespace stonestep {

Style Style::projected(const Theme &theme, QSizeF screen)
{
    const double scale = std::min(screen.width() / 1024, screen.height() / 720);
    return {&theme, 23 * scale, 20 * scale};
}

Canvas::Canvas(QPainter &painter, TextWriter textWriter)
    : m_painter(&painter), m_textWriter(std::move(textWriter))
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing |
                           QPainter::LosslessImageRendering);
}

void Canvas::draw(Stroke stroke) const
{
    if (m_sketch)
        m_sketch->add(std::move(stroke));
    else
        paintStroke(*m_painter, stroke, m_textWriter);
}

QRectF Canvas::snapped(const QRectF &rect) const
{
    const QRectF device = toDevice().mapRect(rect);
    return toDevice().inverted().mapRect(
        QRectF(device.topLeft().toPoint(), device.bottomRight().toPoint().toPointF()));
}

void Canvas::text(QPointF anchor, Qt::Alignment alignment, const QString &text, Font type,
                  const QColor &colour) const
{
    const QString shown = printable(text);
    if (shown.isEmpty())
        return;
    if (alignment != Qt::AlignLeft)
        anchor.rx() -= type.widthOf(shown) / (alignment == Qt::AlignRight ? 1 : 2);
    draw(TextStroke{anchor + QPointF(0, type.capHeight() / 2), shown, type, colour});
}

void Canvas::text(QPointF left, const Pieces &pieces, Font type) const
{
    for (const Piece &piece : pieces) {
        text(left, Qt::AlignLeft, piece.text, type, piece.colour);
        left.rx() += type.widthOf(piece.text);
    }
}

void Canvas::label(const QRectF &rect, const QString &text, Font type, const QColor &colour) const
{
    this->text(rect.center(), Qt::AlignHCenter, text, type.fitted(text, rect.width()), colour);
}

double Canvas::paragraph(QPointF top, const QStringList &lines, Font type, const QColor &colour) const
{
    const double height = type.pixels * kLineSpacing;
    for (const QString &line : lines) {
        text(top + QPointF(0, height / 2), Qt::AlignLeft, line, type, colour);
        top.ry() += height;
    }
    return top.y();
}

void Canvas::fill(const QRectF &rect, const QColor &colour) const
{
    draw(FillStroke{rect, colour});
}

void Canvas::box(const QRectF &rect, double radius, const QColor &fill, const QPen &outline) const
{
    draw(BoxStroke{rect, std::min({radius, rect.width() / 2, rect.height() / 2}), fill, outline});
}

void Canvas::line(const QList<QPointF> &points, const QPen &pen) const
{
    draw(LineStroke{points, pen});
}

void Canvas::shape(const QPainterPath &path, const QColor &fill, const QPen &outline) const
{
    draw(ShapeStroke{path, fill, outline});
}

void Canvas::pixels(QPointF corner, const QPixmap &picture, const QRect &part) const
{
    if (!part.isEmpty())
        draw(PixelStroke{
            {corner + QPointF(part.topLeft()) / scale(), QSizeF(part.size()) / scale()}, picture, part});
}

void Canvas::within(std::optional<QRect> clip, const std::function<void()> &paint) const
{
    if (!clip) {
        paint();
    } else if (m_sketch) {
        std::optional<QRect> &current = m_sketch->setting().clip;
        const QScopedValueRollback clipped(current, std::optional(*clip & current.value_or(*clip)));
        paint();
    } else {
        m_painter->save();
        m_painter->setClipRect(*clip, Qt::IntersectClip);
        paint();
        m_painter->restore();
    }
}

void Canvas::withOpacity(double opacity, const std::function<void()> &paint) const
{
    if (m_sketch) {
        const QScopedValueRollback faded(m_sketch->setting().opacity, m_sketch->setting().opacity * opacity);
        paint();
        return;
    }
    const double before = m_painter->opacity();
    m_painter->setOpacity(before * opacity);
    paint();
    m_painter->setOpacity(before);
}

void Canvas::arrow(QPointF from, QPointF to, const QPen &pen) const
{
    const double length = QLineF(from, to).length();
    if (length < 1)
        return;
    const QPointF back = (from - to) / length * std::min(2.6 * pen.widthF(), length / 2);
    const QPointF side(-back.y(), back.x());
    line({from, to}, pen);
    line({to + back + side, to, to + back - side},
         QPen(pen.color(), pen.widthF(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

int roundStride(double least)
{
    for (int power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * power >= least)
                return digit * power;
        }
    }
}

} // namespace stonestep
