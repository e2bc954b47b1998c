#include "figures/arrangement.h"

namespace stonestep {
namespace {

/// Cuts a piece and a gap off the top or the left of `rest`.
QRectF cut(QRectF &rest, Qt::Orientation orientation, double length, double gap)
{
    QRectF piece = rest;
    if (orientation == Qt::Vertical) {
        piece.setHeight(std::min(length, rest.height()));
        rest.setTop(std::min(piece.bottom() + gap, rest.bottom()));
    } else {
        piece.setWidth(std::min(length, rest.width()));
        rest.setLeft(std::min(piece.right() + gap, rest.right()));
    }
    return piece;
}

using Shares = std::vector<std::pair<Pane, double>>;

void share(std::map<Pane, QRectF> &places, const Shares &shares, QRectF area, Qt::Orientation orientation,
           double gap)
{
    double total = 0;
    for (const auto &[pane, weight] : shares)
        total += weight;
    const double length = (orientation == Qt::Vertical ? area.height() : area.width()) -
                          gap * (static_cast<double>(shares.size()) - 1);
    for (const auto &[pane, weight] : shares)
        places[pane] = cut(area, orientation, length * weight / total, gap);
}

/// The panes that are asked for, with their weights: those of the left column, then those of the right.
std::pair<Shares, Shares> columnsOf(const Arrangement::Request &request)
{
    const auto shown = [&](Shares shares) {
        std::erase_if(shares, [&](const auto &entry) { return !request.panes.contains(entry.first); });
        return shares;
    };
    if (!request.isProjected)
        return {shown({{Pane::Table, 4}, {Pane::Calls, 6}}),
                shown({{Pane::Explanation, 7}, {Pane::Code, 4}, {Pane::Cost, 4}})};
    const double tableRows = std::clamp(1.5 * request.size, 5.0, 12.0);
    return {shown({{Pane::Table, tableRows}, {Pane::Calls, 10}, {Pane::Code, 9}, {Pane::Cost, 9}}),
            shown({{Pane::Explanation, 1}})};
}

double rowHeight(const Arrangement::Request &request, const Style &style, bool isNarrow)
{
    const double natural = request.rowHeight;
    if (!request.isProjected)
        return (natural + 2.6) * style.text;
    return (natural + (isNarrow ? 0.5 : -0.4)) *
           style.least; // On a narrow screen the prefix sums take two lines.
}

} // namespace

Arrangement::Arrangement(const Request &request, const QRectF &area, const Style &style)
{
    const double gap = style.text * (request.isProjected ? 0.3 : 0.55);
    const auto [left, right] = columnsOf(request);
    const bool hasRight = !right.empty() || request.controlsHeight > 0;
    QRectF rest = inset(area, gap);
    const bool isNarrow = request.isProjected && rest.width() < 56 * style.least;
    const double wanted = rowHeight(request, style, isNarrow) * (left.empty() ? 1.35 : 1);
    const double height = left.empty() && !hasRight
                              ? rest.height()
                              : std::min(wanted, rest.height() * (request.isProjected ? 0.45 : 0.55));

    const bool hasRow = request.panes.contains(Pane::Row);
    const bool rowSpansTop = request.isProjected || left.empty();
    if (hasRow && rowSpansTop)
        panes[Pane::Row] = cut(rest, Qt::Vertical, height, gap);
    if (!left.empty()) {
        const double leftShare = isNarrow ? 0.515 : !request.isProjected && left.size() > 1 ? 0.64 : 0.555;
        QRectF column = cut(rest, Qt::Horizontal, rest.width() * (hasRight ? leftShare : 1), gap);
        if (hasRow && !rowSpansTop)
            panes[Pane::Row] = cut(column, Qt::Vertical, height, gap);
        share(panes, left, column, column.width() > 1.6 * column.height() ? Qt::Horizontal : Qt::Vertical,
              gap);
    }
    if (request.controlsHeight > 0) {
        const double above = std::max(rest.height() - request.controlsHeight - gap, 0.0);
        share(panes, right, right.empty() ? QRectF() : cut(rest, Qt::Vertical, above, gap), Qt::Vertical,
              gap);
        controls = rest;
    } else {
        share(panes, right, rest, rest.width() > 2 * rest.height() ? Qt::Horizontal : Qt::Vertical, gap);
    }
}

void paintCard(const Canvas &canvas, const Style &style, const QRectF &rect)
{
    canvas.box(inset(canvas.snapped(rect), 0.5), 0.55 * style.text, style.theme->card, style.theme->border);
}

QRectF cardContent(const Style &style, const QRectF &rect)
{
    const double side = std::min(style.text, 15 * style.least / 20);
    return rect.adjusted(side, 0.55 * side, -side, -0.55 * side);
}

} // namespace stonestep
