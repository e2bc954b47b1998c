#include "figures/row/row_figure.h"

#include "base/text.h"
#include "figures/row/item_shapes.h"

#include <algorithm>
#include <ranges>

namespace stonestep {
namespace {

// Heights, in units of the small type.
constexpr double kCaption = 1.2;
constexpr double kPost = 1.45;
constexpr double kStackedPost = 2.4;
constexpr double kSummary = 1.9;

/// In pixels. Narrower items are drawn as one bar.
constexpr double kLeastPitch = 4;
constexpr int kLeastRowPixels = 8;

Style grownToFill(const Style &style, const QRectF &area, const Board &board)
{
    const double height = RowFigure::naturalHeight(board) + 1;
    const Style fitted = style.shrunkTo(std::max(1.25 * style.least, area.height() / (height - 2)));
    return fitted.grownBy(std::min(area.width() / (7 * (board.row.count() + 1)), area.height() / height) /
                          fitted.text);
}

} // namespace

RowFigure::RowFigure(const Board &board, const Style &style, const QRectF &area, const Window &window)
    : Figure(board, window.only ? style : grownToFill(style, area, board), area),
      m_showsPosts(board.row.hasPosts() && !board.drawing.hasShapes()), m_small(m_style.font(0.9))
{
    const QString widestItem = withWidestDigits(row().longestText());
    layOutAcross(window, widestItem);
    layOutDown(window, widestItem);
}

void RowFigure::layOutAcross(const Window &window, const QString &widestItem)
{
    const double unit = m_small.pixels;
    const Cell items = window.only.value_or(Cell{0, row().count() - 1});
    const QString postName = withWidestDigits(say("P[%1]", row().count()));
    const QString widestSum = m_showsPosts ? withWidestDigits(row().longestPrefixSum()) : QString();
    const double labelWidth =
        m_small.widthOf(withWidestDigits(drawing().nodes.empty() ? row().label(row().count() - 1)
                                                                 : say("×%1", drawing().levels))) +
        0.3 * unit;

    const double itemWidth = std::max({m_small.bold().widthOf(widestItem) + 1.3 * unit, labelWidth,
                                       m_small.widthOf(postName) - 0.4 * unit});
    double postWidth = m_small.bold().widthOf(postName + " = " + widestSum) + 0.8 * unit;
    const double margin = m_showsPosts ? 1 : 0; // The outer posts stick out by half a slot each.
    m_stacksPosts = (row().count() + margin) * postWidth > m_area.width();
    if (m_stacksPosts)
        postWidth = std::max(m_small.widthOf(postName), m_small.bold().widthOf(widestSum)) + 0.7 * unit;
    const double leastPitch = std::max(itemWidth, m_showsPosts ? postWidth : 0);
    m_capacity = std::max(1, static_cast<int>(m_area.width() / leastPitch - margin));

    if (window.only || drawing().hasShapes()) {
        for (int item = items.i; item <= items.j; ++item)
            m_slots.push_back({{item, item}});
    } else {
        const std::vector<int> &anchors = m_board.marks.anchors;
        m_slots = slotsAround(items,
                              window.scrolledTo ? std::vector{*window.scrolledTo}
                              : anchors.empty() ? std::vector{items.i, items.j}
                                                : anchors,
                              m_capacity);
    }
    const auto count = static_cast<double>(window.only && items.i > 0 ? m_capacity : std::ssize(m_slots));
    m_pitch = std::min(m_area.width() / (count + margin), std::max(leastPitch * 1.1, 7 * m_style.text));
    m_left = m_area.center().x() - m_pitch * count / 2;
    m_labelStride = drawing().hasShapes() ? roundStride(labelWidth / std::max(m_pitch, 1e-3)) : 1;
    m_postSize = {std::min(postWidth + 0.1 * unit, m_pitch - unit / 5),
                  m_showsPosts ? unit * (m_stacksPosts ? kStackedPost : kPost) : 0};
}

void RowFigure::layOutDown(const Window &window, const QString &widestItem)
{
    const double unit = m_small.pixels;
    const bool isSized = static_cast<bool>(row().rules().width);
    const double summary = drawing().hasShapes() || !drawing().summary.isEmpty() ? kSummary * unit : 0;
    // The options of a loop are bracketed one at a time.
    const double brackets = !row().keepsRoomForBrackets ? 0
                            : table().choosesInLoop()   ? kBracket + 0.5
                                                        : 2 * kBracket + 0.35;
    const double below = window.only ? 0
                         : drawing().hasShapes()
                             ? summary + (m_area.height() - summary) * (isSized ? 0.42 : 0.55)
                             : std::max(summary, brackets * unit);
    const double spare = m_area.height() - kCaption * unit - m_postSize.height() - below - 0.2 * unit;
    const double tallest = isSized ? std::min(5 * m_style.text, m_pitch * 0.86) + kCaption * unit
                           : drawing().hasShapes() && !row().rules().height
                               ? std::min(2.6 * m_style.text, m_pitch * 0.86)
                               : std::min(4.6 * m_style.text, m_pitch * 0.86);
    const double height = std::clamp(spare, 1.3 * unit, std::max(1.3 * unit, tallest));
    const double textWidth = m_style.font(1.2).bold().widthOf(widestItem) + 0.45 * height;
    // A stone can lie flat, and so need not look smaller than the prefix sums beside it.
    const double flatWidth =
        aspectOf(row().rules().look) > 1 ? std::min(m_postSize.width(), 2.3 * height) : 0;
    m_itemSize = {std::min(m_pitch - std::min(0.7 * unit, m_pitch / 8),
                           std::max({height * aspectOf(row().rules().look), textWidth, flatWidth})),
                  height};
    m_itemType = isSized
                     ? m_small.fitted(widestItem, m_pitch * 0.96, 1)
                     : Font{static_cast<int>(std::max(unit, std::min(height * 0.5, 2 * m_style.text))), true};
    if (!isSized && row().rules().height) // The lowest pile has to hold its number too.
        m_itemType = m_small.bold();
    if (!isSized && !drawing().hasShapes() && m_itemType.pixels > 1.2 * unit)
        m_itemType = m_itemType.fitted(widestItem, m_itemSize.width() * 0.76, m_small.pixels);
    if (!isSized && drawing().hasShapes())
        m_itemType = m_itemType.fitted(widestItem, m_itemSize.width() * 0.92, 1);

    if (hasShapesAbove()) {
        m_itemTop = m_area.bottom() - summary - kCaption * unit - height;
        m_labelMiddle = m_itemTop + height + 0.75 * unit;
        m_shapes = {m_area.topLeft(), QPointF(m_area.right(), m_itemTop)};
    } else {
        m_itemTop =
            m_area.top() + kCaption * unit + (drawing().hasShapes() ? 0 : std::max(0.0, spare - height) / 2);
        m_labelMiddle = m_itemTop - 0.75 * unit;
        m_shapes = {QPointF(m_area.left(), m_itemTop + height), m_area.bottomRight() - QPointF(0, summary)};
    }
    m_bracketTop = m_itemTop + height + 0.2 * unit + m_postSize.height();
}

double RowFigure::naturalHeight(const Board &board)
{
    constexpr double kMostHeight = 26;
    if (!board.drawing.hasShapes())
        return kPlainHeight;
    const double perLevel = board.drawing.kind == SolutionKind::Tree ? 3 : 1.7;
    return std::clamp(8 + perLevel * board.drawing.levels, kPlainHeight, kMostHeight);
}

std::size_t RowFigure::slotIndexOf(int item) const
{
    const auto slot =
        std::ranges::lower_bound(m_slots, item, {}, [](const Slot &each) { return each.items.j; });
    return std::min<std::size_t>(slot - m_slots.begin(), m_slots.size() - 1);
}

QRectF RowFigure::itemRect(int item) const
{
    const double x = m_left + (static_cast<double>(slotIndexOf(item)) + 0.5) * m_pitch;
    return centredOn({x, m_itemTop + m_itemSize.height() / 2}, m_itemSize);
}

double RowFigure::middleOf(Cell items) const
{
    return (itemRect(items.i).center().x() + itemRect(items.j).center().x()) / 2;
}

double RowFigure::postX(int post) const
{
    const Cell items = m_slots[slotIndexOf(post)].items;
    return itemRect(post).center().x() + (post == items.i ? -m_pitch / 2 : post > items.j ? m_pitch / 2 : 0);
}

QRectF RowFigure::postRect(int post) const
{
    return centredOn({postX(post), m_bracketTop - m_postSize.height() / 2}, m_postSize);
}

QRectF RowFigure::splitPointRect(int splitPoint) const
{
    return around({postX(splitPoint), m_itemTop + m_itemSize.height() / 2}, 0.75 * m_small.pixels);
}

std::optional<QRectF> RowFigure::placeOf(const NumberPlace &where) const
{
    const std::vector<int> posts = visiblePosts();
    if (where.kind == NumberPlace::Kind::Post && std::ranges::binary_search(posts, where.index))
        return postRect(where.index);
    return where.kind == NumberPlace::Kind::Item ? std::optional(itemRect(where.index)) : std::nullopt;
}

std::vector<int> RowFigure::visiblePosts() const
{
    std::vector<int> posts;
    if (!m_showsPosts)
        return posts;
    for (const Slot &slot : m_slots)
        posts.push_back(slot.items.i);
    posts.push_back(m_slots.back().items.j + 1);
    return posts;
}

std::optional<Slot> RowFigure::slotAt(QPointF point) const
{
    const auto slot = std::ranges::find_if(
        m_slots, [&](const Slot &each) { return itemRect(each.items.i).contains(point); });
    return slot == m_slots.end() ? std::nullopt : std::optional(*slot);
}

std::optional<int> RowFigure::postAt(QPointF point) const
{
    for (const int splitPoint : m_board.marks.splitPoints) {
        if (inset(splitPointRect(splitPoint), -2).contains(point) &&
            std::abs(point.x() - postX(splitPoint)) <= m_pitch / 2)
            return splitPoint;
    }
    const std::vector<int> posts = visiblePosts();
    const auto post = std::ranges::find_if(posts, [&](int each) { return postRect(each).contains(point); });
    return post == posts.end() ? std::nullopt : std::optional(*post);
}

bool RowFigure::isInPlay(int item) const
{
    if (drawing().kept)
        return std::ranges::find(*drawing().kept, item) != drawing().kept->end();
    if (const std::optional<Cell> items = m_board.marks.inPlay)
        return items->contains(item) || items->contains(item + row().count());
    return drawing().captions.empty() || drawing().hasShapes();
}

/// Where the item itself is drawn. One that has a size of its own takes only a part of its place.
QRectF RowFigure::shapeOf(int item) const
{
    QRectF rect = itemRect(item);
    const std::optional<QSizeF> share = row().share(item);
    if (!share)
        return rect;
    const auto scaled = [](double least, double most, double part) {
        return std::min(most, least + (most - least) * part);
    };
    if (!row().rules().width) {
        rect.setTop(rect.bottom() - scaled(1.45 * m_itemType.pixels, rect.height(), share->height()));
        return rect;
    }
    rect.setBottom(std::max(rect.top() + 2, rect.bottom() - kCaption * m_small.pixels));
    const double side = std::min(rect.height(), m_pitch * 0.9);
    return centredOn(rect.center(), row().rules().height
                                        ? QSizeF(scaled(side / 8, side, share->width()),
                                                 scaled(side / 8, side, share->height()))
                                        : QSizeF(scaled(m_pitch / 10, m_pitch * 0.94, share->width()),
                                                 std::min(side, m_style.text * 1.3)));
}

void RowFigure::paint(const Canvas &canvas) const
{
    paintPosts(canvas);
    if (m_pitch < kLeastPitch)
        canvas.fill(itemRect(0) | itemRect(row().count() - 1), theme().item);
    for (const Slot &slot : m_slots) {
        paintLabel(canvas, slot);
        if (slot.isGap)
            canvas.label(itemRect(slot.items.i), "…", m_itemType, theme().mutedText);
        else if (m_pitch >= kLeastPitch)
            paintItem(canvas, slot.items.i);
    }
    // The lower bracket's legs pass behind the upper one's label.
    for (const Marks::Bracket &bracket : m_board.marks.brackets | std::views::reverse)
        paintBracket(canvas, bracket);
    paintSolution(canvas);
    paintSplitPoints(canvas);
    if (m_board.marks.liftedItem && m_pitch >= kLeastPitch)
        paintLifted(canvas, *m_board.marks.liftedItem);
}

const Drawing::Caption *RowFigure::captionOf(int item) const
{
    const auto caption = std::ranges::find(drawing().captions, item, &Drawing::Caption::item);
    return caption == drawing().captions.end() ? nullptr : &*caption;
}

void RowFigure::paintLifted(const Canvas &canvas, int item) const
{
    const double lift = m_board.marks.lift;
    const QRectF shape =
        shapeOf(item).translated(0, -lift * (m_itemTop - m_area.top() + 0.2 * m_itemSize.height()));
    canvas.withOpacity(1 - lift * lift, [&] {
        paintItemShape(canvas, row().rules().look, shape, theme().item, Qt::NoPen);
        canvas.label(itemTextRect(row().rules().look, shape), row().text(item), m_itemType,
                     theme().textOn(theme().item));
    });
}

void RowFigure::paintLabel(const Canvas &canvas, const Slot &slot) const
{
    const int item = slot.items.i;
    if (item % m_labelStride != 0)
        return;
    const auto &ends = m_board.marks.ends;
    const auto named = std::ranges::find(ends, item, &std::pair<int, QString>::first);
    QString end = drawing().hasShapes() || slot.isGap || named == ends.end() ? QString() : named->second;
    const Drawing::Caption *caption = slot.isGap ? nullptr : captionOf(item);
    const bool isPlayers = caption && caption->tone != Tone::Quiet;
    const bool isEnd = !end.isEmpty();
    if (m_small.bold().widthOf(end) > m_pitch * 1.2)
        end.clear();
    QString label = slot.isGap ? say("(%1)", slot.items.length()) : caption ? caption->text : QString();
    if (label.isEmpty() && !row().hidesLabels)
        label = end.isEmpty() ? row().label(item) : end;
    const double middle = middleOf({item, item});
    const double width =
        std::min(m_pitch * m_labelStride * (isEnd ? 1.2 : 0.95),
                 2 * std::min(middle - m_area.left(), m_area.right() - middle) + m_small.pixels);
    const Font type = (isEnd || isPlayers ? m_small.bold() : m_small).fitted(label, width, 1);
    if (type.pixels >= kLeastRowPixels)
        canvas.text({middle, m_labelMiddle}, Qt::AlignHCenter, label, type,
                    isPlayers ? theme().colour(caption->tone)
                    : isEnd   ? theme().text
                              : theme().mutedText);
}

void RowFigure::paintItem(const Canvas &canvas, int item) const
{
    // A very small item needs all of its place for its text.
    const bool isTiny = drawing().hasShapes() && m_pitch < 2.4 * m_small.pixels && !row().rules().width;
    const ItemLook look = isTiny ? ItemLook::Tile : row().rules().look;
    const QRectF shape = shapeOf(item);
    // An item that an option takes is drawn hollow, in that option's line.
    const std::optional<Tone> tone = toneOf(m_board.marks.items, item);
    const bool isDark = !tone && isInPlay(item);
    const Drawing::Caption *caption = captionOf(item);
    const QColor taken = caption && caption->tone != Tone::Quiet
                             ? mix(theme().card, theme().colour(caption->tone), 0.16)
                             : theme().faint;
    const QColor fill = tone ? mix(theme().card, theme().colour(*tone), 0.12) : isDark ? theme().item : taken;
    paintItemShape(canvas, look, tone ? inset(shape, 1) : shape, fill,
                   tone ? theme().pen(*tone, m_style.text / 6) : Qt::NoPen);
    if (m_itemType.pixels < kLeastRowPixels)
        return;
    const QColor ink = tone ? theme().colour(*tone) : theme().mutedText;
    if (row().rules().width)
        canvas.text({shape.center().x(), itemRect(item).bottom() - 0.5 * m_small.pixels}, Qt::AlignHCenter,
                    row().text(item), m_itemType, isDark ? theme().text : ink);
    else
        canvas.label(isTiny ? shape : itemTextRect(look, shape), row().text(item), m_itemType,
                     isDark ? theme().textOn(fill) : ink);
}

} // namespace stonestep
