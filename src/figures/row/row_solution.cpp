#include "figures/row/row_solution.h"

#include <QMap>
#include <QPainterPath>
#include <QSet>

namespace stonestep {

QPen RowSolution::penOf(bool isCurrent) const
{
    const double width = std::clamp(m_layout.pitch / 6, 0.8, std::max(0.8, m_style.text / 8));
    return {isCurrent ? theme().first : theme().mutedText, width * (isCurrent ? 1.6 : 1), Qt::SolidLine,
            Qt::FlatCap, Qt::RoundJoin};
}

void RowSolution::paint(const Canvas &canvas) const
{
    if (drawing().hasShapes()) {
        paintJoins(canvas);
        paintTree(canvas);
        paintArcs(canvas);
    }
    const double height = 1.5 * m_layout.smallType.pixels;
    canvas.label({m_area.left(), m_area.bottom() - height, m_area.width(), height}, drawing().summary,
                 m_style.font(1.05).bold(), theme().text);
}

void RowSolution::paintJoins(const Canvas &canvas) const
{
    const double unit = m_layout.smallType.pixels;
    const double rise = std::min(2.2 * unit, (m_layout.shapes.height() - 0.6 * unit) / drawing().levels);
    const auto pointOf = [&](Drawing::Knot knot) {
        return QPointF(m_layout.left + (knot.place + 0.5) * m_layout.pitch,
                       m_layout.shapes.top() + knot.level * rise);
    };
    for (const Drawing::Join &join : drawing().joins) {
        const QPointF left = pointOf(join.parts[0]);
        const QPointF right = pointOf(join.parts[1]);
        const double y = pointOf(join.knot).y();
        if (std::abs(right.x() - left.x()) >= 1)
            canvas.line({left, {left.x(), y}, {right.x(), y}, right}, penOf(join.isCurrent));
    }
    if (rise < 1.1 * unit)
        return;
    const Font type = m_layout.smallType.bold();
    for (const Drawing::Join &join : drawing().joins) {
        const double width = type.widthOf(join.label) + 0.5 * unit;
        if (width + 0.3 * unit > std::abs(join.parts[1].place - join.parts[0].place) * m_layout.pitch)
            continue;
        const QPointF centre = pointOf(join.knot);
        canvas.box(centredOn(centre, {width, 1.05 * unit}), unit / 3, theme().card);
        canvas.text(centre, Qt::AlignHCenter, join.label, type,
                    join.isCurrent ? theme().first : theme().text);
    }
}

void RowSolution::paintTree(const Canvas &canvas) const
{
    const double rise = std::min(4.2 * m_style.text, m_layout.shapes.height() / drawing().levels);
    const double radius = std::max(1.0, std::min({rise * 0.4, m_layout.pitch * 0.48, 1.25 * m_style.text}));
    const double top = m_layout.shapes.bottom() - (drawing().levels - 0.42) * rise;
    QMap<int, QPointF> centres;
    for (const Drawing::Node &node : drawing().nodes)
        centres[node.item] = {m_layout.middleOf({node.item, node.item}), top + node.depth * rise};

    const QPen plumb(theme().border, std::max(1.0, m_style.text / 12), Qt::DotLine);
    for (const QPointF centre : std::as_const(centres)) {
        if (radius > 3)
            canvas.line({centre, {centre.x(), m_layout.shapes.bottom()}}, plumb);
    }
    for (const Drawing::Node &node : drawing().nodes) {
        if (centres.contains(node.parent))
            canvas.line({centres[node.parent], centres[node.item]}, penOf(node.isCurrent));
    }
    // Where the levels are close, a node grows sideways to keep its label legible.
    const QString longest = row().label(row().count() - 1);
    const Font type =
        Font{static_cast<int>(std::max(radius * 1.05, std::min(m_style.least, radius * 1.7))), true}.fitted(
            longest, m_layout.pitch * 0.84, 1);
    const QSizeF size(
        std::clamp(type.widthOf(longest) + radius / 2, 2 * radius, std::max(2 * radius, m_layout.pitch)),
        2 * radius);
    for (const Drawing::Node &node : drawing().nodes) {
        const QColor fill = node.isCurrent ? theme().first : theme().item;
        canvas.box(centredOn(centres[node.item], size), radius, fill);
        if (type.pixels >= 8)
            canvas.label(centredOn(centres[node.item], size), row().label(node.item), type,
                         theme().textOn(fill));
    }
}

void RowSolution::paintArcs(const Canvas &canvas) const
{
    const double rise = std::min(2.6 * m_style.text, (m_layout.shapes.height() - 2) / drawing().levels);
    const bool hasCurrent = std::ranges::any_of(drawing().arcs, &Drawing::Arc::isCurrent);
    // In a long word, one arc stands for all that would be drawn on top of it.
    constexpr double kLeastApart = 5;
    QSet<std::pair<int, int>> drawn;
    for (const Drawing::Arc &arc : drawing().arcs) {
        const double left = m_layout.middleOf({arc.ends.i, arc.ends.i});
        const double right = m_layout.middleOf({arc.ends.j, arc.ends.j});
        const std::pair place{qRound(left / kLeastApart), qRound(right / kLeastApart)};
        if (drawn.contains(place) && !arc.isCurrent)
            continue;
        drawn << place;
        const QRectF ellipse(left, m_layout.shapes.bottom() - arc.level * rise, right - left,
                             2 * arc.level * rise);
        QPen pen = penOf(arc.isCurrent);
        if (!hasCurrent)
            pen.setColor(theme().first);
        QPainterPath path({right, m_layout.shapes.bottom()});
        path.arcTo(ellipse, 0, 180);
        canvas.shape(path, {}, pen);
    }
}

} // namespace stonestep
