#pragma once

#include <QApplication>
#include <QMouseEvent>

#include <cmath>
#include <optional>

// What the mouse does in a pane that can be panned and zoomed.

namespace stonestep {

/// A press, which becomes a drag once the pointer has gone far enough.
struct Grab {
    QPointF at{};
    bool isDrag = false;

    /// How far the pointer has dragged since the last call.
    std::optional<QPointF> follow(const QMouseEvent &event)
    {
        if (!event.buttons().testFlag(Qt::LeftButton))
            return std::nullopt;
        isDrag = isDrag || (event.position() - at).manhattanLength() >= QApplication::startDragDistance();
        return isDrag ? std::optional(event.position() - std::exchange(at, event.position())) : std::nullopt;
    }
};

inline double zoomOf(const QWheelEvent &event)
{
    return std::pow(1.3, event.angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep});
}

} // namespace stonestep
