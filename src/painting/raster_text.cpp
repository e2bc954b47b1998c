#include "painting/raster_text.h"

#include "painting/in_device_pixels.h"
#include "painting/per_thread.h"
#include "painting/shaping.h"

#include <QHash>

namespace stonestep {
namespace {

/// A word starts on one of this many places within a pixel.
constexpr int kPhases = 4;

struct WordLook {
    QString text;
    Font type;
    QRgb colour = 0;
    double scale = 1;
    int phase = 0;

    friend bool operator==(const WordLook &, const WordLook &) = default;
    friend std::size_t qHash(const WordLook &word, std::size_t seed)
    {
        return qHashMulti(seed, word.text, word.type.pixels, word.colour, word.phase);
    }
};

/// Its offset is that of its corner from the word's origin.
QImage pictureOf(const WordLook &word)
{
    const QList<QGlyphRun> runs = word.type.glyphsOf(word.text);
    QRectF ink;
    for (const QGlyphRun &run : runs) {
        const QList<QPointF> places = run.positions();
        for (qsizetype index = 0; const quint32 glyph : run.glyphIndexes())
            ink |= run.rawFont().boundingRect(glyph).translated(places[index++]);
    }
    const QRect bounds =
        QTransform::fromScale(word.scale, word.scale).mapRect(ink).toAlignedRect().adjusted(-1, -1, 2, 1);
    QImage picture(bounds.size(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    picture.setOffset(bounds.topLeft());
    QPainter painter(&picture);
    painter.setPen(QColor::fromRgba(word.colour));
    painter.translate(QPointF(word.phase / double{kPhases}, 0) - bounds.topLeft());
    painter.scale(word.scale, word.scale);
    for (const QGlyphRun &run : runs)
        painter.drawGlyphRun({}, run);
    painter.end();
    return picture;
}

void paintWord(QPainter &painter, QPoint origin, const WordLook &word)
{
    constexpr qsizetype kMostBytes = 6'000'000;
    auto &[pictures, bytes] = perThread<std::pair<QHash<WordLook, QImage>, qsizetype>>();
    if (bytes > kMostBytes) {
        pictures.clear();
        bytes = 0;
    }
    QImage &picture = pictures[word];
    if (picture.isNull()) {
        picture = pictureOf(word);
        bytes += picture.sizeInBytes();
    }
    painter.drawImage(origin + picture.offset(), picture);
}

/// Every step brings new numbers, so all but letters are taken one at a time.
qsizetype wordLengthAt(const QString &text, qsizetype start)
{
    qsizetype end = start + 1;
    while (text[start].isLetter() && end < text.size() && text[end].isLetter())
        ++end;
    return end - start;
}

} // namespace

void stampText(QPainter &painter, QPointF baseline, const QString &text, Font type, const QColor &colour)
{
    const QTransform toDevice = painter.deviceTransform();
    const double scale = toDevice.m11();
    const InDevicePixels inPixels(painter);
    QPointF pen = toDevice.map(baseline);
    const bool isOnePiece = needsShaping(text);
    for (qsizetype start = 0; start < text.size();) {
        const QString word = text.sliced(start, isOnePiece ? text.size() : wordLengthAt(text, start));
        const int place = qRound(pen.x() * kPhases);
        const int x = qFloor(place / double{kPhases});
        if (word != u" ")
            paintWord(painter, {x, qRound(pen.y())}, {word, type, colour.rgba(), scale, place - x * kPhases});
        start += word.size();
        if (start < text.size())
            pen.rx() += scale * type.widthOf(word);
    }
}

} // namespace stonestep
