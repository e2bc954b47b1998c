#include "painting/raster_box.h"

#include "painting/in_device_pixels.h"
#include "painting/per_thread.h"

#include <QHash>

namespace stonestep {
namespace {

/// In device pixels.
struct Corners {
    double radius = 0;
    double penWidth = 0;
    QRgb fill = 0;
    QRgb outline = 0;

    /// Of the square that holds one corner.
    int side() const { return qCeil(std::max(radius, penWidth / 2) + penWidth / 2); }
    friend bool operator==(const Corners &, const Corners &) = default;
    friend std::size_t qHash(const Corners &key, std::size_t seed)
    {
        return qHashMulti(seed, key.radius, key.penWidth, key.fill, key.outline);
    }
};

/// The smallest box with these corners that has one pixel of straight edge between them.
QImage pictureOf(const Corners &corners)
{
    constexpr qsizetype kMostKept = 2000;
    auto &pictures = perThread<QHash<Corners, QImage>>();
    if (pictures.size() >= kMostKept)
        pictures.clear();
    QImage &picture = pictures[corners];
    if (!picture.isNull())
        return picture;
    picture = QImage(QSize(1, 1) * (2 * corners.side() + 1), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(corners.penWidth > 0 ? QPen(QColor::fromRgba(corners.outline), corners.penWidth)
                                        : Qt::NoPen);
    painter.setBrush(QColor::fromRgba(corners.fill));
    const double half = corners.penWidth / 2;
    painter.drawRoundedRect(QRectF(picture.rect()).adjusted(half, half, -half, -half), corners.radius,
                            corners.radius);
    painter.end();
    return picture;
}

/// A dashed outline. Where its dashes fall depends on its size.
struct Dashes {
    Corners corners;
    QSize size;
    QList<qreal> pattern;
    Qt::PenCapStyle cap = Qt::SquareCap;

    friend bool operator==(const Dashes &, const Dashes &) = default;
    friend std::size_t qHash(const Dashes &key, std::size_t seed)
    {
        return qHashMulti(qHash(key.corners, seed), key.size);
    }
};

/// The four edges, each with its place in the box as its offset.
QList<QImage> edgesOf(const Dashes &dashes)
{
    constexpr qsizetype kMostKept = 40;
    auto &kept = perThread<QHash<Dashes, QList<QImage>>>();
    if (kept.size() >= kMostKept)
        kept.clear();
    QList<QImage> &edges = kept[dashes];
    if (!edges.isEmpty())
        return edges;
    const auto &[corners, size, pattern, cap] = dashes;
    QPen pen(QColor::fromRgba(corners.outline), corners.penWidth, Qt::SolidLine, cap);
    pen.setDashPattern(pattern);
    const int side = corners.side();
    const int between = size.height() - 2 * side;
    const double half = corners.penWidth / 2;
    for (const QRect &part :
         {QRect(0, 0, size.width(), side), QRect(0, side + between, size.width(), side),
          QRect(0, side, side, between), QRect(size.width() - side, side, side, between)}) {
        QImage &edge = edges.emplace_back(part.size(), QImage::Format_ARGB32_Premultiplied);
        edge.fill(Qt::transparent);
        edge.setOffset(part.topLeft());
        QPainter painter(&edge);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(pen);
        painter.translate(-part.topLeft());
        painter.drawRoundedRect(QRectF({}, size).adjusted(half, half, -half, -half), corners.radius,
                                corners.radius);
    }
    return edges;
}

} // namespace

bool stampBox(QPainter &painter, const QRectF &rect, double radius, const QColor &fill, const QPen &outline)
{
    const QTransform toDevice = painter.deviceTransform();
    const double scale = toDevice.m11();
    const double penWidth = outline.style() == Qt::NoPen ? 0 : outline.widthF() * scale;
    const Corners corners{std::max(0.0, radius * scale), penWidth, fill.isValid() ? fill.rgba() : 0,
                          outline.color().rgba()};
    const double half = penWidth / 2;
    const QRectF exact = toDevice.mapRect(rect).adjusted(-half, -half, half, half);
    const QRect box(exact.topLeft().toPoint(), exact.bottomRight().toPoint() - QPoint(1, 1));
    const int side = corners.side();
    if (std::min(box.width(), box.height()) <= 2 * side + 1)
        return false;
    if (outline.style() != Qt::NoPen && outline.style() != Qt::SolidLine) {
        if (fill.isValid() && !stampBox(painter, rect, radius, fill, Qt::NoPen))
            return false;
        const InDevicePixels inPixels(painter);
        for (const QImage &edge : edgesOf({corners, box.size(), outline.dashPattern(), outline.capStyle()}))
            painter.drawImage(box.topLeft() + edge.offset(), edge);
        return true;
    }

    const QImage picture = pictureOf(corners);
    const InDevicePixels inPixels(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    const int farLeft = box.right() + 1 - side;
    const int farTop = box.bottom() + 1 - side;
    for (const auto &[left, sourceLeft] : {std::pair{box.left(), 0}, {farLeft, side + 1}}) {
        for (const auto &[top, sourceTop] : {std::pair{box.top(), 0}, {farTop, side + 1}})
            painter.drawImage(QPoint(left, top), picture, {sourceLeft, sourceTop, side, side});
    }
    const auto paint = [&](const QRect &part, int depth) {
        if (const QColor colour = picture.pixelColor(side, depth); colour.alpha() > 0 && part.isValid())
            painter.fillRect(part, colour);
    };
    const QRect across = box.adjusted(0, side, 0, -side);
    const QRect down = box.adjusted(side, 0, -side, 0);
    const int rim = qCeil(penWidth);
    for (int depth = 0; depth < rim; ++depth) {
        paint({box.left() + depth, across.top(), 1, across.height()}, depth);
        paint({box.right() - depth, across.top(), 1, across.height()}, depth);
        paint({down.left(), box.top() + depth, down.width(), 1}, depth);
        paint({down.left(), box.bottom() - depth, down.width(), 1}, depth);
    }
    paint(across.adjusted(rim, 0, -rim, 0), side);
    paint({down.left(), box.top() + rim, down.width(), side - rim}, side);
    paint({down.left(), farTop, down.width(), side - rim}, side);
    painter.setRenderHint(QPainter::Antialiasing);
    return true;
}

} // namespace stonestep
