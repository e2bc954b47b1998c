#pragma once

#include "painting/font.h"

#include <QPainter>

namespace stonestep {

/// Paints a line from the left end of its baseline. Each word is copied from a picture that is kept, which is
/// quicker than blending its letters.
void stampText(QPainter &painter, QPointF baseline, const QString &text, Font type, const QColor &colour);

} // namespace stonestep
