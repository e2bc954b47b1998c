#pragma once

#include <QIcon>

namespace stonestep {

enum class Glyph {
    First,
    Back,
    Play,
    Pause,
    Forward,
    Last,
    Up,
    Down,
    ZoomIn,
    ZoomOut,
    Fit,
    Expand,
    Shrink,
    Cross
};

/// Drawn afresh in the palette's colours, so that it is sharp at any scale and follows the theme.
QIcon iconOf(Glyph glyph);

} // namespace stonestep
