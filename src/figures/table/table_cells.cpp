#include "figures/table/table_cells.h"

#include "base/text.h"
#include "figures/table/table_blocks.h"
#include "figures/table/table_marks.h"

namespace stonestep {

void TableCells::paint(const Canvas &canvas) const
{
    canvas.within(m_layout.grid.camera().zoom > 1 ? std::optional(inset(m_area, -2).toRect()) : std::nullopt,
                  [&] {
                      if (m_layout.drawsEachCell())
                          paintCells(canvas);
                      else
                          TableBlocks(m_layout).paint(canvas);
                      TableMarks(m_layout).paint(canvas);
                  });
    paintHeaders(canvas);
}

QColor TableCells::colourOf(Cell cell) const
{
    const auto order = [](Cell each) { return std::pair{each.length(), each.i}; };
    const bool isWrong = std::ranges::binary_search(m_board.marks.wrong, order(cell), {}, order);
    return isWrong ? mix(theme().card, theme().bad, 0.14) : m_layout.shading.colour(cell);
}

void TableCells::paintCells(const Canvas &canvas) const
{
    const CellLettering numbers = m_layout.lettering();
    const double radius = m_layout.cornerRadius();
    const QColor outline = mix(theme().border, theme().mutedText, radius > 0 ? 0.25 : 0);
    const QRect cells = m_layout.grid.visibleCells();
    for (int i = cells.top(); i <= cells.bottom(); ++i) {
        const int filledTo = table().filledTo(i);
        for (Cell cell{i, std::max(i, cells.left())}; cell.j <= cells.right(); ++cell.j) {
            const QRectF rect = canvas.snapped(m_layout.faceOf(cell));
            const bool isFilled = cell.j <= filledTo && table().isFilledIfReached(cell);
            const QColor colour = isFilled ? colourOf(cell) : outline;
            if (radius > 0 && isFilled) {
                canvas.box(rect, radius, colour);
            } else if (radius > 0) {
                canvas.box(inset(rect, 0.5), radius, {}, colour);
            } else {
                canvas.fill(rect, colour);
                if (!isFilled)
                    canvas.fill(canvas.snapped(inset(rect, 1)), theme().card);
            }
            if (isFilled && numbers.isLegible())
                numbers.paint(canvas, rect.center(), m_layout.shading.text(cell), theme().textOn(colour));
        }
    }
}

void TableCells::paintHeader(const Canvas &canvas, Qt::Orientation side, int index, bool isCurrent) const
{
    const QRectF view = m_layout.grid.viewport();
    const QPointF centre = m_layout.grid.rectOf({index, index}).center();
    const double unit = m_layout.headerType.pixels;
    const Font type = isCurrent ? m_layout.headerType.bold() : m_layout.headerType;
    const QColor ink = isCurrent ? theme().text : theme().mutedText;
    const auto label = [&](const char *letter) {
        return m_layout.namesIndices ? say("%1 = %2", letter, table().indexOf(index))
                                     : number(table().indexOf(index));
    };
    if (side == Qt::Horizontal && view.contains(centre.x(), view.top()))
        canvas.text({centre.x(), view.top() - 0.8 * unit - m_layout.headerGap}, Qt::AlignHCenter, label("j"),
                    type, ink);
    if (side == Qt::Vertical && view.contains(view.left(), centre.y()))
        canvas.text({view.left() - 0.45 * unit - m_layout.headerGap / 2, centre.y()}, Qt::AlignRight,
                    label("i"), type, ink);
}

void TableCells::paintHeaders(const Canvas &canvas) const
{
    const QRect cells = m_layout.grid.visibleCells();
    const double unit = m_layout.headerType.pixels;
    const double widest =
        m_layout.headerType.bold().widthOf(number(table().indexOf(table().size() - 1))) + 0.4 * unit;
    const Cell current = m_board.cell.value_or(Cell{-1, -1});
    const auto paintSide = [&](Qt::Orientation side, int first, int last, int stressed, double pitch,
                               double room) {
        const int stride = roundStride(pitch >= room ? 1 : 1.6 * room / pitch);
        for (int index = first - static_cast<int>(table().indexOf(first) % stride); index <= last;
             index += stride) {
            if (index >= 0 && (stressed < 0 || std::abs(index - stressed) * pitch >= room))
                paintHeader(canvas, side, index, false);
        }
        if (stressed >= 0)
            paintHeader(canvas, side, stressed, true);
    };
    paintSide(Qt::Horizontal, cells.left(), cells.right(), current.j, m_layout.grid.cellSize().width(),
              widest);
    paintSide(Qt::Vertical, cells.top(), cells.bottom(), current.i, m_layout.grid.cellSize().height(),
              1.1 * unit);
    if (!m_layout.namesIndices && !m_layout.grid.isCloseUp())
        canvas.text(m_layout.grid.viewport().topLeft() - QPointF(widest, 0.8 * unit + m_layout.headerGap),
                    Qt::AlignHCenter, "i \\ j", m_layout.headerType, theme().mutedText);
}

} // namespace stonestep
