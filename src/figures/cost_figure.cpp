#include "figures/cost_figure.h"

#include "base/text.h"
#include "model/names.h"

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
    return say(Tr::tr("O(%1ⁿ) time, O(n) space"), QString::number(std::ceil(growth.base() * 10 - 0.01) / 10));
}

QString workText(const Growth &growth, Method method, int size)
{
    const double work = growth.work(method, size);
    const QString count = countText(work, growth.digits(method, size));
    const QString text = method != Method::BottomUp ? work == 1 ? Tr::tr("%1 call") : Tr::tr("%1 calls")
                         : work == 1                ? Tr::tr("%1 pass of the inner loop")
                                                    : Tr::tr("%1 passes of the inner loop");
    return say(text, growth.isExact() || method == Method::BottomUp ? count : say(Tr::tr("up to %1"), count));
}

} // namespace

CostFigure::CostFigure(const Board &board, const Style &style, const QRectF &area)
    : Figure(board, style.shrunkTo(area.height() / 9.4), area), m_type(m_style.font(0.9))
{
}

QString CostFigure::counts(const Board &board)
{
    if (board.run.isEmpty())
        return {};
    const Tally done = board.step.done;
    if (board.run.plan().method == Method::BottomUp)
        return say(Tr::tr("Cells filled: %1 of %2 · no calls"), grouped(done.settled),
                   grouped(board.run.timeline->totalWork().settled));
    const QString calls =
        say(Tr::tr("Calls: %1 · Memo hits: %2"), grouped(done.calls), grouped(done.memoHits));
    return worksOnCell(board.step.action)
               ? say(Tr::tr("%1 · Stack depth: %2"), calls, board.step.callers.size() + 1)
               : calls;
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
    const QString line = counts(m_board);
    canvas.text({m_area.left(), m_area.top() + 0.7 * m_style.text}, Qt::AlignLeft, line,
                m_style.font(1.05).bold().fitted(line, m_area.width()), theme().text);

    const QRectF rest = m_area.adjusted(0, 1.9 * m_style.text, 0, 0);
    const double keyWidth = std::min(rest.width() * 0.62, 20.0 * m_type.pixels);
    paintPlot(canvas, rest.adjusted(0, 0, -keyWidth - m_type.pixels, 0));
    paintKey(canvas, rest.adjusted(rest.width() - keyWidth, 0, 0, 0));
}

void CostFigure::paintPlot(const Canvas &canvas, const QRectF &area) const
{
    const double unit = m_type.pixels;
    const Growth &growth = m_board.run.solved->growth;
    const int size = table().size();
    const int largest = std::max(10, size * 3 / 2);
    const auto digits = [&](Method method, int n) { return std::max(0.0, growth.digits(method, n)); };
    // The exponential leaves the plot before it flattens the other two.
    const double top =
        std::ceil(std::max({1.0, digits(Method::BottomUp, largest),
                            std::min(digits(Method::Recursive, largest),
                                     std::max(15.0, 1.6 * digits(Method::Memoized, largest)))}));
    const auto labelOfPower = [top](int power) {
        return top <= 4 || power == 0 ? grouped(qRound(std::pow(10, power))) : "10" + superscript(power);
    };
    const QString topLabel = labelOfPower(qRound(top));
    const QRectF plot =
        area.adjusted(m_type.widthOf(topLabel) + 0.4 * unit, 0.4 * unit, -0.3 * unit, -1.4 * unit);
    const auto pointOf = [&](int n, double height) {
        return QPointF(plot.left() + plot.width() * (n - 1) / (largest - 1),
                       plot.bottom() - plot.height() * std::min(1.0, height / top));
    };

    canvas.line({plot.topLeft(), plot.bottomLeft(), plot.bottomRight()}, QPen(theme().border, 1.5));
    canvas.line({pointOf(size, 0), pointOf(size, top)}, QPen(theme().border, 1.5));
    const int stride = roundStride(top * 1.6 * unit / std::max(plot.height(), 1.0));
    for (int power = 0; power <= qRound(top); power += stride)
        canvas.text(pointOf(1, power) - QPointF(0.4 * unit, 0), Qt::AlignRight, labelOfPower(power), m_type,
                    theme().mutedText);
    canvas.text(plot.topLeft() + QPointF(0.4 * unit, 0), Qt::AlignLeft, Tr::tr("work"), m_type,
                theme().mutedText);
    canvas.text(pointOf(size, 0) + QPointF(0, 0.85 * unit), Qt::AlignHCenter, say("n = %1", size),
                m_type.bold(), theme().text);
    for (const Method method : kMethods) {
        QList<QPointF> curve;
        for (int n = 1; n <= largest && (curve.isEmpty() || curve.last().y() > plot.top() + 0.01);
             n += 1 + n / 16)
            curve << pointOf(n, digits(method, n));
        canvas.line(curve, penOf(method));
        if (digits(method, size) <= top)
            canvas.box(around(pointOf(size, digits(method, size)), unit / 3.5), unit, penOf(method).color());
    }
}

void CostFigure::paintKey(const Canvas &canvas, const QRectF &area) const
{
    const double unit = m_type.pixels;
    const Growth &growth = m_board.run.solved->growth;
    const double pitch = std::min(area.height() / 3, 3.6 * unit);
    const double left = area.left() + 1.9 * unit;
    double y = area.center().y() - pitch;
    for (const Method method : kMethods) {
        const QString title = labelOf(method) + ": " + workText(growth, method, table().size());
        const Font type = method == m_board.run.plan().method ? m_type.bold() : m_type;
        canvas.line({{area.left(), y - 0.6 * unit}, {left - 0.5 * unit, y - 0.6 * unit}}, penOf(method));
        canvas.text({left, y - 0.6 * unit}, Qt::AlignLeft, title, type.fitted(title, area.right() - left),
                    theme().text);
        canvas.text({left, y + 0.6 * unit}, Qt::AlignLeft, boundsOf(growth, method),
                    m_type.fitted(boundsOf(growth, method), area.right() - left), theme().mutedText);
        y += pitch;
    }
}

} // namespace stonestep
