#include "figures/table/table_key.h"

namespace stonestep {

void paintLegend(const Canvas &canvas, const TableLayout &layout, bool isInside)
{
    const double unit = layout.headerType.pixels;
    const QRectF view = layout.grid.viewport();
    const QRectF bar = canvas.snapped(
        isInside ? QRectF(view.left() + 0.4 * unit, view.center().y(), 0.85 * unit, view.height() / 2 - 2)
                 : QRectF(view.right() + 0.8 * unit, view.top() + 2, 0.85 * unit, view.height() - 4));
    // In stripes, each reaching under the next: a gradient would double the size of a PDF.
    const int stripes = canvas.isVector() ? 48 : std::max(2, qRound(bar.height() * canvas.scale() / 3));
    const double radius = unit / 4;
    const Shading whole(layout.board.table, *layout.style.theme,
                        layout.look); // With the shades that numbered cells pass over.
    const QRectF middle = bar.adjusted(0, radius, 0, -radius);
    canvas.box({bar.topLeft(), QSizeF(bar.width(), 3 * radius)}, radius, whole.ramp(1));
    canvas.box({bar.bottomLeft() - QPointF(0, 3 * radius), bar.bottomRight()}, radius, whole.ramp(0));
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const double top = std::floor(middle.top() + middle.height() * stripe / stripes);
        const double bottom = std::min(top + std::ceil(middle.height() / stripes) + 1, middle.bottom());
        canvas.fill({QPointF(bar.left(), top), QPointF(bar.right(), bottom)},
                    whole.ramp(1 - stripe / (stripes - 1.0)));
    }
    // The largest value is often the answer, which must wait for its step.
    for (const Shading::Tick &tick :
         layout.shading.ticks(layout.board.table.isFilled({0, layout.board.table.size() - 1}))) {
        const double y = std::max(std::min(bar.bottom() - tick.place * bar.height(), bar.bottom() - unit / 2),
                                  bar.top() + unit / 2);
        const bool isCrowded =
            tick.place > 0 && tick.place < 1 && std::min(y - bar.top(), bar.bottom() - y) < 1.5 * unit;
        if (!isCrowded)
            canvas.text({bar.right() + 0.4 * unit, y}, Qt::AlignLeft, tick.label, layout.headerType,
                        layout.style.theme->mutedText);
    }
}

void paintCaption(const Canvas &canvas, const TableLayout &layout)
{
    const QRectF view = layout.grid.viewport();
    const double unit = layout.headerType.pixels;
    const double padding = 0.4 * unit;
    for (int lineCount = 1; lineCount <= 5; ++lineCount) {
        const double top = view.bottom() - lineCount * unit * Canvas::kLineSpacing - padding;
        const double width = std::floor((top - view.top()) / layout.grid.cellSize().height()) *
                                 layout.grid.cellSize().width() -
                             4 * padding;
        if (width < 7 * unit)
            return;
        const QStringList lines = layout.headerType.wrapped(layout.shading.caption(), width);
        if (lines.isEmpty() || lines.size() > lineCount)
            continue;
        // The box keeps the words apart from the label of their row.
        double widest = 0;
        for (const QString &line : lines)
            widest = std::max(widest, layout.headerType.widthOf(line.trimmed()));
        const double height = static_cast<double>(lines.size()) * unit * Canvas::kLineSpacing + padding;
        const QRectF box(view.left() + padding, view.bottom() - height - 1, widest + 2.6 * padding, height);
        canvas.box(box, padding, mix(layout.style.theme->card, layout.style.theme->faint, 0.7));
        canvas.paragraph(box.topLeft() + QPointF(1.3, 0.5) * padding, lines, layout.headerType,
                         layout.style.theme->mutedText);
        return;
    }
}

} // namespace stonestep
