#pragma once

#include "figures/theme.h"

#include <QImage>

#include <memory>

namespace stonestep {

/// An animated GIF, made a frame at a time. Throws Error.
class GifFrames
{
public:
    /// False in a build without cgif.
    static bool isAvailable();

    GifFrames(const Theme &theme, QSize size);
    ~GifFrames();

    /// For each pixel of an image in Format_RGB32, the nearest colour of the palette. Any thread may call it.
    QByteArray indexed(const QImage &frame) const;
    void add(QByteArray indexes, int centiseconds);
    QByteArray finish();

private:
    struct Encoder;
    std::unique_ptr<Encoder> m_encoder;
};

} // namespace stonestep
