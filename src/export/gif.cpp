#include "export/gif.h"

#include "base/error.h"
#include "base/text.h"

#include <QtEndian>

#ifdef STONESTEP_HAS_CGIF
#include <cgif.h>
#endif

#include <cstring>
#include <span>

namespace stonestep {
namespace {

constexpr int kColours = 256;
constexpr char kUnchanged = '\xff';

/// The theme's own colours, exactly, with the ramps and the blends that smooth the edges of text.
/// Stays under 256, which leaves an index for "unchanged".
QList<QRgb> paletteOf(const Theme &theme)
{
    QList<QRgb> palette{theme.window.rgb(), theme.card.rgb(), theme.border.rgb(), theme.faint.rgb(),
                        theme.highlight.rgb()};
    for (int step = -24; step <= 40; ++step)
        palette << theme.heat(step / (step < 0 ? 24.0 : 40.0)).rgb();
    for (const QColor &ink : {theme.text, theme.mutedText, theme.item, theme.first, theme.second, theme.good,
                              theme.bad, theme.keyword}) {
        for (const double share : {0.03, 0.08, 0.12, 0.16, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.87, 1.0})
            palette << mix(theme.card, ink, share).rgb();
    }
    for (const QColor &ground : {theme.highlight, theme.heat(0.25), theme.heat(0.5), theme.heat(0.75),
                                 theme.heat(1), theme.heat(-0.5), theme.heat(-1)}) {
        for (int step = 1; step < 8; ++step)
            palette << mix(ground, theme.textOn(ground), step / 8.0).rgb();
    }
    return palette;
}

char nearestIn(const QList<QRgb> &palette, QRgb colour)
{
    const auto distance = [colour](QRgb other) {
        return std::abs(qRed(other) - qRed(colour)) + std::abs(qGreen(other) - qGreen(colour)) +
               std::abs(qBlue(other) - qBlue(colour));
    };
    return static_cast<char>(std::ranges::min_element(palette, {}, distance) - palette.begin());
}

QByteArray twoBytesEach(std::initializer_list<int> numbers)
{
    QByteArray bytes(2 * static_cast<qsizetype>(numbers.size()), 0);
    for (qsizetype place = 0; const int number : numbers)
        qToLittleEndian(static_cast<quint16>(number), bytes.data() + 2 * place++);
    return bytes;
}

std::span<const QRgb> rowOf(const QImage &image, int y)
{
    return {reinterpret_cast<const QRgb *>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

/// At least one pixel.
QRect changedArea(const QImage &before, const QImage &image)
{
    if (before.isNull())
        return image.rect();
    QRect area;
    for (int y = 0; y < image.height(); ++y) {
        const std::span old = rowOf(before, y);
        const std::span row = rowOf(image, y);
        if (std::equal(row.begin(), row.end(), old.begin()))
            continue;
        const auto left = std::mismatch(row.begin(), row.end(), old.begin()).first - row.begin();
        const auto right = row.rend() - std::mismatch(row.rbegin(), row.rend(), old.rbegin()).first;
        area |= QRect(static_cast<int>(left), y, static_cast<int>(right - left), 1);
    }
    return area.isNull() ? QRect(0, 0, 1, 1) : area;
}

#ifdef STONESTEP_HAS_CGIF

constexpr bool kHasCompressor = true;

/// cgif cannot place a frame, and is slow to find what changed. So it makes a still picture of the changed
/// area, and its compressed pixels are taken out of that.
QByteArray compressed(QByteArray indexes, QSize size)
{
    QByteArray still;
    std::array<std::uint8_t, std::size_t{3} * kColours> anyColours{};
    CGIF_Config config{};
    config.width = static_cast<std::uint16_t>(size.width());
    config.height = static_cast<std::uint16_t>(size.height());
    config.pGlobalPalette = anyColours.data();
    config.numGlobalPaletteEntries = kColours;
    config.pContext = &still;
    config.pWriteFn = [](void *context, const std::uint8_t *data, std::size_t count) {
        static_cast<QByteArray *>(context)->append(reinterpret_cast<const char *>(data),
                                                   static_cast<qsizetype>(count));
        return 0;
    };
    CGIF_FrameConfig frame{};
    frame.pImageData = reinterpret_cast<std::uint8_t *>(indexes.data());
    CGIF *const gif = cgif_newgif(&config);
    const bool isAdded = gif && cgif_addframe(gif, &frame) == CGIF_OK;
    const bool isWhole = gif && cgif_close(gif) == CGIF_OK && isAdded;
    constexpr qsizetype kPlaceOfFrame = 13 + 3 * kColours;
    constexpr qsizetype kSizeOfFrameHeader = 10;
    if (!isWhole || still.at(kPlaceOfFrame) != ',')
        throw Error(Tr::tr("The GIF could not be made."));
    return still.sliced(kPlaceOfFrame + kSizeOfFrameHeader).chopped(1);
}

#else

constexpr bool kHasCompressor = false;

QByteArray compressed(const QByteArray &, QSize)
{
    throw InputError(Tr::tr("This build of Stonestep cannot write GIF."));
}

#endif

} // namespace

bool GifParts::isAvailable()
{
    return kHasCompressor;
}

GifParts::GifParts(const Theme &theme) : m_palette(paletteOf(theme)) {}

QByteArray GifParts::start(QSize size) const
{
    const QByteArray hasFullPalette = QByteArray::fromHex("f7 00 00");
    const QByteArray repeatsForever =
        QByteArray::fromHex("21 ff 0b") + "NETSCAPE2.0" + QByteArray::fromHex("03 01 0000 00");
    QByteArray bytes = "GIF89a" + twoBytesEach({size.width(), size.height()}) + hasFullPalette;
    for (int index = 0; index < kColours; ++index) {
        const QRgb colour = m_palette.value(index);
        for (const int channel : {qRed(colour), qGreen(colour), qBlue(colour)})
            bytes += static_cast<char>(channel);
    }
    return bytes + repeatsForever;
}

QByteArray GifParts::frame(const QImage &before, const QImage &image, int centiseconds) const
{
    const QRect area = changedArea(before, image);
    const QByteArray liesOverTheLast = QByteArray::fromHex(before.isNull() ? "21 f9 04 04" : "21 f9 04 05");
    return liesOverTheLast + twoBytesEach({centiseconds}) + kUnchanged + '\0' + ',' +
           twoBytesEach({area.x(), area.y(), area.width(), area.height()}) + '\0' +
           compressed(indexesOf(before, image, area), area.size());
}

QByteArray GifParts::indexesOf(const QImage &before, const QImage &image, const QRect &area) const
{
    constexpr int kStretch =
        16; // Most of a frame is as it was, and is passed over this many pixels at a time.
    QByteArray indexes(qsizetype{area.width()} * area.height(), kUnchanged);
    const int width = area.width();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const QRgb *const row = rowOf(image, y).data() + area.left();
        const QRgb *const old = before.isNull() ? nullptr : rowOf(before, y).data() + area.left();
        char *const line = indexes.data() + qsizetype{y - area.top()} * width;
        for (int start = 0; start < width; start += kStretch) {
            if (old && start + kStretch <= width &&
                std::memcmp(row + start, old + start, kStretch * sizeof(QRgb)) == 0)
                continue;
            for (int x = start; x < std::min(start + kStretch, width); ++x)
                line[x] = old && old[x] == row[x] ? kUnchanged : indexOf(row[x]);
        }
    }
    return indexes;
}

char GifParts::indexOf(QRgb colour) const
{
    // An entry is a colour, with its index in the place of its alpha. Threads may overwrite each other's.
    std::atomic<QRgb> &entry = m_known[(colour * 2654435761U) >> 16];
    QRgb known = entry.load(std::memory_order_relaxed);
    if (((known ^ colour) & RGB_MASK) != 0 || known == 0) {
        known = (colour & RGB_MASK) | QRgb{static_cast<uchar>(nearestIn(m_palette, colour))} << 24;
        entry.store(known, std::memory_order_relaxed);
    }
    return static_cast<char>(qAlpha(known));
}

} // namespace stonestep
