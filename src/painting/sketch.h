#pragma once

#include "painting/stroke.h"

#include <vector>

namespace stonestep {

/// The strokes of one frame, kept in place of being painted. Two sketches tell where their frames differ, and
/// any part of one can be painted by itself.
class Sketch
{
public:
    /// What holds for some strokes together.
    struct Setting {
        std::optional<QRect> clip{};
        double opacity = 1;

        friend bool operator==(const Setting &, const Setting &) = default;
    };

    /// Edges are snapped to the pixels of one device, so a sketch is for that device alone.
    explicit Sketch(const QTransform &toDevice = {}) : m_toDevice(toDevice) {}

    const QTransform &toDevice() const { return m_toDevice; }
    /// For the strokes that are added next.
    Setting &setting() { return m_setting; }
    void add(Stroke stroke);

    /// A few rectangles, outside which the two frames are the same.
    QRegion differenceFrom(const Sketch &other) const;
    void paint(QPainter &painter, const QRegion &region) const;

private:
    struct Entry {
        QRect bounds;
        Setting setting;
        Stroke stroke;

        friend bool operator==(const Entry &, const Entry &) = default;
    };

    QTransform m_toDevice;
    Setting m_setting;
    std::vector<Entry> m_entries;
};

} // namespace stonestep
