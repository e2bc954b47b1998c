#include "export/image_formats.h"

#include "base/error.h"
#include "base/text.h"
#include "export/svg.h"

#include <png.h>

namespace stonestep {
namespace {

void paintScaled(QPainter &painter, const Picture &picture, double width)
{
    painter.save();
    painter.scale(width / picture.size.width(), width / picture.size.width());
    picture.paint(Canvas(painter));
    painter.restore();
}

/// Through libpng itself: Qt's writer tries five filters on every row, which takes half of an export.
QByteArray toPng(const Picture &picture, int width)
{
    const QImage image = toImage(picture, width).convertToFormat(QImage::Format_RGB888);
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    header.width = image.width();
    header.height = image.height();
    header.format = PNG_FORMAT_RGB;
    header.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (png_image_write_to_memory(&header, bytes.data(), &size, 0, image.constBits(),
                                  static_cast<png_int_32>(image.bytesPerLine()), nullptr) == 0)
        throw Error(outOfMemoryMessage());
    bytes.truncate(static_cast<qsizetype>(size));

    // This interface of libpng writes no resolution. The chunk is its length, "pHYs", 3,780 pixels to the
    // metre each way, the unit and the checksum.
    static_assert(kDotsPerInch == 96);
    constexpr qsizetype kEndOfHeader = 33;
    return bytes.insert(kEndOfHeader, QByteArray::fromHex("00000009 70485973 00000ec4 00000ec4 01 952b0e1b"));
}

} // namespace

QSize sizeAt(const Picture &picture, int width)
{
    return {width, std::max(1, static_cast<int>(picture.size.height() * width / picture.size.width()))};
}

QImage toImage(const Picture &picture, int width)
{
    QImage image(sizeAt(picture, width), QImage::Format_RGB32);
    if (image.isNull())
        throw Error(outOfMemoryMessage());
    QPainter painter(&image);
    paintScaled(painter, picture, width);
    return image;
}

QStringList imageEndings()
{
    return {"png", "svg", "pdf"};
}

QByteArray encode(const Picture &picture, const QString &ending, int width)
{
    if (ending == u"png")
        return toPng(picture, width);
    if (ending == u"svg")
        return toSvg(picture, width);
    PdfPages pages(PdfPages::pageOf(sizeAt(picture, width)));
    pages.add(picture);
    return pages.finish();
}

PdfPages::PdfPages(const QPageSize &size) : m_writer(&m_buffer)
{
    m_buffer.open(QIODevice::WriteOnly);
    m_writer.setCreator(QStringLiteral("Stonestep"));
    m_writer.setResolution(kDotsPerInch);
    m_writer.setPageLayout({size, QPageLayout::Portrait, {}});
}

QPageSize PdfPages::pageOf(QSizeF pixels)
{
    return QPageSize(pixels / kDotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch);
}

void PdfPages::add(const Picture &picture)
{
    if (!m_painter.isActive())
        m_writer.setTitle(printable(picture.title));
    if (!(m_painter.isActive() ? m_writer.newPage() : m_painter.begin(&m_writer)))
        throw Error(Tr::tr("The PDF could not be made."));
    paintScaled(m_painter, picture, m_writer.width());
}

QByteArray PdfPages::finish()
{
    m_painter.end();
    return m_buffer.data();
}

} // namespace stonestep
