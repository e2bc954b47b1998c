#pragma once

#include "export/picture.h"

#include <QBuffer>
#include <QPageSize>
#include <QPdfWriter>

namespace stonestep {

constexpr int kDotsPerInch = 96;

QSize sizeAt(const Picture &picture, int width);

/// All of these work in memory, since Qt's writers do not report a full disk. They throw Error.
QImage toImage(const Picture &picture, int width);

/// `ending` is png, svg or pdf. The width is in pixels, at 96 to the inch.
QByteArray encode(const Picture &picture, const QString &ending, int width);
QStringList imageEndings();

/// A vector PDF, made a page at a time.
class PdfPages
{
public:
    explicit PdfPages(const QPageSize &size);
    /// A page that is `pixels` large at 96 to the inch.
    static QPageSize pageOf(QSizeF pixels);

    /// Scales the picture to the width of the page. The first picture gives the PDF its title.
    void add(const Picture &picture);
    QByteArray finish();

private:
    QBuffer m_buffer;
    QPdfWriter m_writer;
    QPainter m_painter;
};

} // namespace stonestep
