#pragma once

#include "figures/canvas.h"
#include "problems/problem.h"

namespace stonestep {

/// Draws a stone, coin, pile or matrix in `rect`.
void paintItem(const Canvas &canvas, ItemLook look, const QRectF &rect, const QColor &fill,
               const QPen &outline);

/// The part of an item's rectangle that text may use.
QRectF itemTextRect(ItemLook look, const QRectF &rect);

} // namespace stonestep
