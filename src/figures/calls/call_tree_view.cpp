#include "figures/calls/call_tree_view.h"

#include "base/text.h"
#include "view/names.h"

#include <cmath>
#include <numeric>

namespace stonestep {
namespace {

constexpr double kMostZoom = 10;

/// In sizes of the type.
double widthOf(const QString &text, bool isBold = false)
{
    constexpr int kPixels = 20;
    return Font{kPixels, isBold}.widthOf(text) / kPixels;
}

/// With room for a call's name alone.
CallSizes plainSizes(const Board &board, double tallestTriangle)
{
    constexpr double kPadding = 0.26;
    const int size = board.table.size();
    const auto widthFor = [&](Cell first, Cell last) {
        const Value origin = board.table.indexOf(0);
        return std::max(widthOf(withWidestDigits(callLabel(first, origin))),
                        widthOf(withWidestDigits(callLabel(last, origin)))) +
               kPadding;
    };
    return {.box = {widthFor({0, 0}, {size - 1, size - 1}), 1.3},
            .emptyCellWidth = widthFor({0, -1}, {size, size - 1}),
            .answerWidth = widthOf(Tr::tr("answer")) + 3 * kPadding,
            .elisionWidth = widthOf(withWidestDigits(CallTreeView::elisionText(size))) + 4 * kPadding,
            .digitWidth = widthOf("4"),
            .tallestTriangle = tallestTriangle};
}

CallSizes withValues(CallSizes sizes, const Solution &solution)
{
    const auto widthFor = [](Value value) { return widthOf(withWidestDigits(number(value)), true) + 0.5; };
    sizes.box = {
        std::max({sizes.box.width(), widthFor(solution.range().low), widthFor(solution.range().high)}), 2.35};
    sizes.answerWidth = std::max(sizes.answerWidth, widthFor(solution.answer()));
    return sizes;
}

QPointF footOf(const CallShape &shape)
{
    return {shape.rect.center().x(), shape.rect.bottom()};
}

/// How far to move a stretch so that it covers the view, or lies in its middle if it is too short for that.
double shiftWithin(double wanted, double start, double length, double viewStart, double viewLength)
{
    const double spare = viewLength - length;
    return spare >= 0 ? viewStart + spare / 2 - start
                      : std::clamp(wanted, viewStart + spare - start, viewStart - start);
}

} // namespace

CallTreeView::CallTreeView(const Board &board, const Style &style, const QRectF &viewport,
                           const CallCamera &camera)
    : m_viewport(viewport), m_camera(camera), m_type(style.font(0.8))
{
    const Stretch steps = board.run.timeline->tableSteps();
    if (camera.zoom > 1 && !camera.focus && board.step.number > steps.last)
        m_camera.focus = std::midpoint(steps.first, steps.last);
    const QSizeF room = viewport.size().expandedTo({1, 1}) * camera.zoom;
    const CallTreeLayout layout = fullestLayout(board, room / m_type.pixels);
    const double fitting =
        std::min(room.width() / layout.size().width(), room.height() / layout.size().height());
    // Type grows only while it leaves air between the calls, and shrinks only if nothing else helps.
    const double airy = std::min(fitting / 1.15, 1.1 * style.text * std::sqrt(camera.zoom));
    m_type.pixels = std::max(1, static_cast<int>(std::min(fitting, std::max<double>(m_type.pixels, airy))));
    m_shapes = layout.shapes(m_type.pixels, room);
    moveIntoView(lookedAt(board.step.number));
}

QString CallTreeView::elisionText(int levels)
{
    return say(Tr::tr("%1 more on the stack"), levels);
}

/// Every call is worth more than every value, and a tree that is whole stays still from step to step.
CallTreeLayout CallTreeView::fullestLayout(const Board &board, QSizeF room)
{
    const Recursion &recursion = *board.run.timeline->recursion();
    const bool hasStack = worksOnCell(board.step.action);
    const CallSizes plain =
        plainSizes(board, std::clamp(room.height() * (hasStack ? 0.14 : 0.36), 1.2, 10.0));
    const CallSizes valued = withValues(plain, board.run.solution());
    if (recursion.total().calls <= CallTreeLayout::kMostBoxes) {
        for (const auto &[showsValues, staggers] :
             {std::pair{true, false}, {true, true}, {false, false}, {false, true}}) {
            CallTreeLayout whole = CallTreeLayout::whole(recursion, showsValues ? valued : plain, staggers);
            m_showsValues = showsValues;
            if (whole.fits(room))
                return whole;
        }
    }
    m_showsValues = room.height() >= 7 * valued.box.height() && room.width() >= 8 * valued.box.width();
    CallSizes roomy = m_showsValues ? valued : plain;
    roomy.box.rwidth() += 0.25;
    return CallTreeLayout::folded(recursion, roomy, room, board.step.number, m_camera.focus);
}

std::vector<CallShape> CallTreeView::tips() const
{
    std::vector<bool> isParent(m_shapes.size());
    for (const CallShape &shape : m_shapes) {
        if (shape.parent >= 0)
            isParent[shape.parent] = true;
    }
    std::vector<CallShape> tips;
    for (std::size_t index = 0; index < m_shapes.size(); ++index) {
        if (!isParent[index])
            tips.push_back(m_shapes[index]);
    }
    return tips;
}

QPointF CallTreeView::lookedAt(StepNumber now) const
{
    if (m_camera.focus) {
        const Stretch focus{*m_camera.focus, *m_camera.focus};
        return footOf(std::ranges::min(tips(), {},
                                       [&](const CallShape &tip) { return stepsBetween(tip.steps, focus); }));
    }
    const auto innermost = std::find_if(m_shapes.rbegin(), m_shapes.rend() - 1, [&](const CallShape &shape) {
        return shape.kind == CallShape::Kind::Box && shape.steps.contains(now);
    });
    return innermost->rect.center();
}

void CallTreeView::moveIntoView(QPointF point)
{
    QRectF bounds;
    for (const CallShape &shape : m_shapes)
        bounds |= shape.rect;
    const QPointF wanted = m_viewport.center() + m_camera.offset - point;
    const QPointF shift(
        shiftWithin(wanted.x(), bounds.left(), bounds.width(), m_viewport.left(), m_viewport.width()),
        shiftWithin(wanted.y(), bounds.top(), bounds.height(), m_viewport.top(), m_viewport.height()));
    for (CallShape &shape : m_shapes)
        shape.rect.translate(shift);
    m_camera.offset = point + shift - m_viewport.center();
}

const CallShape *CallTreeView::shapeAt(QPointF point) const
{
    const auto found = std::ranges::find_if(
        m_shapes, [&](const CallShape &shape) { return inset(shape.rect, -1).contains(point); });
    return found != m_shapes.end() && inset(m_viewport, -1).contains(point) ? &*found : nullptr;
}

CallCamera CallTreeView::zoomed(double factor, std::optional<QPointF> fixed) const
{
    CallCamera camera = m_camera;
    camera.zoom = std::min(camera.zoom * factor, kMostZoom);
    if (camera.zoom < 1.01)
        return {};
    if (fixed) {
        const CallShape tip = std::ranges::min(
            tips(), {}, [&](const CallShape &each) { return QLineF(each.rect.center(), *fixed).length(); });
        camera.focus = std::midpoint(tip.steps.first, tip.steps.last);
        camera.offset = footOf(tip) - m_viewport.center();
    } else if (m_camera.zoom == 1) {
        camera.offset = {0, m_viewport.height() / 4};
    }
    return camera;
}

CallCamera CallTreeView::panned(QPointF by) const
{
    return {m_camera.zoom, m_camera.focus, m_camera.offset + by};
}

QString callLabel(Cell cell, Value origin)
{
    return QString::number(origin + cell.i) + (origin + cell.j < 100 ? "," : "..") +
           QString::number(origin + cell.j);
}

} // namespace stonestep
