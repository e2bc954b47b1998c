#include "figures/greedy_figure.h"

#include "figures/row/item_shapes.h"
#include "figures/row/row_figure.h"
#include "narration/solution_words.h"

namespace stonestep {

void GreedyFigure::paint(const Canvas &canvas) const
{
    const QString refusal = failureOf([&] {
        const GreedyAndBest both(m_board.run);
        const double gap = 1.2 * m_style.text;
        const QRectF left(m_area.topLeft(), QSizeF(m_area.width() / 2 - gap, m_area.height()));
        canvas.line({{m_area.center().x(), m_area.top()}, {m_area.center().x(), m_area.bottom()}},
                    QPen(theme().border, m_style.text / 12));
        paintSide(canvas, left, both, both.greedy);
        paintSide(canvas, left.translated(left.width() + 2 * gap, 0), both, both.best);
    });
    canvas.label(m_area, refusal, m_style.font(), theme().mutedText);
}

void GreedyFigure::paintSide(const Canvas &canvas, QRectF area, const GreedyAndBest &both,
                             const GreedyAndBest::Side &side) const
{
    const double unit = std::min(m_style.text, area.height() / 12);
    const Font heading = Font{qRound(1.25 * unit), true}.fitted(side.title, area.width());
    canvas.text(area.topLeft() + QPointF(0, unit), Qt::AlignLeft, side.title, heading, theme().text);

    const double middle = area.bottom() - 1.3 * unit;
    canvas.line({{area.left(), middle - 1.5 * unit}, {area.right(), middle - 1.5 * unit}},
                QPen(theme().border, unit / 12));
    canvas.text({area.left(), middle}, Qt::AlignLeft, both.resultLabel,
                Font{qRound(1.1 * unit)}.fitted(both.resultLabel, area.width() * 0.38), theme().mutedText);
    canvas.text({area.right(), middle}, Qt::AlignRight, side.result,
                Font{qRound(1.7 * unit), true}.fitted(side.result, area.width() * 0.6),
                &side == &both.best ? theme().good : theme().text);

    area.adjust(0, 2.3 * unit, 0, -3.2 * unit);
    if (both.isTurnByTurn)
        paintGame(canvas, area, side.line);
    else
        paintSolution(canvas, area, side.line);
}

/// A line for each move: what is left, with the item that is taken drawn hollow, and the score in its
/// player's column.
void GreedyFigure::paintGame(const Canvas &canvas, const QRectF &area, const Line &line) const
{
    const int count = m_board.row.count();
    const double rise = std::min(4.8 * m_style.text, area.height() / (count + 0.6));
    const double column = area.width() * 0.17;
    const double pitch = std::min(1.35 * rise, (area.width() - 2 * column) / count);
    const QSizeF size(pitch * 0.88, std::min(rise, pitch) * 0.78);
    const Font type{qRound(std::min(size.height() * 0.52, 1.3 * m_style.text)), true};
    const std::array colours{theme().colour(Tone::Alice), theme().colour(Tone::Bob)};
    const auto scoreRect = [&](std::size_t move, double y) {
        return centredOn({area.right() - column * (move % 2 == 0 ? 1.5 : 0.5), y}, {column * 0.94, 1});
    };
    for (const std::size_t move : {0U, 1U})
        canvas.label(scoreRect(move, area.top() + 0.25 * rise), nameOf(sideOfMove(move)),
                     {std::min(type.pixels, m_style.font().pixels), true}, colours.at(move));

    const ItemLook look = m_board.row.rules().look;
    for (std::size_t index = 0; const Move &move : line) {
        const QColor colour = colours.at(index % 2);
        const double y = area.top() + (static_cast<double>(index) + 1.1) * rise;
        for (int item = move.cell.i; item <= move.cell.j; ++item) {
            const bool isTaken = move.parts.empty() || !move.parts.front().contains(item);
            const QRectF rect = centredOn({area.left() + (item + 0.5) * pitch, y}, size);
            paintItemShape(canvas, look, rect, isTaken ? theme().card : theme().item,
                           isTaken ? QPen(colour, size.height() / 16) : Qt::NoPen);
            canvas.label(itemTextRect(look, rect), m_board.row.text(item), type,
                         isTaken ? colour : theme().textOn(theme().item));
        }
        canvas.label(scoreRect(index++, y), (move.gain < 0 ? "" : "+") + number(move.gain), type, colour);
    }
}

void GreedyFigure::paintSolution(const Canvas &canvas, const QRectF &area, const Line &line) const
{
    Board board = blankBoard(m_board.run);
    board.row = m_board.row;
    board.row.hidesPosts = true;
    board.drawing = drawingOf(m_board.run, line, line.size());
    board.drawing.summary.clear();
    const double height = std::min(area.height(), 1.2 * RowFigure::naturalHeight(board) * m_style.text);
    RowFigure(board, m_style, centredOn(area.center(), {area.width(), height})).paint(canvas);
}

} // namespace stonestep
