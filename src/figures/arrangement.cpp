#include "figures/arrangement.h"

#include "figures/row/row_figure.h"
#include "view/names.h"

namespace stonestep {
namespace {

using Shares = std::vector<std::pair<Pane, double>>;

/// The panes that are asked for, with their weights: those of the left column, then those of the right.
std::pair<Shares, Shares> columnsOf(const Arrangement::Request &request, double textGrowth)
{
    const auto shown = [&](Shares shares) {
        std::erase_if(shares, [&](const auto &entry) { return !request.panes.contains(entry.first); });
        return shares;
    };
    if (!request.isProjected)
        return {shown({{Pane::Table, 4}, {Pane::Calls, 6}, {Pane::Greedy, 7}}),
                shown({{Pane::Explanation, 6 * textGrowth * textGrowth}, {Pane::Code, 4}, {Pane::Cost, 4}})};
    const double tableRows = std::clamp(1.5 * request.size, 5.0, 12.0);
    return {shown({{Pane::Table, tableRows},
                   {Pane::Calls, 10},
                   {Pane::Code, 9},
                   {Pane::Cost, 9},
                   {Pane::Greedy, 12}}),
            shown({{Pane::Explanation, 1}})};
}

double leftShare(const Arrangement::Request &request, const Shares &left, bool isNarrow)
{
    return isNarrow ? 0.515 : !request.isProjected && left.size() > 1 ? 0.64 : 0.555;
}

Qt::Orientation along(const QRectF &room, double wideFrom)
{
    return room.width() > wideFrom * room.height() ? Qt::Horizontal : Qt::Vertical;
}

/// Of the height that there is for all panes.
double rowHeight(const Arrangement::Request &request, const Style &style, double room, bool isNarrow,
                 bool hasFigures)
{
    // On a narrow screen the prefix sums take two lines.
    const double wanted = request.isProjected ? (request.rowHeight + (isNarrow ? 0.3 : -0.2)) * style.least
                                              : (request.rowHeight + 2.6) * style.text;
    if (request.rowLeads && !hasFigures)
        return room * (request.rowHeight > RowFigure::kPlainHeight ? 0.54 : 0.44);
    if (hasFigures)
        return std::min(wanted, room * (request.isProjected ? 0.45 : 0.55));
    return std::min(1.2 * wanted, room * (request.rowHeight > RowFigure::kPlainHeight ? 0.62 : 0.45));
}

} // namespace

double Arrangement::Divider::shareAt(QPointF point) const
{
    return orientation == Qt::Vertical ? (point.y() - gap.height() / 2 - room.top()) / room.height()
                                       : (point.x() - gap.width() / 2 - room.left()) / room.width();
}

Arrangement::Arrangement(const Request &request, const QRectF &area, const Style &style)
    : m_splits(request.splits), m_prefix(request.isProjected ? "projected " : ""),
      m_gap(style.least * (request.isProjected ? 0.35 : 0.7))
{
    // Larger text is for the explanation above all, so the other panes give way to it.
    const double textGrowth = std::max(1.0, style.text / ((request.isProjected ? 1.15 : 1.25) * style.least));
    const auto [left, right] = columnsOf(request, textGrowth);
    const bool hasRight = !right.empty() || request.controlsHeight > 0;
    QRectF rest = inset(area, m_gap);
    const bool isNarrow = request.isProjected && rest.width() < 56 * style.least;
    const bool isUpright = rest.height() > rest.width();
    const auto cutRow =
        [&, height = rowHeight(request, style, rest.height(), isNarrow, !left.empty())](QRectF &room) {
            const bool isAlone = left.empty() && !hasRight;
            panes[Pane::Row] =
                isAlone ? room : cut(room, Qt::Vertical, height, left.empty() ? "row alone" : "row");
        };
    const bool hasRow = request.panes.contains(Pane::Row);
    const bool rowSpansTop = request.isProjected || left.empty() || isUpright;
    if (hasRow && rowSpansTop)
        cutRow(rest);
    if (!left.empty()) {
        QRectF column =
            !hasRight ? rest
            : isUpright
                ? cut(rest, Qt::Vertical, rest.height() / 2, "figures")
                : cut(rest, Qt::Horizontal,
                      rest.width() * leftShare(request, left, isNarrow) / std::sqrt(textGrowth), "figures");
        if (hasRow && !rowSpansTop)
            cutRow(column);
        share(left, column, along(column, 1.6));
    }
    if (request.controlsHeight > 0)
        shareWithControls(right, rest, left.empty() || isUpright, request.controlsHeight);
    else
        share(right, rest, along(rest, isUpright ? 1.4 : 2));
}

void Arrangement::shareWithControls(const Shares &shares, QRectF area, bool areBeside, double height)
{
    if (!shares.empty())
        share(shares,
              areBeside ? cut(area, Qt::Horizontal, area.width() * 0.555, "controls")
                        : cut(area, Qt::Vertical, area.height() - height - m_gap, {}),
              Qt::Vertical);
    controls = area;
}

QRectF Arrangement::cut(QRectF &rest, Qt::Orientation orientation, double length, const QString &name)
{
    const bool isDown = orientation == Qt::Vertical;
    const double room = isDown ? rest.height() : rest.width();
    const QString key = m_prefix + name + (isDown ? " above" : " beside");
    if (!name.isEmpty() && m_splits.contains(key))
        length = room * std::clamp(m_splits[key], 0.2, 0.8);
    length = std::clamp(length, 0.0, std::max(room, 0.0));
    const QRectF whole = rest;
    const auto part = [&](double from, double to) {
        return isDown ? QRectF(whole.left(), whole.top() + from, whole.width(), to - from)
                      : QRectF(whole.left() + from, whole.top(), to - from, whole.height());
    };
    if (!name.isEmpty())
        dividers << Divider{key, orientation, part(length, length + m_gap), whole};
    rest = part(std::min(length + m_gap, room), room);
    return part(0, length);
}

void Arrangement::share(const Shares &shares, QRectF area, Qt::Orientation orientation)
{
    double total = 0;
    for (const auto &[pane, weight] : shares)
        total += weight;
    for (auto gaps = std::ssize(shares) - 1; const auto &[pane, weight] : shares) {
        const double room =
            (orientation == Qt::Vertical ? area.height() : area.width()) - m_gap * static_cast<double>(gaps);
        panes[pane] = gaps-- == 0 ? area : cut(area, orientation, room * weight / total, idOf(pane));
        total -= weight;
    }
}

void paintCard(const Canvas &canvas, const Style &style, const QRectF &rect)
{
    canvas.box(inset(canvas.snapped(rect), 0.5), 0.66 * style.least, style.theme->card, style.theme->border);
}

QRectF cardContent(const Style &style, const QRectF &rect)
{
    const double side = 0.75 * style.least;
    return rect.adjusted(side, 0.55 * side, -side, -0.55 * side);
}

} // namespace stonestep
