#include "figures/calls/cost_figure.h"

#include "base/text.h"
#include "figures/calls/cost_axes.h"
#include "view/names.h"

#include <cmath>

namespace stonestep {
namespace {

constexpr std::array kMethods{Method::Recursive, Method::Memoized, Method::BottomUp};

QString boundsOf(const Growth &growth, Method method)
{
    if (method != Method::Recursive)
        return say(Tr::tr("O(n%1) time, O(n²) space"), superscript(growth.degree()));
    if (growth.base() < 1.2)
        return Tr::tr("Few calls are repeated; O(n) space");
    // A loop that reaches outside its cell makes even the smallest call slow.
    return say(growth.isExact(Method::BottomUp) ? Tr::tr("O(%1ⁿ) time, O(n) space")
                                                : Tr::tr("O(%1ⁿ) calls, O(n) space"),
               QString::number(std::ceil(growth.base() * 10 - 0.01) / 10));
}

QString workText(const Growth &growth, Method method, int size)
{
    const double work = growth.work(method, size);
    const QString count = countText(work, growth.digits(method, size));
    const QString text = method != Method::BottomUp ? work == 1 ? Tr::tr("%1 call") : Tr::tr("%1 calls")
                         : work == 1                ? Tr::tr("%1 pass of the inner loop")
                                                    : Tr::tr("%1 passes of the inner loop");
    return say(text, growth.isExact(method) ? count : say(Tr::tr("up to %1"), count));
}

/// The most needed come first.
QStringList countsOf(const Board &board, bool givesTotal)
{
    if (board.run.isEmpty())
        return {};
    const Timeline &timeline = *board.run.timeline;
    const Tally done = board.step.done;
    const Tally total = timeline.totalWork();
    if (!timeline.recursion())
        return {say(Tr::tr("Cells filled: %1 of %2"), grouped(done.settled), grouped(total.settled)),
                Tr::tr("no calls")};
    const bool isOver = board.step.number > timeline.tableSteps().last;
    QStringList counts{isOver || !givesTotal
                           ? say(Tr::tr("Calls: %1"), grouped(done.calls))
                           : say(Tr::tr("Calls: %1 of %2"), grouped(done.calls), grouped(total.calls))};
    if (timeline.plan().method == Method::Memoized)
        counts << say(Tr::tr("Memo hits: %1"), grouped(done.memoHits));
    if (isOver)
        counts << say(Tr::tr("Deepest stack: %1"), timeline.recursion()->root().levels);
    else if (worksOnCell(board.step.action))
        counts << say(Tr::tr("Stack depth: %1"), board.step.callers.size() + 1);
    return counts;
}

QString joined(const QStringList &counts)
{
    return counts.join(" · ");
}

} // namespace

CostFigure::CostFigure(const Board &board, const Style &style, const QRectF &area)
    : Figure(board, style.shrunkTo(area.height() / 9.4), area), m_type(m_style.font(0.9))
{
}

QString CostFigure::counts(const Board &board)
{
    return joined(countsOf(board, true));
}

QString CostFigure::counts(const Board &board, Font type, double width)
{
    if (QString all = counts(board); type.widthOf(all) <= width)
        return all;
    QStringList fewer = countsOf(board, false);
    while (fewer.size() > 1 && type.widthOf(joined(fewer)) > width)
        fewer.removeLast();
    return joined(fewer);
}

QPen CostFigure::penOf(Method method) const
{
    const double width = m_style.text / (method == m_board.run.plan().method ? 5.5 : 9);
    if (method == Method::Recursive)
        return {theme().bad, width, Qt::DotLine, Qt::RoundCap};
    return method == Method::Memoized ? QPen(theme().good, width, Qt::DashLine) : QPen(theme().text, width);
}

void CostFigure::paint(const Canvas &canvas) const
{
    const QString line = counts(m_board, m_style.font(0.8).bold(), m_area.width());
    canvas.text({m_area.left(), m_area.top() + 0.7 * m_style.text}, Qt::AlignLeft, line,
                m_style.font(1.05).bold().fitted(line, m_area.width()), theme().text);

    // The key stands beside the plot, or under it where that leaves the plot the better shape.
    const double unit = m_type.pixels;
    QRectF plot = m_area.adjusted(0, 1.7 * m_style.text, 0, 0);
    QRectF key = plot;
    if (plot.width() < 36 * unit && plot.height() > 16 * unit) {
        key.setTop(key.bottom() - 8 * unit);
        plot.setBottom(key.top());
    } else {
        key.setLeft(key.right() - std::min(plot.width() * 0.6, 22 * unit));
        plot.setRight(key.left() - unit);
    }
    paintPlot(canvas, plot);
    paintKey(canvas, key);
}

void CostFigure::paintPlot(const Canvas &canvas, const QRectF &area) const
{
    const Growth &growth = m_board.run.analysis->growth;
    const int size = table().size();
    const int largest = std::max(10, size * 3 / 2);
    const auto digits = [&](Method method, int n) { return std::max(0.0, growth.digits(method, n)); };
    // The exponential leaves the plot before it flattens the other two.
    const double top = std::max({digits(Method::BottomUp, largest),
                                 std::min(digits(Method::Recursive, largest),
                                          std::max(12.0, 1.6 * digits(Method::Memoized, largest)))});
    const CostAxes axes(area, m_style.font(0.8), size, largest, top);
    axes.paint(canvas, theme());

    const double unit = m_type.pixels;
    for (const Method method : kMethods) {
        QList<QPointF> curve{axes.pointOf(1, digits(method, 1))};
        for (int before = 1; before < axes.largest();) {
            const int n = std::min(before + 1 + before / 16, axes.largest());
            const double from = digits(method, before);
            const double to = digits(method, n);
            if (to > axes.top()) {
                curve << axes.pointOf(before + (n - before) * (axes.top() - from) / (to - from), axes.top());
                break;
            }
            curve << axes.pointOf(n, to);
            before = n;
        }
        canvas.line(curve, penOf(method));
        if (digits(method, size) <= axes.top())
            canvas.box(around(axes.pointOf(size, digits(method, size)), unit / 3.5), unit,
                       penOf(method).color());
    }
}

void CostFigure::paintKey(const Canvas &canvas, const QRectF &area) const
{
    const double unit = m_type.pixels;
    const Growth &growth = m_board.run.analysis->growth;
    const double pitch = std::min(area.height() / 3, 3.6 * unit);
    const double left = area.left() + 1.9 * unit;
    const auto titleOf = [&](Method method) {
        return labelOf(method) + ": " + workText(growth, method, table().size());
    };
    const auto isInUse = [&](Method method) { return method == m_board.run.plan().method; };
    Font type = m_type;
    for (const Method method : kMethods) {
        type.pixels =
            (isInUse(method) ? type.bold() : type).fitted(titleOf(method), area.right() - left).pixels;
        type = type.fitted(boundsOf(growth, method), area.right() - left);
    }
    double y = area.center().y() - pitch;
    for (const Method method : kMethods) {
        canvas.line({{area.left(), y - 0.6 * unit}, {left - 0.5 * unit, y - 0.6 * unit}}, penOf(method));
        canvas.text({left, y - 0.6 * unit}, Qt::AlignLeft, titleOf(method),
                    isInUse(method) ? type.bold() : type, theme().text);
        canvas.text({left, y + 0.6 * unit}, Qt::AlignLeft, boundsOf(growth, method), type, theme().mutedText);
        y += pitch;
    }
}

} // namespace stonestep
