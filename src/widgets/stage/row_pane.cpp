#include "widgets/stage/row_pane.h"

#include "base/text.h"

#include <QApplication>
#include <QMouseEvent>

namespace stonestep {

RowPane::RowPane(Session &session, QWidget *parent)
    : PaneWidget(session, parent), m_editor(new QLineEdit(this))
{
    setMouseTracking(true);
    setScrolling({.perKey = 3, .perNotch = 3, .scroll = [this](int down) { scrollBy(down); }});
    m_editor->setObjectName("valueField");
    m_editor->setAccessibleName(Tr::tr("New value"));
    m_editor->setAlignment(Qt::AlignCenter);
    m_editor->setMaxLength(std::numeric_limits<int>::max());
    m_editor->hide();
    connect(m_editor, &QLineEdit::editingFinished, this, [this] { closeEditor(true); });
}

RowFigure RowPane::figureOf(const Board &board) const
{
    return {board, m_style, content(), {.scrolledTo = m_scrolledTo}};
}

std::optional<Slot> RowPane::slotAt(QPointF point) const
{
    const Board *board = m_session.board();
    return board ? figureOf(*board).slotAt(point) : std::nullopt;
}

void RowPane::edit(int item)
{
    closeEditor(true);
    m_session.steps().setPlaying(false);
    const Board *board = m_session.board();
    if (!board || item < 0 || item >= board->row.count())
        return;
    if (figureOf(*board).slotAt(figureOf(*board).layout().itemRect(item).center()).value_or(Slot()).isGap) {
        m_scrolledTo = item;
        update();
    }
    const Setup &setup = m_session.view().setup;
    const auto first = setup.row.begin() + item;
    m_editor->setText(setup.problem->textOf({first, first + 1 + setup.problem->extraValues()}));
    m_editor->setFont(m_style.font(1.2).bold().toQFont());
    const QRectF place = figureOf(*board).layout().itemRect(item);
    const double width =
        std::max(place.width(), m_style.font(1.2).bold().widthOf(m_editor->text()) + 3 * m_style.text);
    m_editor->setGeometry(centredOn(place.center(), {width, place.height()}).toAlignedRect());
    m_editor->selectAll();
    m_editor->show();
    m_editor->setFocus();
    m_edited = item;
}

void RowPane::closeEditor(bool keepsText)
{
    const std::optional<int> item = std::exchange(m_edited, std::nullopt);
    if (!item)
        return;
    if (m_editor->hasFocus())
        parentWidget()->setFocus();
    m_editor->hide();
    if (keepsText && m_editor->isModified())
        emit itemEdited(*item, m_editor->text());
}

void RowPane::refresh()
{
    closeEditor(false);
    if (!m_drag)
        m_scrolledTo.reset();
    PaneWidget::refresh();
}

void RowPane::scrollBy(int items)
{
    const Board *board = m_session.board();
    if (!board)
        return;
    const int from = m_scrolledTo.value_or(board->cell.value_or(Cell()).i);
    m_scrolledTo = std::clamp(from + items, 0, board->row.count() - 1);
}

void RowPane::mousePressEvent(QMouseEvent *event)
{
    const Board *board = m_session.board();
    if (!board || event->button() != Qt::LeftButton)
        return;
    const std::optional<Slot> slot = slotAt(event->position());
    if (slot && slot->isGap) {
        m_scrolledTo = std::midpoint(slot->items.i, slot->items.j);
        update();
    } else if (const std::optional<int> post = figureOf(*board).postAt(event->position())) {
        emit postClicked(*post);
    } else if (slot) {
        const Value value = canDrag() ? m_session.view().setup.row[slot->items.i] : 0;
        m_drag = {slot->items.i, event->position(), value, value};
    }
}

void RowPane::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_drag) {
        const Board *board = m_session.board();
        const bool isOnPost = board && figureOf(*board).postAt(event->position());
        setCursor(isOnPost || slotAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return;
    }
    Drag &drag = *m_drag;
    const QPointF moved = event->position() - drag.grabbedAt;
    drag.isClick &= moved.manhattanLength() < 2 * QApplication::startDragDistance();
    if (!canDrag())
        return;
    // Large values move in larger steps, so that a drag always makes a difference to see.
    constexpr double kPixelsPerStep = 10;
    const Value step = roundStride(std::abs(static_cast<double>(drag.first)) / 50);
    const bool isSideways = std::abs(moved.x()) > std::abs(moved.y());
    const Value value = drag.first - (isSideways ? 0 : static_cast<Value>(moved.y() / kPixelsPerStep) * step);
    if (std::exchange(drag.latest, value) == value)
        return;
    setCursor(Qt::SizeVerCursor);
    drag.isClick = false;
    emit itemDragged(drag.item, value);
}

void RowPane::mouseReleaseEvent(QMouseEvent *)
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    if (drag && drag->isClick)
        emit itemClicked(drag->item);
    else if (drag)
        emit dragEnded();
}

/// Only where what an item shows is one number of the row.
bool RowPane::canDrag() const
{
    const Problem &problem = *m_session.view().setup.problem;
    return m_session.view().hasSteps() && !problem.dialect.rowIsWord && problem.extraValues() == 0 &&
           problem.row.text.isEmpty() && !problem.row.isDistinct;
}

std::optional<QRectF> RowPane::placeOf(const Board &board, const NumberPlace &where) const
{
    return figureOf(board).placeOf(where);
}

void RowPane::contextMenuEvent(QContextMenuEvent *event)
{
    if (const std::optional<Slot> slot = slotAt(event->pos()); slot && !slot->isGap)
        emit menuRequested(slot->items.i, event->globalPos());
}

void RowPane::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && m_edited)
        closeEditor(false);
    else
        PaneWidget::keyPressEvent(event);
}

bool RowPane::focusNextPrevChild(bool isNext)
{
    if (!m_edited)
        return PaneWidget::focusNextPrevChild(isNext);
    edit(*m_edited + (isNext ? 1 : -1));
    return true;
}

QString RowPane::heading() const
{
    const Board *board = m_session.board();
    const QString items = capitalised(m_session.view().setup.problem->row.items);
    return board && board->row.hasPosts() && !board->drawing.hasShapes()
               ? say(Tr::tr("%1 and prefix sums"), items)
               : items;
}

QString RowPane::spoken(const Board &board) const
{
    return board.row.describe(board.marks.inPlay.value_or(Cell{0, board.row.count() - 1}));
}

QString RowPane::tipAt(const Board &board, QPointF point) const
{
    const std::optional<Slot> slot = slotAt(point);
    if (!slot)
        return {};
    const QString items = board.row.describe(slot->items);
    if (slot->isGap)
        return items + u'\n' + Tr::tr("Click or scroll to see them.");
    if (canDrag())
        return items + u'\n' + Tr::tr("Click to change it, or drag it up or down.");
    return m_session.view().hasSteps() ? items + u'\n' + Tr::tr("Click to change it.") : items;
}

void RowPane::paintBoard(const Canvas &canvas, const Board &board)
{
    figureOf(board).paint(canvas);
}

} // namespace stonestep
