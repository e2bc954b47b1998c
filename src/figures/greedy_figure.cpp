#include "figures/greedy_figure.h"

#include "exercises/game.h"
#include "figures/item_shapes.h"
#include "figures/row_figure.h"
#include "problems/greedy_line.h"
#include "problems/solution_words.h"

namespace stonestep {

QString GreedyFigure::refusalFor(const Board &board)
{
    constexpr int kMostMoves = 12;
    const int most = canBePlayed(*board.problem) ? kMostMoves : kMostGreedyItems;
    if (board.table.size() > most)
        return say(Tr::tr("Greedy and best are compared for up to %1 %2."), most, board.row.rules().items);
    return greedyLineOf(board.run) ? QString() : Tr::tr("There is no greedy solution to show here.");
}

void GreedyFigure::paint(const Canvas &canvas) const
{
    if (const QString reason = refusalFor(m_board); !reason.isEmpty()) {
        canvas.label(m_area, reason, m_style.font(), theme().mutedText);
        return;
    }
    const Run &run = m_board.run;
    const bool isGame = canBePlayed(run.problem());
    const double gap = 1.2 * m_style.text;
    const QRectF left(m_area.topLeft(), QSizeF(m_area.width() / 2 - gap, m_area.height()));
    canvas.line({{m_area.center().x(), m_area.top()}, {m_area.center().x(), m_area.bottom()}},
                QPen(theme().border, m_style.text / 12));
    paintSide(canvas, left,
              isGame ? Tr::tr("Alice takes the most points now") : run.problem().greedyRule()->name,
              greedyLineOf(run).value_or(Line()), false);
    paintSide(canvas, left.translated(left.width() + 2 * gap, 0),
              isGame ? Tr::tr("Alice looks ahead") : Tr::tr("The best solution"), run.solved->bestLine, true);
}

void GreedyFigure::paintSide(const Canvas &canvas, QRectF area, const QString &title, const Line &line,
                             bool isBest) const
{
    const double unit = std::min(m_style.text, area.height() / 12);
    const bool isGame = canBePlayed(*m_board.problem);
    const Font heading = Font{qRound(1.25 * unit), true}.fitted(title, area.width());
    canvas.text(area.topLeft() + QPointF(0, unit), Qt::AlignLeft, title, heading, theme().text);

    const Scores scores = isGame ? scoresAfter(line) : Scores();
    const std::optional<Value> total = totalOf(line);
    const QString result = isGame ? say("%1 − %2 = %3", scores.alice, operand(scores.bob), scores.lead())
                                  : (total ? number(*total) : "?");
    const double middle = area.bottom() - 1.3 * unit;
    canvas.line({{area.left(), middle - 1.5 * unit}, {area.right(), middle - 1.5 * unit}},
                QPen(theme().border, unit / 12));
    const QString label = isGame ? Tr::tr("Alice's lead") : Tr::tr("Total");
    canvas.text({area.left(), middle}, Qt::AlignLeft, label,
                Font{qRound(1.1 * unit)}.fitted(label, area.width() * 0.38), theme().mutedText);
    canvas.text({area.right(), middle}, Qt::AlignRight, result,
                Font{qRound(1.7 * unit), true}.fitted(result, area.width() * 0.6),
                isBest ? theme().good : theme().text);

    area.adjust(0, 2.3 * unit, 0, -3.2 * unit);
    if (isGame)
        paintGame(canvas, area, line);
    else
        paintSolution(canvas, area, line);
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
    const std::array colours{theme().good, theme().keyword};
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
