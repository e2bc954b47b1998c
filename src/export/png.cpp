#include "export/png.h"

#include "base/error.h"
#include "base/text.h"
#include "export/image_formats.h"
#include "platform/vectorised.h"

#include <QDataStream>

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>

#include <cstring>
#include <span>

namespace stonestep {
namespace {

/// Turns the pixels, where they lie, into PNG's rows: a byte that says "no filter", then red, green and blue.
STONESTEP_VECTORISED std::span<uchar> packRows(QImage &image)
{
    const std::size_t width = image.width();
    const std::size_t rowSize = 1 + 3 * width;
    std::vector<uchar> row(rowSize);
    uchar *const start = image.bits();
    for (int y = 0; y < image.height(); ++y) {
        const auto *pixels = reinterpret_cast<const QRgb *>(image.constScanLine(y));
        uchar *const channels = row.data() + 1;
        for (std::size_t x = 0; x < width; ++x) {
            channels[3 * x] = qRed(pixels[x]);
            channels[3 * x + 1] = qGreen(pixels[x]);
            channels[3 * x + 2] = qBlue(pixels[x]);
        }
        std::memcpy(start + y * rowSize, row.data(), rowSize);
    }
    return {start, rowSize * image.height()};
}

QByteArray compressed(std::span<uchar> bytes)
{
    std::vector<uchar> scratch(ISAL_DEF_LVL1_DEFAULT);
    // Even what cannot be compressed grows only by a few bytes a block.
    QByteArray result(static_cast<qsizetype>(bytes.size() + bytes.size() / 1000 + 1000), Qt::Uninitialized);
    const auto stream = std::make_unique<isal_zstream>();
    isal_deflate_stateless_init(stream.get());
    stream->level = 1;
    stream->level_buf = scratch.data();
    stream->level_buf_size = ISAL_DEF_LVL1_DEFAULT;
    stream->gzip_flag = IGZIP_ZLIB;
    stream->next_in = bytes.data();
    stream->avail_in = static_cast<std::uint32_t>(bytes.size());
    stream->next_out = reinterpret_cast<uchar *>(result.data());
    stream->avail_out = static_cast<std::uint32_t>(result.size());
    stream->end_of_stream = 1;
    if (isal_deflate_stateless(stream.get()) != COMP_OK)
        throw Error(Tr::tr("The PNG could not be made."));
    result.truncate(static_cast<qsizetype>(stream->total_out));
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
           bigEndian(
               quint32{crc32_gzip_refl(0, reinterpret_cast<const uchar *>(named.constData()), named.size())});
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
