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

    explicit GifFrames(const Theme &theme);
    ~GifFrames();

    /// Frames are all of one size.
    void add(const QImage &frame, int centiseconds);
    QByteArray finish();

private:
    struct Encoder;
    std::unique_ptr<Encoder> m_encoder;
};

} // namespace stonestep
