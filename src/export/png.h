#pragma once

#include <QImage>

namespace stonestep {

/// Takes an image in Format_RGB32, and uses its memory up. Qt's own writer, with zlib, would take most of an
/// export's time. Throws Error.
QByteArray toPng(QImage image);

} // namespace stonestep
