#pragma once

#include "model/view.h"

namespace stonestep {

/// What is on screen, with words for the class and a stretch of steps.
struct Scene {
    QString title{};
    QString note{};
    View view{};
    Position from{};
    Position to{Action::Answer};

    static constexpr int kLongestTitle = 120;
    static constexpr int kLongestNote = 400;

    friend bool operator==(const Scene &, const Scene &) = default;
};

/// A run as a scene to export, named after its problem and method: from the first step of one cell to the
/// last of another, or whole. Throws InputError if `to` is worked out before `from`.
Scene plainScene(const View &view, std::optional<Cell> from = {}, std::optional<Cell> to = {});

} // namespace stonestep
