#include "figures/canvas.h"

#include <QDir>
#include <QFontDatabase>
#include <QPaintEngine>

namespace stonestep {
namespace {

/// A package for a system that lacks the fonts has them built in.
bool addBundledFonts()
{
    for (const QFileInfo &file : QDir(":/bundled-fonts").entryInfoList())
        QFontDatabase::addApplicationFont(file.filePath());
    return true;
}

QFont preferredFont(const QString &family, QFontDatabase::SystemFont fallback)
{
    [[maybe_unused]] static const bool areAdded = addBundledFonts();
    QFont font(QFontDatabase::hasFamily(family) ? family : QFontDatabase::systemFont(fallback).family());
    font.setStyleHint(fallback == QFontDatabase::FixedFont ? QFont::Monospace : QFont::SansSerif);
    // Hinting would make widths depend on the host. For shaping, see withShaping().
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::StyleStrategy(QFont::PreferNoShaping | QFont::NoSubpixelAntialias));
    return font;
}

double widthIn(const QFont &font, const QString &text)
{
    return needsShaping(text) ? lineOf(text, font)->lineAt(0).horizontalAdvance()
                              : QFontMetricsF(font).horizontalAdvance(text);
}

QString textOf(const Pieces &pieces)
{
    QString text;
    for (const Piece &piece : pieces)
        text += piece.text;
    return text;
}

/// A line that starts with a word of the other direction gets a mark that keeps it in its paragraph's.
QString lineInParagraph(const QString &text, int start, int length)
{
    constexpr QChar kLeftToRightMark(0x200E);
    constexpr QChar kRightToLeftMark(0x200F);
    const qsizetype paragraphStart = text.left(start).lastIndexOf(u'\n') + 1;
    const bool isRightToLeft = text.mid(paragraphStart).section(u'\n', 0, 0).isRightToLeft();
    const QString line = text.mid(start, length);
    return line.isRightToLeft() == isRightToLeft
               ? line
               : (isRightToLeft ? kRightToLeftMark : kLeftToRightMark) + line;
}

} // namespace

QFont Font::toQFont() const
{
    static const QFont prose = preferredFont("Inter", QFontDatabase::GeneralFont);
    static const QFont code = preferredFont("JetBrains Mono", QFontDatabase::FixedFont);
    QFont result = isCode ? code : prose;
    result.setPixelSize(std::max(pixels, 1));
    result.setWeight(isBold ? QFont::Bold : QFont::Normal);
    return result;
}

double Font::widthOf(const QString &text) const
{
    return widthIn(toQFont(), text);
}

double Font::widthOf(const Pieces &pieces) const
{
    return widthOf(textOf(pieces));
}

Font Font::fitted(const QString &text, double width, int leastPixels) const
{
    const double natural = widthOf(text);
    if (natural <= width)
        return *this;
    return {std::max(std::min(leastPixels, pixels), static_cast<int>(pixels * width / natural)), isBold,
            isCode};
}

QStringList Font::wrapped(const QString &text, double width) const
{
    QString shaped = QString(text).replace(u'\n', QChar::LineSeparator);
    // A short last word would look lost on a line of its own.
    if (const qsizetype space = shaped.lastIndexOf(u' '); space >= 0 && shaped.size() - space < 6)
        shaped[space] = QChar::Nbsp;
    QTextLayout layout(shaped, needsShaping(text) ? withShaping(toQFont()) : toQFont());
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); !text.isEmpty() && line.isValid();
         line = layout.createLine()) {
        line.setLineWidth(std::max(width + 1, 4.0 * pixels));
        lines << lineInParagraph(text, line.textStart(), line.textLength());
    }
    layout.endLayout();
    return lines;
}

QList<Pieces> Font::wrapped(Pieces pieces, double width) const
{
    if (widthOf(pieces) <= std::max(width, 0.0))
        return {pieces};
    QList<Pieces> lines;
    for (const QString &text : wrapped(textOf(pieces), width)) {
        Pieces &line = lines.emplace_back();
        for (qsizetype wanted = text.size(); wanted > 0 && !pieces.isEmpty();) {
            line << Piece{pieces.first().text.left(wanted), pieces.first().colour};
            pieces.first().text.remove(0, wanted);
            wanted -= line.last().text.size();
            if (pieces.first().text.isEmpty())
                pieces.removeFirst();
        }
    }
    return lines;
}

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
    const QTransform toDevice = m_painter.deviceTransform();
    const QRectF device = toDevice.mapRect(rect);
    return toDevice.inverted().mapRect(
        QRectF(device.topLeft().toPoint(), device.bottomRight().toPoint().toPointF()));
}

void Canvas::use(Font type) const
{
    if (type.pixels != m_type.pixels || type.isBold != m_type.isBold || type.isCode != m_type.isCode) {
        m_type = type;
        m_font = type.toQFont();
        m_capHeight = QFontMetricsF(m_font).capHeight();
    }
    m_painter.setFont(m_font);
}

void Canvas::text(QPointF anchor, Qt::Alignment alignment, const QString &text, Font type,
                  const QColor &colour) const
{
    const QString shown = printable(text);
    if (shown.isEmpty())
        return;
    use(type);
    if (alignment != Qt::AlignLeft)
        anchor.rx() -= widthIn(m_font, shown) / (alignment == Qt::AlignRight ? 1 : 2);
    const QPointF baseline = anchor + QPointF(0, m_capHeight / 2);
    if (m_textWriter) {
        m_textWriter(baseline, *lineOf(shown, m_font), colour);
        return;
    }
    m_painter.setPen(colour);
    if (needsShaping(shown)) {
        const auto line = lineOf(shown, m_font);
        line->draw(&m_painter, baseline - QPointF(0, line->lineAt(0).ascent()));
    } else {
        m_painter.drawText(baseline, shown);
    }
}

void Canvas::text(QPointF left, const Pieces &pieces, Font type) const
{
    use(type);
    for (const Piece &piece : pieces) {
        text(left, Qt::AlignLeft, piece.text, type, piece.colour);
        left.rx() += widthIn(m_font, piece.text);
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
