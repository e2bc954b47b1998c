#include "widgets/stage/calls_pane.h"

#include "base/text.h"
#include "figures/calls/cost_figure.h"
#include "widgets/parts/controls.h"
#include "widgets/parts/icons.h"

#include <QMouseEvent>

namespace stonestep {
namespace {

constexpr double kZoomStep = 1.6;
/// The factor that zooms all the way out.
constexpr double kToFit = 0;

bool hasCalls(const Board *board)
{
    return board && !board->run.isEmpty() && board->run.timeline->recursion();
}

} // namespace

CallsPane::CallsPane(Session &session, QWidget *parent) : PaneWidget(session, parent)
{
    setFocusPolicy(Qt::TabFocus);
    const auto addZoom = [this](const char *name, const QString &text, Glyph glyph, double factor) {
        auto *action = new QAction(iconOf(glyph), text, this);
        connect(action, &QAction::triggered, this, [this, factor] { zoom(factor); });
        QToolButton *button = addTool(action);
        button->setObjectName(name);
        return button;
    };
    m_firstTool = addZoom("foldCalls", Tr::tr("Zoom Out to Fold Calls"), Glyph::ZoomOut, 1 / kZoomStep);
    addZoom("unfoldCalls", Tr::tr("Zoom In to Unfold Calls"), Glyph::ZoomIn, kZoomStep);
    addZoom("fitCalls", Tr::tr("Fit the Call Tree"), Glyph::Fit, kToFit);
    follow(session, &Session::rowChanged, this, [this] {
        const int size = m_session.view().setup.instance().size();
        if (std::exchange(m_size, size) != size)
            m_camera = {};
    });
}

void CallsPane::refresh()
{
    m_camera = {.zoom = m_camera.zoom};
    PaneWidget::refresh();
}

std::optional<CallTreeView> CallsPane::view() const
{
    const Board *board = m_session.board();
    if (!hasCalls(board))
        return std::nullopt;
    return CallTreeFigure(*board, m_style, content(), m_camera).view();
}

void CallsPane::zoom(double factor, std::optional<QPointF> fixed)
{
    if (const std::optional<CallTreeView> tree = view())
        m_camera = tree->zoomed(factor, fixed);
    update();
}

void CallsPane::pan(QPointF by)
{
    if (const std::optional<CallTreeView> tree = view())
        m_camera = tree->panned(by);
    update();
}

std::function<void()> CallsPane::commandFor(const QKeyEvent &event)
{
    const auto zooming = [this](double factor) { return [this, factor] { zoom(factor); }; };
    const auto panning = [this](QPointF towards) {
        return [this, towards] { pan(towards * content().height() / 4); };
    };
    switch ((event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)).toInt() | event.key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zooming(kZoomStep);
    case Qt::Key_Minus: return zooming(1 / kZoomStep);
    case Qt::Key_0: return zooming(kToFit);
    case (Qt::CTRL | Qt::Key_Left).toCombined(): return panning({1, 0});
    case (Qt::CTRL | Qt::Key_Right).toCombined(): return panning({-1, 0});
    case (Qt::CTRL | Qt::Key_Up).toCombined(): return panning({0, 1});
    case (Qt::CTRL | Qt::Key_Down).toCombined(): return panning({0, -1});
    default: return {};
    }
}

bool CallsPane::event(QEvent *event)
{
    // The same keys move the table while any other widget has the focus.
    if (event->type() == QEvent::ShortcutOverride && commandFor(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    return PaneWidget::event(event);
}

void CallsPane::keyPressEvent(QKeyEvent *event)
{
    if (const std::function<void()> command = commandFor(*event))
        command();
    else
        PaneWidget::keyPressEvent(event);
}

void CallsPane::wheelEvent(QWheelEvent *event)
{
    zoom(zoomOf(*event), event->position());
}

void CallsPane::mousePressEvent(QMouseEvent *event)
{
    m_grab = {event->position()};
}

void CallsPane::mouseMoveEvent(QMouseEvent *event)
{
    if (const std::optional<QPointF> moved = m_grab.follow(*event))
        pan(*moved);
}

void CallsPane::mouseReleaseEvent(QMouseEvent *event)
{
    const std::optional<CallTreeView> tree = view();
    const CallShape *shape = tree ? tree->shapeAt(event->position()) : nullptr;
    if (!shape || m_grab.isDrag || event->button() != Qt::LeftButton)
        return;
    const Call call =
        shape->kind == CallShape::Kind::Fold
            ? CallTreeLayout::callsIn(*m_session.board()->run.timeline->recursion(), *shape).back()
            : shape->call;
    m_session.steps().setPlaying(false);
    m_session.steps().seek(call.stretch().last);
}

QString CallsPane::heading() const
{
    const Board *board = m_session.board();
    if (!board)
        return Tr::tr("Calls");
    const double room = m_firstTool->mapTo(this, QPoint()).x() - content().left();
    return CostFigure::counts(*board, Font{font().pixelSize() - 1, true}, room);
}

QString CallsPane::spoken(const Board &board) const
{
    return CostFigure::counts(board);
}

QString CallsPane::tipAt(const Board &board, QPointF point) const
{
    const std::optional<CallTreeView> tree = view();
    const CallShape *shape = tree ? tree->shapeAt(point) : nullptr;
    if (!shape)
        return {};
    const Call &call = shape->call;
    const QString name = call.isAnswer ? Tr::tr("The answer") : board.table.nameOf(call.cell);
    if (shape->kind == CallShape::Kind::Fold)
        return say(Tr::tr("%1 calls, folded. Zoom in to unfold them."), grouped(shape->calls));
    if (shape->kind == CallShape::Kind::Elision)
        return say(Tr::tr("The middle of the stack, from %1 down.\nCalls that are left out here: %2"), name,
                   grouped(shape->calls));
    if (call.stretch().last > board.step.number)
        return say(Tr::tr("%1 has not returned yet."), name);
    return say(call.isMemoHit ? Tr::tr("%1 = %2, from the memo") : Tr::tr("%1 = %2"), name,
               call.isAnswer ? board.run.solution().answer() : board.run.solution().value(call.cell)) +
           u'\n' + say(Tr::tr("Calls, this one included: %1"), grouped(call.size.calls));
}

void CallsPane::paintBoard(const Canvas &canvas, const Board &board)
{
    if (hasCalls(&board))
        CallTreeFigure(board, m_style, content(), m_camera).paint(canvas);
}

} // namespace stonestep
