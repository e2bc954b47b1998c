#include "export/png.h"

#include "base/error.h"
#include "export/image_formats.h"

#include <QDataStream>
#include <QtEndian>

#include <libdeflate.h>

#include <cstring>
#include <span>

namespace stonestep {
namespace {

/// Turns the pixels, where they lie, into PNG's rows: a byte that says "no filter", then red, green and blue.
std::span<const uchar> packRows(QImage &image)
{
    const std::size_t width = image.width();
    const std::size_t rowSize = 1 + 3 * width;
    std::vector<uchar> row(rowSize + 1); // Each pixel spills one byte into the next one's place.
    uchar *const start = image.bits();
    for (int y = 0; y < image.height(); ++y) {
        const auto *pixels = reinterpret_cast<const QRgb *>(image.constScanLine(y));
        for (std::size_t x = 0; x < width; ++x)
            qToBigEndian<quint32>(pixels[x] << 8, &row[1 + 3 * x]);
        std::memcpy(start + y * rowSize, row.data(), rowSize);
    }
    return {start, rowSize * image.height()};
}

QByteArray compressed(std::span<const uchar> bytes)
{
    constexpr int kLevel = 1;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(kLevel), &libdeflate_free_compressor);
    if (!compressor)
        throw Error(outOfMemoryMessage());
    const std::size_t most = libdeflate_zlib_compress_bound(compressor.get(), bytes.size());
    QByteArray result(static_cast<qsizetype>(most), Qt::Uninitialized);
    result.truncate(static_cast<qsizetype>(
        libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), result.data(), most)));
    return result;
}

/// Each number takes as many bytes as its type has.
template <typename... Numbers>
QByteArray bigEndian(Numbers... numbers)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    (stream << ... << numbers);
    return bytes;
}

QByteArray chunk(const char *name, const QByteArray &content)
{
    const QByteArray named = name + content;
    return bigEndian(static_cast<qint32>(content.size())) + named +
           bigEndian(quint32{libdeflate_crc32(0, named.constData(), named.size())});
}

} // namespace

QByteArray toPng(QImage image)
{
    constexpr quint8 kBits = 8;
    constexpr quint8 kTrueColour = 2;
    constexpr quint8 kPlain = 0;
    constexpr quint8 kMetres = 1;
    const qint32 dotsPerMetre = qRound(kDotsPerInch / 0.0254);
    const QByteArray header =
        bigEndian(image.width(), image.height(), kBits, kTrueColour, kPlain, kPlain, kPlain);
    return "\x89PNG\r\n\x1a\n" + chunk("IHDR", header) +
           chunk("pHYs", bigEndian(dotsPerMetre, dotsPerMetre, kMetres)) +
           chunk("IDAT", compressed(packRows(image))) + chunk("IEND", {});
}

} // namespace stonestep
