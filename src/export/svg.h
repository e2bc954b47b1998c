#pragma once

#include "export/picture.h"

namespace stonestep {

/// Text is drawn as outlines, so that it needs no font. The words lie over them, unseen, for searching,
/// copying and screen readers.
QByteArray toSvg(const Picture &picture, int width);

} // namespace stonestep
