#pragma once

#include "painting/theme.h"

#include <QImage>

#include <atomic>

namespace stonestep {

/// The parts of an animated GIF, which is its start, its frames and its end. Each frame is compressed by
/// itself, so that several threads can share the work.
class GifParts
{
public:
    /// False in a build without cgif.
    static bool isAvailable();

    explicit GifParts(const Theme &theme);

    QByteArray start(QSize size) const;
    /// Holds only what differs from `before`, which is null for the first frame. Both images are in
    /// Format_RGB32. Throws Error.
    QByteArray frame(const QImage &before, const QImage &image, int centiseconds) const;
    static QByteArray end() { return ";"; }

private:
    QByteArray indexesOf(const QImage &before, const QImage &image, const QRect &area) const;
    char indexOf(QRgb colour) const;

    QList<QRgb> m_palette;
    mutable std::vector<std::atomic<QRgb>> m_known = std::vector<std::atomic<QRgb>>(1 << 16);
};

} // namespace stonestep
