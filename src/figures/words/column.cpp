#include "figures/words/column.h"

namespace stonestep {

void Column::addParagraph(const QString &text, Font type, const QColor &colour, double left, double right)
{
    const QStringList lines = type.wrapped(text, right - left);
    strokes.emplace_back(
        [=, top = bottom](const Canvas &canvas) { canvas.paragraph({left, top}, lines, type, colour); });
    bottom += static_cast<double>(lines.size()) * type.pixels * Canvas::kLineSpacing;
}

} // namespace stonestep
