#pragma once

#include "problems/run.h"
#include "view/view.h"

#include <QJsonObject>

namespace stonestep {

/// What is on screen, with words for the class and a stretch of steps.
struct Scene {
    QString title{};
    QString note{};
    View view{};
    Position from{};
    Position to{Action::Answer};
    /// Of a scene that this version cannot show. Its view only says why, and this is what is saved again.
    QJsonObject asStored{};

    static constexpr int kLongestTitle = 120;
    static constexpr int kLongestNote = 400;
    static constexpr int kMostLines = 12;
    /// Stands for the last step of any run.
    static Position end() { return {Action::Move, {}, 999'999}; }

    friend bool operator==(const Scene &, const Scene &) = default;
};

using Lesson = QList<Scene>;

/// One page for each scene: its last step, or all of its lines.
Lesson asHandout(Lesson scenes);

/// A whole run as a scene to export, named after its problem and method.
Scene plainScene(const View &view);
/// The same, from the first step of one cell to the last of another. Throws InputError if `to` is worked out
/// before `from`, or either of them never is.
Scene plainScene(const View &view, const Run &run, std::optional<Cell> from, std::optional<Cell> to);

} // namespace stonestep
