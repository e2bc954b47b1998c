#include "figures/row/row_figure.h"

#include "base/text.h"
#include "figures/row/item_shapes.h"
#include "figures/row/row_marks.h"
#include "figures/row/row_solution.h"

namespace stonestep {
namespace {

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
      m_layout(board, m_style, area, window)
{
}

double RowFigure::naturalHeight(const Board &board)
{
    constexpr double kMostHeight = 26;
    if (!board.drawing.hasShapes())
        return kPlainHeight;
    const double perLevel = board.drawing.kind == SolutionKind::Tree ? 3 : 1.7;
    return std::clamp(8 + perLevel * board.drawing.levels, kPlainHeight, kMostHeight);
}

std::optional<QRectF> RowFigure::placeOf(const NumberPlace &where) const
{
    const std::vector<int> posts = m_layout.visiblePosts();
    if (where.kind == NumberPlace::Kind::Post && std::ranges::binary_search(posts, where.index))
        return m_layout.postRect(where.index);
    return where.kind == NumberPlace::Kind::Item ? std::optional(m_layout.itemRect(where.index))
                                                 : std::nullopt;
}

std::optional<Slot> RowFigure::slotAt(QPointF point) const
{
    const auto slot = std::ranges::find_if(m_layout.itemSlots, [&](const Slot &each) {
        return m_layout.itemRect(each.items.i).contains(point);
    });
    return slot == m_layout.itemSlots.end() ? std::nullopt : std::optional(*slot);
}

std::optional<int> RowFigure::postAt(QPointF point) const
{
    for (const int splitPoint : m_board.marks.splitPoints) {
        if (inset(m_layout.splitPointRect(splitPoint), -2).contains(point) &&
            std::abs(point.x() - m_layout.postX(splitPoint)) <= m_layout.pitch / 2)
            return splitPoint;
    }
    const std::vector<int> posts = m_layout.visiblePosts();
    const auto post =
        std::ranges::find_if(posts, [&](int each) { return m_layout.postRect(each).contains(point); });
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

void RowFigure::paint(const Canvas &canvas) const
{
    RowPosts(m_layout).paint(canvas);
    if (m_layout.pitch < kLeastPitch)
        canvas.fill(m_layout.itemRect(0) | m_layout.itemRect(row().count() - 1), theme().item);
    for (const Slot &slot : m_layout.itemSlots) {
        paintLabel(canvas, slot);
        if (slot.isGap)
            canvas.label(m_layout.itemRect(slot.items.i), "…", m_layout.itemType, theme().mutedText);
        else if (m_layout.pitch >= kLeastPitch)
            paintItem(canvas, slot.items.i);
    }
    RowSolution(m_layout).paint(canvas);
    RowMarks(m_layout).paint(canvas);
    if (m_board.marks.liftedItem && m_layout.pitch >= kLeastPitch)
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
    const QRectF shape = m_layout.shapeOf(item).translated(
        0, -lift * (m_layout.itemTop - m_area.top() + 0.2 * m_layout.itemSize.height()));
    canvas.withOpacity(1 - lift * lift, [&] {
        paintItemShape(canvas, row().rules().look, shape, theme().item, Qt::NoPen);
        canvas.label(itemTextRect(row().rules().look, shape), row().text(item), m_layout.itemType,
                     theme().textOn(theme().item));
    });
}

void RowFigure::paintLabel(const Canvas &canvas, const Slot &slot) const
{
    const int item = slot.items.i;
    if (item % m_layout.labelStride != 0)
        return;
    const auto &ends = m_board.marks.ends;
    const auto named = std::ranges::find(ends, item, &std::pair<int, QString>::first);
    QString end = drawing().hasShapes() || slot.isGap || named == ends.end() ? QString() : named->second;
    const Drawing::Caption *caption = slot.isGap ? nullptr : captionOf(item);
    const bool isPlayers = caption && caption->tone != Tone::Quiet;
    const bool isEnd = !end.isEmpty();
    if (m_layout.smallType.bold().widthOf(end) > m_layout.pitch * 1.2)
        end.clear();
    QString label = slot.isGap ? say("(%1)", slot.items.length()) : caption ? caption->text : QString();
    if (label.isEmpty() && !row().hidesLabels)
        label = end.isEmpty() ? row().label(item) : end;
    const double middle = m_layout.middleOf({item, item});
    const double width =
        std::min(m_layout.pitch * m_layout.labelStride * (isEnd ? 1.2 : 0.95),
                 2 * std::min(middle - m_area.left(), m_area.right() - middle) + m_layout.smallType.pixels);
    const Font type =
        (isEnd || isPlayers ? m_layout.smallType.bold() : m_layout.smallType).fitted(label, width, 1);
    if (type.pixels >= kLeastRowPixels)
        canvas.text({middle, m_layout.labelMiddle}, Qt::AlignHCenter, label, type,
                    isPlayers ? theme().colour(caption->tone)
                    : isEnd   ? theme().text
                              : theme().mutedText);
}

void RowFigure::paintItem(const Canvas &canvas, int item) const
{
    // A very small item needs all of its place for its text.
    const bool isTiny =
        drawing().hasShapes() && m_layout.pitch < 2.4 * m_layout.smallType.pixels && !row().rules().width;
    const ItemLook look = isTiny ? ItemLook::Tile : row().rules().look;
    const QRectF shape = m_layout.shapeOf(item);
    // An item that an option takes is drawn hollow, in that option's line.
    const std::optional<Tone> tone = toneAt(m_board.marks.items, item);
    const bool isDark = !tone && isInPlay(item);
    const Drawing::Caption *caption = captionOf(item);
    const QColor taken = caption && caption->tone != Tone::Quiet
                             ? mix(theme().card, theme().colour(caption->tone), 0.16)
                             : theme().faint;
    const QColor fill = tone ? mix(theme().card, theme().colour(*tone), 0.12) : isDark ? theme().item : taken;
    paintItemShape(canvas, look, tone ? inset(shape, 1) : shape, fill,
                   tone ? theme().pen(*tone, m_style.text / 6) : Qt::NoPen);
    if (m_layout.itemType.pixels < kLeastRowPixels)
        return;
    const QColor ink = tone ? theme().colour(*tone) : theme().mutedText;
    if (row().rules().width)
        canvas.text({shape.center().x(), m_layout.itemRect(item).bottom() - 0.5 * m_layout.smallType.pixels},
                    Qt::AlignHCenter, row().text(item), m_layout.itemType, isDark ? theme().text : ink);
    else
        canvas.label(isTiny ? shape : itemTextRect(look, shape), row().text(item), m_layout.itemType,
                     isDark ? theme().textOn(fill) : ink);
}

} // namespace stonestep
