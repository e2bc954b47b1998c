#pragma once

#include "painting/canvas.h"

namespace stonestep {

/// Words and boxes that are set from the top down, and painted once they are known to fit.
struct Column {
    Column(const Style &style, const QRectF &area) : style(style), area(area), bottom(area.top()) {}

    void addParagraph(const QString &text, Font type, const QColor &colour, double left, double right);

    Style style;
    QRectF area;
    double bottom; ///< Of what has been set so far. It may lie below the area.
    std::vector<std::function<void(const Canvas &)>> strokes;
};

} // namespace stonestep
