#include "figures/calls/call_tree_figure.h"

#include "base/text.h"
#include "view/names.h"

namespace stonestep {
namespace {

using Kind = CallShape::Kind;

/// Leaves room for the key, and for the outlines of the outermost shapes.
QRectF viewportIn(const QRectF &area, const Style &style)
{
    const double unit = style.font(0.8).pixels;
    return inset(area, 0.15 * unit).adjusted(0, 0, 0, -1.5 * unit);
}

} // namespace

CallTreeFigure::CallTreeFigure(const Board &board, const Style &style, const QRectF &area,
                               const CallCamera &camera)
    : Figure(board, style, area), m_view(board, style, viewportIn(area, style), camera)
{
}

bool CallTreeFigure::isCurrent(const CallShape &shape) const
{
    return shape.kind == Kind::Box && !shape.call.isAnswer && worksOnCell(m_board.step.action) &&
           shape.call.cell == m_board.step.cell && shape.steps.contains(m_board.step.number);
}

QString CallTreeFigure::nameOf(const Call &call) const
{
    return call.isAnswer ? Tr::tr("answer") : callLabel(call.cell, table().indexOf(0));
}

QString CallTreeFigure::valueOf(const Call &call) const
{
    const Solution &solution = m_board.run.solution();
    if (call.stretch().last > m_board.step.number)
        return {};
    return number(call.isAnswer ? solution.answer() : solution.value(call.cell));
}

CallTreeFigure::Look CallTreeFigure::lookOf(const CallShape &shape, StepNumber now) const
{
    const double width = std::max(1.0, m_style.text / 14);
    const bool isFold = shape.kind == Kind::Fold;
    if (shape.steps.first > now)
        return {theme().card, QPen(theme().border, width), theme().mutedText, false, isFold};
    if (shape.call.isMemoHit)
        return {theme().good, QPen(theme().good, width), theme().textOn(theme().good), true};
    const bool isWaste = shape.isRepeat && m_board.run.plan().method == Method::Recursive;
    const QPen outline =
        isWaste ? QPen(theme().bad, 1.3 * width, Qt::DotLine) : QPen(theme().mutedText, width);
    const QColor fill = shape.steps.last > now ? theme().highlight
                        : isWaste              ? mix(theme().card, theme().bad, 0.16)
                                               : theme().faint;
    return {fill, outline, theme().text, false, isFold};
}

void CallTreeFigure::paint(const Canvas &canvas) const
{
    const QRectF seen = inset(m_view.viewport(), -0.15 * m_style.font(0.8).pixels);
    canvas.within(seen.toAlignedRect(), [&] { paintShapes(canvas, seen); });
    paintKey(canvas);
}

void CallTreeFigure::paintShapes(const Canvas &canvas, const QRectF &seen) const
{
    for (const CallShape &shape : m_view.shapes()) {
        if (shape.parent >= 0 && seen.intersects(shape.rect | m_view.shapes()[shape.parent].rect))
            paintEdge(canvas, shape);
    }
    for (const CallShape &shape : m_view.shapes()) {
        if (!seen.intersects(shape.rect))
            continue;
        switch (shape.kind) {
        case Kind::Box: paintBox(canvas, shape); break;
        case Kind::Fold: paintFold(canvas, shape); break;
        case Kind::Elision: paintElision(canvas, shape); break;
        }
    }
}

void CallTreeFigure::paintEdge(const Canvas &canvas, const CallShape &shape) const
{
    const StepNumber now = m_board.step.number;
    const bool isOnStack = shape.kind != Kind::Fold && shape.steps.contains(now);
    const double width = m_style.text / (isOnStack ? 6 : 14);
    // Two calls that are not a loop's take the colours of the two options.
    const Tone tone =
        shape.branch >= 0 && !table().choosesInLoop() ? toneOfOption(shape.branch) : Tone::Quiet;
    const QRectF &above = m_view.shapes()[shape.parent].rect;
    const QPointF end(shape.rect.center().x(), shape.rect.top());
    QList<QPointF> points{{above.center().x(), above.bottom()}, end - QPointF(0, shape.stem)};
    if (shape.stem > 0)
        points << end;
    canvas.line(points, shape.steps.first > now ? QPen(theme().border, width) : theme().pen(tone, width));
}

void CallTreeFigure::paintOutline(const Canvas &canvas, const QRectF &rect, const Look &look, double unit)
{
    if (!look.isTriangle) {
        canvas.box(rect, look.isRound ? 0.8 * unit : unit / 4, look.fill, look.outline);
        return;
    }
    QPainterPath triangle;
    triangle.addPolygon(QPolygonF{{rect.center().x(), rect.top()}, rect.bottomRight(), rect.bottomLeft()});
    triangle.closeSubpath();
    canvas.shape(triangle, look.fill, look.outline);
}

void CallTreeFigure::paintBox(const Canvas &canvas, const CallShape &shape) const
{
    const Font type = m_view.type();
    Look look = lookOf(shape, m_board.step.number);
    if (isCurrent(shape) || (!shape.call.isAnswer && shape.call.cell == m_board.cell)) {
        look.outline.setWidthF(type.pixels / (isCurrent(shape) ? 5.0 : 8.0));
        if (look.outline.style() == Qt::SolidLine)
            look.outline.setColor(theme().text);
    }
    paintOutline(canvas, shape.rect, look, type.pixels);
    const QString value = m_view.showsValues() ? valueOf(shape.call) : QString();
    const QPointF offset(0, value.isEmpty() ? 0 : 0.54 * type.pixels);
    canvas.text(shape.rect.center() - offset, Qt::AlignHCenter, nameOf(shape.call), type, look.ink);
    canvas.text(shape.rect.center() + offset, Qt::AlignHCenter, value, type.bold(), look.ink);
}

void CallTreeFigure::paintFold(const Canvas &canvas, const CallShape &shape) const
{
    const double unit = m_view.type().pixels;
    const Look look = lookOf(shape, m_board.step.number);
    const double margin = (shape.rect.width() - CallSizes::triangleWidth(shape.calls) * unit) / 2;
    paintOutline(canvas, shape.rect.adjusted(margin, 0, -margin, -CallSizes::kCountHeight * unit), look,
                 unit);
    canvas.text({shape.rect.center().x(), shape.rect.bottom() - 0.5 * unit}, Qt::AlignHCenter,
                grouped(shape.calls), m_view.type(), look.ink);
}

void CallTreeFigure::paintElision(const Canvas &canvas, const CallShape &shape) const
{
    Look look = lookOf(shape, shape.steps.first);
    look.outline.setStyle(Qt::DashLine);
    paintOutline(canvas, shape.rect, look, m_view.type().pixels);
    canvas.text(shape.rect.center(), Qt::AlignHCenter, CallTreeView::elisionText(shape.elidedLevels),
                m_view.type(), look.ink);
}

/// The most needed come last.
QList<std::pair<CallTreeFigure::Look, QString>> CallTreeFigure::keyEntries() const
{
    const bool isMemoized = m_board.run.plan().method == Method::Memoized;
    const CallShape sample{.call = {}, .steps = {0, 1}};
    CallShape repeat = sample;
    repeat.isRepeat = true;
    repeat.call.isMemoHit = isMemoized;
    QList<std::pair<Look, QString>> entries{{lookOf(sample, 1), Tr::tr("returned")}};
    if (worksOnCell(m_board.step.action))
        entries.append({lookOf(sample, 0), Tr::tr("on the stack")});
    entries.append({lookOf(repeat, 1), isMemoized ? Tr::tr("memo hit") : Tr::tr("repeated")});

    const std::vector<CallShape> &shapes = m_view.shapes();
    if (std::ranges::find(shapes, Kind::Fold, &CallShape::kind) != shapes.end())
        entries.append({lookOf({.kind = Kind::Fold, .call = {}, .steps = {}}, 1), Tr::tr("that many calls")});
    // The value that this step is about is given here if its box has no room for it.
    const auto current = std::ranges::find_if(shapes, [&](const CallShape &each) { return isCurrent(each); });
    if (!m_view.showsValues() && current != shapes.end() && !valueOf(current->call).isEmpty()) {
        Look look = lookOf(*current, m_board.step.number);
        look.outline = QPen(theme().text, m_view.type().pixels / 6.0);
        entries.append({look, say(Tr::tr("%1 returns %2"), nameOf(current->call), valueOf(current->call))});
    }
    return entries;
}

void CallTreeFigure::paintKey(const Canvas &canvas) const
{
    const Font type = m_style.font(0.8);
    const double unit = type.pixels;
    QList<std::pair<Look, QString>> entries = keyEntries();
    const auto widthOf = [&](const QString &label) { return type.widthOf(label) + 2.2 * unit; };
    double width = -0.9 * unit;
    for (const auto &entry : entries)
        width += widthOf(entry.second);
    while (width > m_area.width() && !entries.isEmpty())
        width -= widthOf(entries.takeFirst().second);
    QPointF at(m_area.center().x() - width / 2, m_area.bottom() - 0.6 * unit);
    for (const auto &[look, label] : entries) {
        paintOutline(canvas, around(at + QPointF(0.45 * unit, 0), 0.45 * unit), look, 0.8 * unit);
        canvas.text(at + QPointF(1.3 * unit, 0), Qt::AlignLeft, label, type, theme().mutedText);
        at.rx() += widthOf(label);
    }
}

} // namespace stonestep
