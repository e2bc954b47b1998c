#pragma once

#include "view/scene.h"

namespace stonestep {

/// What a link to the browser's version shows. docs/formats.md describes its fragment.
struct Link {
    Scene scene{};
    QString attempt{}; ///< The text in the editor, if the scene is one of Write.

    friend bool operator==(const Link &, const Link &) = default;
};

/// Throws InputError if the link would be too long.
QString fragmentOf(const Link &link);
/// Throws InputError.
Link linkIn(const QString &fragment);

} // namespace stonestep
