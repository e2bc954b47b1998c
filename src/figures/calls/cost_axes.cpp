#include "figures/calls/cost_axes.h"

#include "base/text.h"

#include <cmath>

namespace stonestep {
namespace {

int roundedUp(double value, int stride)
{
    return std::max(1, static_cast<int>(std::ceil(value / stride))) * stride;
}

} // namespace

CostAxes::CostAxes(const QRectF &area, Font type, int size, int largest, double digits)
    : m_type(type), m_size(size), m_plot(area.adjusted(0, 1.75 * type.pixels, 0, -1.5 * type.pixels))
{
    const double unit = type.pixels;
    const int intervals = std::clamp(static_cast<int>(m_plot.height() / (1.25 * unit)), 1, 8);
    m_powerStride = roundedUp(digits / intervals, 1);
    m_top = roundedUp(digits, m_powerStride);
    m_plot.setLeft(area.left() + type.widthOf(labelOf(m_top)) + 0.5 * unit);

    const double labelWidth = type.widthOf(grouped(Value{2} * largest));
    m_plot.setRight(area.right() - labelWidth / 2);
    const double labels = std::clamp(m_plot.width() / (labelWidth + 1.2 * unit), 2.5, 10.0);
    m_sizeStride = roundStride(largest / labels);
    m_largest = std::max(roundedUp(largest, m_sizeStride), 2 * m_sizeStride);
}

QPointF CostAxes::pointOf(double n, double digits) const
{
    return {m_plot.left() + m_plot.width() * n / m_largest,
            m_plot.bottom() - m_plot.height() * digits / m_top};
}

QList<int> CostAxes::powers() const
{
    QList<int> powers;
    for (int power = 0; power <= m_top; power += m_powerStride)
        powers << power;
    return powers;
}

QList<int> CostAxes::sizes() const
{
    QList<int> sizes;
    for (int n = 0; n <= m_largest; n += m_sizeStride)
        sizes << n;
    return sizes;
}

QString CostAxes::labelOf(int power) const
{
    return m_top <= 4 || power == 0 ? grouped(qRound(std::pow(10, power))) : "10" + superscript(power);
}

void CostAxes::paint(const Canvas &canvas, const Theme &theme) const
{
    const double unit = m_type.pixels;
    const QPen axis(theme.mutedText, std::max(1.0, unit / 14));
    const QPen rule(theme.border, axis.widthF());
    for (const int power : powers()) {
        const QPointF at = pointOf(0, power);
        canvas.line({at, pointOf(m_largest, power)}, rule);
        canvas.line({at, at - QPointF(0.25 * unit, 0)}, axis);
        canvas.text(at - QPointF(0.45 * unit, 0), Qt::AlignRight, labelOf(power), m_type, theme.mutedText);
    }
    double clearFrom = std::numeric_limits<double>::lowest();
    for (const int n : sizes()) {
        const QPointF at = pointOf(n, 0);
        const double half = m_type.widthOf(grouped(n)) / 2;
        canvas.line({at, at + QPointF(0, 0.25 * unit)}, axis);
        if (at.x() - half < clearFrom)
            continue;
        canvas.text(at + QPointF(0, 0.95 * unit), Qt::AlignHCenter, grouped(n), m_type, theme.mutedText);
        clearFrom = at.x() + half + 0.4 * unit;
    }
    canvas.line({m_plot.topLeft(), m_plot.bottomLeft(), m_plot.bottomRight()}, axis);

    // Both names stand above the plot, where they take the place of no tick's label.
    const double above = m_plot.top() - 1.25 * unit;
    const QString work = Tr::tr("work");
    const QString size = say("n = %1", grouped(m_size));
    const double workLeft = m_plot.left() - m_type.widthOf(labelOf(m_top)) - 0.45 * unit;
    const QPointF mark = pointOf(m_size, m_top);
    canvas.text({workLeft, above}, Qt::AlignLeft, work, m_type, theme.mutedText);
    canvas.text(
        {std::max(mark.x() - m_type.bold().widthOf(size) / 2, workLeft + m_type.widthOf(work) + unit / 2),
         above},
        Qt::AlignLeft, size, m_type.bold(), theme.text);
    canvas.line({pointOf(m_size, 0), mark - QPointF(0, 0.45 * unit)}, axis);
}

} // namespace stonestep
