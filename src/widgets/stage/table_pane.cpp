#include "widgets/stage/table_pane.h"

#include "base/text.h"
#include "widgets/parts/controls.h"

#include <QMouseEvent>

namespace stonestep {

TablePane::TablePane(Session &session, QWidget *parent) : PaneWidget(session, parent)
{
    setMouseTracking(true);
    follow(session, &Session::rowChanged, this, [this] {
        // The zoom is kept for a table of the same size, so that the effect of an edit can be seen.
        const int size = m_session.view().setup.instance().size();
        if (std::exchange(m_size, size) != size) {
            m_camera = {};
            m_hovered.reset();
        }
    });
    connect(&session, &Session::runChanged, this, [this] { update(); });
}

HeatmapFigure TablePane::figureOf(const Board &board) const
{
    return {board, m_style, content(), m_session.view().tableLook, m_camera};
}

std::optional<Grid> TablePane::grid() const
{
    const Board *board = m_session.board();
    return board ? std::optional(figureOf(*board).grid()) : std::nullopt;
}

std::optional<Cell> TablePane::cellAt(QPointF point) const
{
    const Board *board = m_session.board();
    return board ? figureOf(*board).cellAt(point) : std::nullopt;
}

void TablePane::moveCamera(const std::function<Camera(const Grid &)> &move)
{
    if (const std::optional<Grid> cells = grid()) {
        m_camera = move(*cells);
        setHovered(std::nullopt);
        update();
    }
}

void TablePane::zoom(double factor)
{
    moveCamera([&](const Grid &grid) {
        const QRectF view = grid.viewport();
        const QPointF current = m_followed ? grid.rectOf(*m_followed).center() : QPointF(-1, -1);
        return grid.zoomed(factor, view.contains(current) ? current : (view.center() + view.topRight()) / 2);
    });
}

void TablePane::pan(QPoint direction)
{
    moveCamera(
        [&](const Grid &grid) { return grid.panned(-QPointF(direction) * grid.viewport().height() / 4); });
}

void TablePane::fit()
{
    moveCamera([](const Grid &) { return Camera(); });
}

void TablePane::refresh()
{
    if (const Board *board = m_session.board()) {
        if (board->cell && board->cell != m_followed)
            m_camera = figureOf(*board).grid().showing(*board->cell);
        m_followed = board->cell;
    }
    PaneWidget::refresh();
}

void TablePane::setHovered(std::optional<Cell> cell)
{
    if (std::exchange(m_hovered, cell) == cell)
        return;
    setCursor(cell ? Qt::PointingHandCursor : Qt::ArrowCursor);
    emit cellHovered(cell);
}

void TablePane::mousePressEvent(QMouseEvent *event)
{
    m_grab = {event->position()};
}

void TablePane::mouseMoveEvent(QMouseEvent *event)
{
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        setHovered(grid().value_or(Grid()).cellAt(event->position()));
        return;
    }
    if (const std::optional<QPointF> moved = m_grab.follow(*event))
        moveCamera([by = *moved](const Grid &grid) { return grid.panned(by); });
}

void TablePane::mouseReleaseEvent(QMouseEvent *event)
{
    const std::optional<Cell> cell = cellAt(event->position());
    if (cell && !m_grab.isDrag && event->button() == Qt::LeftButton)
        emit cellClicked(*cell);
}

void TablePane::leaveEvent(QEvent *)
{
    setHovered(std::nullopt);
}

void TablePane::wheelEvent(QWheelEvent *event)
{
    moveCamera([&](const Grid &grid) { return grid.zoomed(zoomOf(*event), event->position()); });
}

QString TablePane::heading() const
{
    return Tr::tr("Table");
}

QString TablePane::spoken(const Board &board) const
{
    return board.cell ? board.table.describe(*board.cell) : Tr::tr("No current cell");
}

QString TablePane::tipAt(const Board &board, QPointF point) const
{
    const std::optional<Cell> cell = cellAt(point);
    return cell ? board.table.describe(*cell) : QString();
}

void TablePane::paintBoard(const Canvas &canvas, const Board &board)
{
    figureOf(board).paint(canvas);
}

std::optional<QRectF> TablePane::placeOf(const Board &board, const NumberPlace &where) const
{
    return figureOf(board).placeOf(where);
}

void TablePane::paintWhileSolving(const Canvas &canvas)
{
    const Theme &theme = *m_style.theme;
    QRectF bar = centredOn(content().center(), {content().width() / 2, m_style.text / 2});
    canvas.text(bar.center() - QPointF(0, 1.5 * m_style.text), Qt::AlignHCenter, Tr::tr("Filling the table…"),
                m_style.font(), theme.mutedText);
    canvas.box(bar, m_style.text, theme.faint);
    bar.setWidth(bar.width() * m_session.solveProgress());
    canvas.box(bar, m_style.text, theme.first);
}

} // namespace stonestep
