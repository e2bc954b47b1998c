#include "figures/canvas.h"

#include <QFontDatabase>
#include <QPaintEngine>
#include <QPainterPath>
#include <QTextLayout>

namespace stonestep {
namespace {

QFont preferredFont(const QString &family, QFontDatabase::SystemFont fallback)
{
    QFont font(QFontDatabase::hasFamily(family) ? family : QFontDatabase::systemFont(fallback).family());
    font.setStyleHint(fallback == QFontDatabase::FixedFont ? QFont::Monospace : QFont::SansSerif);
    // Hinting would make widths depend on the host. Shaping swaps brackets and signs for glyphs that cannot
    // be copied from a PDF; scripts that need it are shaped all the same.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::StyleStrategy(QFont::PreferNoShaping | QFont::NoSubpixelAntialias));
    return font;
}

/// Users' text may hold characters that are not valid in XML, and loose accents, which need shaping.
QString printable(const QString &text)
{
    return text.normalized(QString::NormalizationForm_C).removeIf([](QChar character) {
        return character.unicode() < u' ' || character.isNonCharacter();
    });
}

} // namespace

QFont Type::font() const
{
    static const QFont prose = preferredFont("Inter", QFontDatabase::GeneralFont);
    static const QFont code = preferredFont("JetBrains Mono", QFontDatabase::FixedFont);
    QFont result = isCode ? code : prose;
    result.setPixelSize(std::max(pixels, 1));
    result.setWeight(isBold ? QFont::Bold : QFont::Normal);
    return result;
}

double Type::widthOf(const QString &text) const
{
    return QFontMetricsF(font()).horizontalAdvance(text);
}

Type Type::fitted(const QString &text, double width, int leastPixels) const
{
    const double natural = widthOf(text);
    if (natural <= width)
        return *this;
    return {std::max(std::min(leastPixels, pixels), static_cast<int>(pixels * width / natural)), isBold,
            isCode};
}

QStringList Type::wrapped(const QString &text, double width) const
{
    QString shaped = QString(text).replace(u'\n', QChar::LineSeparator);
    // A short last word would look lost on a line of its own.
    if (const qsizetype space = shaped.lastIndexOf(u' '); space >= 0 && shaped.size() - space < 6)
        shaped[space] = QChar::Nbsp;
    QTextLayout layout(shaped, font());
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); !text.isEmpty() && line.isValid();
         line = layout.createLine()) {
        line.setLineWidth(std::max(width + 1, 4.0 * pixels));
        lines << text.mid(line.textStart(), line.textLength());
    }
    layout.endLayout();
    return lines;
}

Style Style::projected(const Theme &theme, QSizeF screen)
{
    const double scale = std::min(screen.width() / 1024, screen.height() / 720);
    return {&theme, 23 * scale, 20 * scale};
}

Canvas::Canvas(QPainter &painter) : m_painter(painter)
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
    const QTransform toDevice = m_painter.deviceTransform();
    const QRectF device = toDevice.mapRect(rect);
    return toDevice.inverted().mapRect(
        QRectF(device.topLeft().toPoint(), device.bottomRight().toPoint().toPointF()));
}

void Canvas::use(Type type) const
{
    if (type.pixels != m_type.pixels || type.isBold != m_type.isBold || type.isCode != m_type.isCode) {
        m_type = type;
        m_font = type.font();
        m_capHeight = QFontMetricsF(m_font).capHeight();
    }
    m_painter.setFont(m_font);
}

void Canvas::text(QPointF anchor, Qt::Alignment alignment, const QString &text, Type type,
                  const QColor &colour) const
{
    if (text.isEmpty())
        return;
    use(type);
    if (alignment != Qt::AlignLeft)
        anchor.rx() -= QFontMetricsF(m_font).horizontalAdvance(text) / (alignment == Qt::AlignRight ? 1 : 2);
    m_painter.setPen(colour);
    m_painter.drawText(anchor + QPointF(0, m_capHeight / 2), printable(text));
}

void Canvas::text(QPointF left, const QList<Run> &runs, Type type) const
{
    // An SVG viewer may swap the font, and then runs placed side by side would collide.
    const bool asOutlines = runs.size() > 1 && m_painter.paintEngine()->type() == QPaintEngine::SVG;
    use(type);
    for (const Run &run : runs) {
        if (asOutlines) {
            QPainterPath outlines;
            outlines.addText(left + QPointF(0, m_capHeight / 2), m_font, run.text);
            outlines.setFillRule(Qt::WindingFill);
            m_painter.fillPath(outlines, run.colour);
        } else {
            text(left, Qt::AlignLeft, run.text, type, run.colour);
        }
        left.rx() += QFontMetricsF(m_font).horizontalAdvance(run.text);
    }
}

void Canvas::label(const QRectF &rect, const QString &text, Type type, const QColor &colour) const
{
    this->text(rect.center(), Qt::AlignHCenter, text, type.fitted(text, rect.width()), colour);
}

double Canvas::paragraph(QPointF top, const QStringList &lines, Type type, const QColor &colour) const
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
    m_painter.setPen(outline);
    m_painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    radius = std::min({radius, rect.width() / 2, rect.height() / 2});
    m_painter.drawRoundedRect(rect, radius, radius);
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
