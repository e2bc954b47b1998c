#include "figures/canvas.h"

#include "figures/raster_box.h"
#include "figures/raster_text.h"

#include <QPaintEngine>

namespace stonestep {

Style Style::projected(const Theme &theme, QSizeF screen)
{
    const double scale = std::min(screen.width() / 1024, screen.height() / 720);
    return {&theme, 23 * scale, 20 * scale};
}

Canvas::Canvas(QPainter &painter, TextWriter textWriter)
    : m_painter(painter), m_textWriter(std::move(textWriter))
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing |
                           QPainter::LosslessImageRendering);
}

bool Canvas::isVector() const
{
    return m_painter.paintEngine()->type() != QPaintEngine::Raster;
}

QRectF Canvas::snapped(const QRectF &rect) const
{
    const QTransform &toDevice = m_painter.deviceTransform();
    const QRectF device = toDevice.mapRect(rect);
    return toDevice.inverted().mapRect(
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
    const QPointF baseline = anchor + QPointF(0, type.capHeight() / 2);
    if (!isVector()) {
        stampText(m_painter, baseline, shown, type, colour);
        return;
    }
    // A file keeps the characters as well as their shapes, so that they can be copied.
    const QFont font = type.toQFont();
    m_painter.setFont(font);
    m_painter.setPen(colour);
    if (m_textWriter) {
        m_textWriter(baseline, *lineOf(shown, font), colour);
    } else if (needsShaping(shown)) {
        const auto line = lineOf(shown, font);
        line->draw(&m_painter, baseline - QPointF(0, line->lineAt(0).ascent()));
    } else {
        m_painter.drawText(baseline, shown);
    }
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
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.fillRect(rect, colour);
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void Canvas::box(const QRectF &rect, double radius, const QColor &fill, const QPen &outline) const
{
    radius = std::min({radius, rect.width() / 2, rect.height() / 2});
    if (!isVector() && stampBox(m_painter, rect, radius, fill, outline))
        return;
    m_painter.setPen(outline);
    m_painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    if (!isVector()) {
        m_painter.drawRoundedRect(rect, radius, radius);
        return;
    }
    // Round numbers look the same, and take far less room in a file.
    const auto rounded = [](double length) { return std::round(length * 4) / 4; };
    m_painter.drawRoundedRect(
        QRectF(rounded(rect.x()), rounded(rect.y()), rounded(rect.width()), rounded(rect.height())),
        rounded(radius), rounded(radius));
}

void Canvas::line(const QList<QPointF> &points, const QPen &pen) const
{
    m_painter.setPen(pen);
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawPolyline(points);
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
