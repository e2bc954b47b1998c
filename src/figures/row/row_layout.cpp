#include "figures/row/row_layout.h"

#include "base/text.h"
#include "figures/row/item_shapes.h"

namespace stonestep {
namespace {

// Heights, in units of the small type.
constexpr double kCaption = 1.2;
constexpr double kPost = 1.45;
constexpr double kStackedPost = 2.4;
constexpr double kSummary = 1.9;

} // namespace

RowLayout::RowLayout(const Board &board, const Style &style, const QRectF &area, const Window &window)
    : board(board), style(style), area(area), showsPosts(board.row.hasPosts() && !board.drawing.hasShapes()),
      smallType(style.font(0.9))
{
    const QString widestItem = withWidestDigits(row().longestText());
    layOutAcross(window, widestItem);
    layOutDown(window, widestItem);
}

void RowLayout::layOutAcross(const Window &window, const QString &widestItem)
{
    const double unit = smallType.pixels;
    const Cell items = window.only.value_or(Cell{0, row().count() - 1});
    const QString postName = withWidestDigits(say("P[%1]", row().count()));
    const QString widestSum = showsPosts ? withWidestDigits(row().longestPrefixSum()) : QString();
    const double labelWidth =
        smallType.widthOf(withWidestDigits(drawing().nodes.empty() ? row().label(row().count() - 1)
                                                                   : say("×%1", drawing().levels))) +
        0.3 * unit;

    const double itemWidth = std::max({smallType.bold().widthOf(widestItem) + 1.3 * unit, labelWidth,
                                       smallType.widthOf(postName) - 0.4 * unit});
    double postWidth = smallType.bold().widthOf(postName + " = " + widestSum) + 0.8 * unit;
    const double margin = showsPosts ? 1 : 0; // The outer posts stick out by half a slot each.
    stacksPosts = (row().count() + margin) * postWidth > area.width();
    if (stacksPosts)
        postWidth = std::max(smallType.widthOf(postName), smallType.bold().widthOf(widestSum)) + 0.7 * unit;
    const double leastPitch = std::max(itemWidth, showsPosts ? postWidth : 0);
    capacity = std::max(1, static_cast<int>(area.width() / leastPitch - margin));

    if (window.only || drawing().hasShapes()) {
        for (int item = items.i; item <= items.j; ++item)
            itemSlots.push_back({{item, item}});
    } else {
        const std::vector<int> &anchors = board.marks.anchors;
        itemSlots = slotsAround(items,
                                window.scrolledTo ? std::vector{*window.scrolledTo}
                                : anchors.empty() ? std::vector{items.i, items.j}
                                                  : anchors,
                                capacity);
    }
    const auto count = static_cast<double>(window.only && items.i > 0 ? capacity : std::ssize(itemSlots));
    pitch = std::min(area.width() / (count + margin), std::max(leastPitch * 1.1, 7 * style.text));
    left = area.center().x() - pitch * count / 2;
    labelStride = drawing().hasShapes() ? roundStride(labelWidth / std::max(pitch, 1e-3)) : 1;
    postSize = {std::min(postWidth + 0.1 * unit, pitch - unit / 5),
                showsPosts ? unit * (stacksPosts ? kStackedPost : kPost) : 0};
}

void RowLayout::layOutDown(const Window &window, const QString &widestItem)
{
    const double unit = smallType.pixels;
    const bool isSized = static_cast<bool>(row().rules().width);
    const double summary = drawing().hasShapes() || !drawing().summary.isEmpty() ? kSummary * unit : 0;
    // The options of a loop are bracketed one at a time.
    const double brackets = !row().keepsRoomForBrackets   ? 0
                            : board.table.choosesInLoop() ? kBracket + 0.5
                                                          : 2 * kBracket + 0.35;
    const double below = window.only ? 0
                         : drawing().hasShapes()
                             ? summary + (area.height() - summary) * (isSized ? 0.42 : 0.55)
                             : std::max(summary, brackets * unit);
    const double spare = area.height() - kCaption * unit - postSize.height() - below - 0.2 * unit;
    const double tallest = isSized ? std::min(5 * style.text, pitch * 0.86) + kCaption * unit
                           : drawing().hasShapes() && !row().rules().height
                               ? std::min(2.6 * style.text, pitch * 0.86)
                               : std::min(4.6 * style.text, pitch * 0.86);
    const double height = std::clamp(spare, 1.3 * unit, std::max(1.3 * unit, tallest));
    const double textWidth = style.font(1.2).bold().widthOf(widestItem) + 0.45 * height;
    // A stone can lie flat, and so need not look smaller than the prefix sums beside it.
    const double flatWidth = aspectOf(row().rules().look) > 1 ? std::min(postSize.width(), 2.3 * height) : 0;
    itemSize = {std::min(pitch - std::min(0.7 * unit, pitch / 8),
                         std::max({height * aspectOf(row().rules().look), textWidth, flatWidth})),
                height};
    itemType = isSized ? smallType.fitted(widestItem, pitch * 0.96, 1)
                       : Font{static_cast<int>(std::max(unit, std::min(height * 0.5, 2 * style.text))), true};
    if (!isSized && row().rules().height) // The lowest pile has to hold its number too.
        itemType = smallType.bold();
    if (!isSized && !drawing().hasShapes() && itemType.pixels > 1.2 * unit)
        itemType = itemType.fitted(widestItem, itemSize.width() * 0.76, smallType.pixels);
    if (!isSized && drawing().hasShapes())
        itemType = itemType.fitted(widestItem, itemSize.width() * 0.92, 1);

    if (hasShapesAbove()) {
        itemTop = area.bottom() - summary - kCaption * unit - height;
        labelMiddle = itemTop + height + 0.75 * unit;
        shapes = {area.topLeft(), QPointF(area.right(), itemTop)};
    } else {
        itemTop =
            area.top() + kCaption * unit + (drawing().hasShapes() ? 0 : std::max(0.0, spare - height) / 2);
        labelMiddle = itemTop - 0.75 * unit;
        shapes = {QPointF(area.left(), itemTop + height), area.bottomRight() - QPointF(0, summary)};
    }
    bracketTop = itemTop + height + 0.2 * unit + postSize.height();
}

std::size_t RowLayout::slotIndexOf(int item) const
{
    const auto slot =
        std::ranges::lower_bound(itemSlots, item, {}, [](const Slot &each) { return each.items.j; });
    return std::min<std::size_t>(slot - itemSlots.begin(), itemSlots.size() - 1);
}

QRectF RowLayout::itemRect(int item) const
{
    const double x = left + (static_cast<double>(slotIndexOf(item)) + 0.5) * pitch;
    return centredOn({x, itemTop + itemSize.height() / 2}, itemSize);
}

QRectF RowLayout::shapeOf(int item) const
{
    QRectF rect = itemRect(item);
    const std::optional<QSizeF> share = row().share(item);
    if (!share)
        return rect;
    const auto scaled = [](double least, double most, double part) {
        return std::min(most, least + (most - least) * part);
    };
    if (!row().rules().width) {
        rect.setTop(rect.bottom() - scaled(1.45 * itemType.pixels, rect.height(), share->height()));
        return rect;
    }
    rect.setBottom(std::max(rect.top() + 2, rect.bottom() - kCaption * smallType.pixels));
    const double side = std::min(rect.height(), pitch * 0.9);
    return centredOn(
        rect.center(),
        row().rules().height
            ? QSizeF(scaled(side / 8, side, share->width()), scaled(side / 8, side, share->height()))
            : QSizeF(scaled(pitch / 10, pitch * 0.94, share->width()), std::min(side, style.text * 1.3)));
}

double RowLayout::middleOf(Cell items) const
{
    return (itemRect(items.i).center().x() + itemRect(items.j).center().x()) / 2;
}

double RowLayout::postX(int post) const
{
    const Cell items = itemSlots[slotIndexOf(post)].items;
    return itemRect(post).center().x() + (post == items.i ? -pitch / 2 : post > items.j ? pitch / 2 : 0);
}

QRectF RowLayout::postRect(int post) const
{
    return centredOn({postX(post), bracketTop - postSize.height() / 2}, postSize);
}

QRectF RowLayout::splitPointRect(int splitPoint) const
{
    return around({postX(splitPoint), itemTop + itemSize.height() / 2}, 0.75 * smallType.pixels);
}

std::vector<int> RowLayout::visiblePosts() const
{
    std::vector<int> posts;
    if (!showsPosts)
        return posts;
    for (const Slot &slot : itemSlots)
        posts.push_back(slot.items.i);
    posts.push_back(itemSlots.back().items.j + 1);
    return posts;
}

} // namespace stonestep
