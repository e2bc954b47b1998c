#include "widgets/parts/icons.h"

#include "painting/canvas.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPalette>
#include <QPixmapCache>

namespace stonestep {
namespace {

constexpr double kSide = 24;

QList<QList<QPointF>> strokesOf(Glyph glyph)
{
    switch (glyph) {
    case Glyph::First: return {{{6, 5}, {6, 19}}, {{18, 5}, {11, 12}, {18, 19}}};
    case Glyph::Back: return {{{15, 5}, {8, 12}, {15, 19}}};
    case Glyph::Play: return {{{10, 8}, {16.5, 12}, {10, 16}, {10, 8}}};
    case Glyph::Pause: return {{{9.6, 8.2}, {9.6, 15.8}}, {{14.4, 8.2}, {14.4, 15.8}}};
    case Glyph::Forward: return {{{9, 5}, {16, 12}, {9, 19}}};
    case Glyph::Last: return {{{18, 5}, {18, 19}}, {{6, 5}, {13, 12}, {6, 19}}};
    case Glyph::Up: return {{{5, 15}, {12, 8}, {19, 15}}};
    case Glyph::Down: return {{{5, 9}, {12, 16}, {19, 9}}};
    case Glyph::ZoomIn: return {{{16, 16}, {21, 21}}, {{7, 10}, {13, 10}}, {{10, 7}, {10, 13}}};
    case Glyph::ZoomOut: return {{{16, 16}, {21, 21}}, {{7, 10}, {13, 10}}};
    case Glyph::Expand:
        return {{{13, 4}, {20, 4}, {20, 11}}, {{11, 20}, {4, 20}, {4, 13}}, {{19, 5}, {5, 19}}};
    case Glyph::Shrink:
        return {{{14, 4}, {14, 10}, {20, 10}},
                {{4, 14}, {10, 14}, {10, 20}},
                {{21, 3}, {15, 9}},
                {{3, 21}, {9, 15}}};
    case Glyph::Fit:
        return {{{4, 9}, {4, 4}, {9, 4}},
                {{15, 4}, {20, 4}, {20, 9}},
                {{20, 15}, {20, 20}, {15, 20}},
                {{9, 20}, {4, 20}, {4, 15}}};
    case Glyph::Cross: return {{{6, 6}, {18, 18}}, {{18, 6}, {6, 18}}};
    }
    return {};
}

double lineWidthOf(Glyph glyph)
{
    switch (glyph) {
    case Glyph::Play: return 1;
    case Glyph::ZoomIn:
    case Glyph::ZoomOut:
    case Glyph::Fit:
    case Glyph::Expand:
    case Glyph::Shrink:
    case Glyph::Cross: return 2;
    default: return 2.4;
    }
}

class GlyphEngine final : public QIconEngine
{
public:
    explicit GlyphEngine(Glyph glyph) : m_glyph(glyph) {}

    QIconEngine *clone() const override { return new GlyphEngine(m_glyph); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        const QPalette palette = QGuiApplication::palette();
        QColor ink =
            palette.color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::Text);
        painter->save();
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / kSide, rect.height() / kSide);
        const Canvas canvas(*painter);
        if (m_glyph == Glyph::Play || m_glyph == Glyph::Pause)
            canvas.box({0, 0, kSide, kSide}, kSide, std::exchange(ink, palette.base().color()));
        painter->setPen(QPen(ink, lineWidthOf(m_glyph), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->setBrush(Qt::NoBrush);
        if (m_glyph == Glyph::ZoomIn || m_glyph == Glyph::ZoomOut)
            painter->drawEllipse(QPointF(10, 10), 7.8, 7.8);
        painter->setBrush(ink);
        for (const QList<QPointF> &stroke : strokesOf(m_glyph)) {
            if (stroke.first() == stroke.last())
                painter->drawPolygon(stroke);
            else
                painter->drawPolyline(stroke);
        }
        painter->restore();
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        const QString key =
            QString::asprintf("glyph %d %d %d %d %lld", static_cast<int>(m_glyph), size.width(),
                              size.height(), mode, QGuiApplication::palette().cacheKey());
        QPixmap result;
        if (QPixmapCache::find(key, &result))
            return result;
        result = QPixmap(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    Glyph m_glyph;
};

} // namespace

QIcon iconOf(Glyph glyph)
{
    return QIcon(new GlyphEngine(glyph));
}

} // namespace stonestep
