#include "export/image_formats.h"

#include "base/error.h"
#include "base/text.h"
#include "export/png.h"
#include "export/svg.h"
#include "platform/platform.h"

namespace stonestep {
namespace {

void paintScaled(QPainter &painter, const Picture &picture, double width)
{
    painter.save();
    painter.scale(width / picture.size.width(), width / picture.size.width());
    picture.paint(Canvas(painter));
    painter.restore();
}

} // namespace

QSize sizeAt(const Picture &picture, int width)
{
    return {width, std::max(1, static_cast<int>(picture.size.height() * width / picture.size.width()))};
}

QImage toImage(const Picture &picture, int width)
{
    const QSize size = sizeAt(picture, width);
    void *const pixels = platform::allocateForFilling(sizeof(QRgb) * size.width() * size.height());
    if (!pixels)
        throw Error(outOfMemoryMessage());
    QImage image(static_cast<uchar *>(pixels), size.width(), size.height(), QImage::Format_RGB32, std::free,
                 pixels);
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
        return toPng(toImage(picture, width));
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
