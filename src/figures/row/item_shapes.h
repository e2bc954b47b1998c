#pragma once

#include "painting/canvas.h"
#include "problems/problem.h"

namespace stonestep {

/// Draws a stone, a coin or another item in `rect`.
void paintItemShape(const Canvas &canvas, ItemLook look, const QRectF &rect, const QColor &fill,
                    const QPen &outline);

/// How much wider than high it likes to be.
double aspectOf(ItemLook look);

/// The part of an item's rectangle that text may use.
QRectF itemTextRect(ItemLook look, const QRectF &rect);

} // namespace stonestep
