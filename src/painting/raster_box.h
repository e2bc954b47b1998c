#pragma once

#include <QPainter>

namespace stonestep {

/// Paints a rounded box on whole pixels, from a small picture of its corners and plain fills. That is
/// quicker than tracing its outline. Returns false, having painted nothing, for a tiny box.
bool stampBox(QPainter &painter, const QRectF &rect, double radius, const QColor &fill, const QPen &outline);

} // namespace stonestep
