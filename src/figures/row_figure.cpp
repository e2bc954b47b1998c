#include "figures/row_figure.h"

#include "base/text.h"
#include "figures/item_shapes.h"
#include "problems/end_game.h"

#include <QRegularExpression>
#include <algorithm>

#include <ranges>

namespace stonestep {
namespace {

// Heights, in units of the small type.
constexpr double kCaption = 1.25;
constexpr double kPost = 1.6;
constexpr double kStackedPost = 2.4;
constexpr double kBracket = 1.3;

/// The value that takes the most characters.
Value longestOf(const Row &values)
{
    const auto [low, high] = std::ranges::minmax(values);
    return number(low).size() >= number(high).size() ? low : high;
}

} // namespace

RowFigure::RowFigure(const Board &board, const Style &style, const QRectF &area, const Window &window)
    : Figure(board, style, area), m_showsJoins(!problem().isGame() && !board.moves.empty()),
      m_showsPosts(problem().form().usesPrefixSums() && !m_showsJoins), m_small(style.font(0.9)),
      m_brackets(brackets())
{
    const double unit = m_small.pixels;
    static const QRegularExpression digit("\\d"); // No digit is wider than 0.
    const Input &input = solution().input();
    const Cell items = window.only.value_or(solution().whole());
    const QString widestItem = problem()
                                   .itemText(Row(1 + problem().facts().extraValues, longestOf(input.row)), 0)
                                   .replace(digit, "0");
    const QString postName = say("P[%1]", QString(number(solution().size()).size(), u'0'));
    const QString widestSum = number(longestOf(input.prefix)).replace(digit, "0");

    const double itemWidth =
        std::max(m_small.bold().widthOf(widestItem) + 1.3 * unit, m_small.widthOf(postName) - 0.4 * unit);
    double postWidth = m_small.bold().widthOf(postName + " = " + widestSum) + 0.8 * unit;
    const double margin = m_showsPosts ? 1 : 0; // The outer posts stick out by half a slot each.
    m_stacksPosts = (solution().size() + margin) * postWidth > area.width();
    if (m_stacksPosts)
        postWidth = std::max(m_small.widthOf(postName), m_small.bold().widthOf(widestSum)) + 0.7 * unit;
    const double leastPitch = std::max(itemWidth, m_showsPosts ? postWidth : 0);
    m_capacity = std::max(1, static_cast<int>(area.width() / leastPitch - margin));
    m_slots = slotsAround(items,
                          window.only         ? std::vector{items.i}
                          : window.scrolledTo ? std::vector{*window.scrolledTo}
                                              : anchors(),
                          window.only ? items.length() : m_capacity);

    const auto count = static_cast<double>(window.only && items.i > 0 ? m_capacity : std::ssize(m_slots));
    m_pitch = std::min(area.width() / (count + margin), std::max(leastPitch * 1.1, 7 * style.text));
    m_left = area.center().x() - m_pitch * count / 2;
    m_postSize = {std::min(postWidth + 0.4 * unit, m_pitch - unit / 5),
                  m_showsPosts ? unit * (m_stacksPosts ? kStackedPost : kPost) : 0};

    const double below = window.only    ? 0
                         : m_showsJoins ? area.height() / 2
                                        : 2 * kBracket * unit + 0.3 * unit;
    const double spare = area.height() - kCaption * unit - m_postSize.height() - below - 0.2 * unit;
    const double height =
        std::clamp(spare, 1.3 * unit, std::max(1.3 * unit, std::min(3.8 * style.text, m_pitch * 0.86)));
    const double aspect = problem().facts().look == ItemLook::Coin ? 1 : 1.35;
    const double textWidth = style.font(1.2).bold().widthOf(widestItem) + 0.45 * height;
    m_itemSize = {std::min(m_pitch - 0.4 * unit, std::max(height * aspect, textWidth)), height};
    m_itemTop = area.top() + kCaption * unit + (m_showsJoins ? 0 : std::max(0.0, spare - height) / 2);
    m_bracketTop = m_itemTop + height + 0.2 * unit + m_postSize.height();
}

double RowFigure::naturalHeight(const Problem &problem)
{
    return problem.form().usesPrefixSums() || !problem.isGame() ? 9.6 : 8.8;
}

std::vector<int> RowFigure::anchors() const
{
    if (m_board.step.action == Action::PrefixSum)
        return {std::max(0, m_board.step.index - 1)};
    const Cell cell = m_board.cell.value_or(solution().whole());
    std::vector<int> items{cell.i, cell.j};
    if (!problem().isGame() && !m_board.marks.isEmpty())
        items.push_back(cell.i + m_board.marks.last().option);
    return items;
}

QList<RowFigure::Bracket> RowFigure::brackets() const
{
    QList<Bracket> found;
    if (!m_board.cell || m_board.cell->isBase() || m_showsJoins || m_board.marks.size() > 2)
        return found;
    for (const OptionMark &mark : m_board.marks) {
        const Option option = solution().option(*m_board.cell, mark.option);
        const int level = m_board.marks.size() > 1 && mark.tone == Tone::Second ? 1 : 0;
        if (m_showsPosts && mark.showsRange && (problem().isGame() || !mark.showsChoice)) {
            found << Bracket{option.range,
                             say("P[%1] − P[%2] = %3", option.range.j + 1, option.range.i, option.gain),
                             mark.tone, level, true};
        } else if (mark.showsReads) {
            for (const Cell part : option.reads)
                found << Bracket{part, cellName(part), mark.tone, level};
        }
    }
    return found;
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

double RowFigure::postX(int post) const
{
    const Cell items = m_slots[slotIndexOf(post)].items;
    return itemRect(post).center().x() + (post == items.i ? -m_pitch / 2 : post > items.j ? m_pitch / 2 : 0);
}

QRectF RowFigure::postRect(int post) const
{
    return centredOn({postX(post), m_bracketTop - m_postSize.height() / 2}, m_postSize);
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
    const std::vector<int> posts = visiblePosts();
    const auto post = std::ranges::find_if(posts, [&](int each) { return postRect(each).contains(point); });
    return post == posts.end() ? std::nullopt : std::optional(*post);
}

QString RowFigure::captionOf(int item) const
{
    if (problem().isGame()) {
        const auto taken = std::ranges::find(m_board.moves, item,
                                             [](Move move) { return takenItem(move.cell, move.option); });
        if (taken != m_board.moves.end())
            return nameOf(sideOfMove(taken - m_board.moves.begin()));
    }
    QString index = problem().itemName(item);
    if (!m_board.cell || (item != m_board.cell->i && item != m_board.cell->j))
        return index;
    const QString named = (m_board.cell->isBase()    ? "i = j = "
                           : item == m_board.cell->i ? "i = "
                                                     : "j = ") +
                          number(item);
    return m_small.bold().widthOf(named) <= m_pitch * 1.2 ? named : index;
}

std::optional<Tone> RowFigure::toneOfItem(int item) const
{
    if (m_board.step.action == Action::PrefixSum && item == m_board.step.index - 1)
        return Tone::First;
    for (const OptionMark &mark : m_board.marks) {
        if (problem().isGame() && m_board.cell && item == takenItem(*m_board.cell, mark.option))
            return mark.tone;
    }
    return std::nullopt;
}

void RowFigure::paint(const Canvas &canvas) const
{
    paintPosts(canvas);
    paintItems(canvas);
    // The lower bracket's legs pass behind the upper one's label.
    for (const Bracket &bracket : m_brackets | std::views::reverse)
        paintBracket(canvas, bracket);
    if (m_showsJoins)
        paintJoins(canvas);
}

void RowFigure::paintItems(const Canvas &canvas) const
{
    const ItemLook look = problem().facts().look;
    const Font type{static_cast<int>(std::max<double>(
                        m_small.pixels, std::min(m_itemSize.height() * 0.45, 1.6 * m_style.text))),
                    true};
    const bool isGameOver = problem().isGame() && !m_board.cell && !m_board.moves.empty();
    for (const Slot &slot : m_slots) {
        const int item = slot.items.i;
        const QRectF rect = itemRect(item);
        const QPointF above(rect.center().x(),
                            m_itemTop - kCaption * m_small.pixels / 2 - m_small.pixels / 8.0);
        if (slot.isGap) {
            canvas.label(rect, "…", type, theme().mutedText);
            canvas.label(centredOn(above, {m_pitch * 0.9, 1}), say("(%1)", slot.items.length()), m_small,
                         theme().mutedText);
            continue;
        }
        const bool isInPlay = m_board.cell ? m_board.cell->contains(item) : !isGameOver;
        const bool isEnd = m_board.cell && (item == m_board.cell->i || item == m_board.cell->j);
        canvas.label(centredOn(above, {m_pitch * (isEnd ? 1.2 : 0.95), 1}), captionOf(item),
                     isEnd ? m_small.bold() : m_small, isEnd ? theme().text : theme().mutedText);

        // An item that an option takes is drawn hollow, in that option's line.
        const std::optional<Tone> tone = toneOfItem(item);
        const QColor fill = tone       ? mix(theme().card, theme().colour(*tone), 0.12)
                            : isInPlay ? theme().item
                                       : theme().faint;
        paintItem(canvas, look, tone ? inset(rect, 1) : rect, fill,
                  tone ? theme().pen(*tone, m_style.text / 6) : Qt::NoPen);
        canvas.label(itemTextRect(look, rect), problem().itemText(solution().input().row, item), type,
                     tone       ? theme().colour(*tone)
                     : isInPlay ? theme().textOn(fill)
                                : theme().mutedText);
    }
}

void RowFigure::paintPosts(const Canvas &canvas) const
{
    for (const int post : visiblePosts()) {
        std::optional<Tone> tone;
        if (m_board.step.action == Action::PrefixSum && post == m_board.step.index)
            tone = Tone::First;
        for (const Bracket &bracket : m_brackets) {
            if (!tone && bracket.isLookup && (post == bracket.items.i || post == bracket.items.j + 1))
                tone = bracket.tone;
        }
        const QRectF rect = postRect(post);
        const bool isKnown = post < m_board.knownPrefixSums;
        const QColor fill = tone ? theme().colour(*tone) : isKnown ? theme().faint : theme().card;
        const QColor ink = tone ? theme().textOn(fill) : theme().mutedText;
        canvas.line({{rect.center().x(), m_itemTop}, {rect.center().x(), rect.top()}},
                    QPen(theme().border, m_style.text / 9));
        canvas.box(rect, m_small.pixels * (m_stacksPosts ? 0.45 : 0.8), fill,
                   isKnown ? Qt::NoPen : QPen(theme().border));

        const QString name = say("P[%1]", post);
        const QString value = isKnown ? number(solution().input().prefix[post]) : QString();
        const Font type = tone ? m_small.bold() : m_small;
        const QRectF inner = rect.adjusted(2, 0, -2, 0);
        if (m_stacksPosts) {
            canvas.label(inner.translated(0, -0.54 * m_small.pixels), name, m_small, ink);
            canvas.label(inner.translated(0, 0.58 * m_small.pixels), value, m_small.bold(), ink);
        } else if (isKnown) {
            canvas.label(inner, name + " = " + value, type, ink);
        } else {
            canvas.text({rect.left() + 0.55 * m_small.pixels, rect.center().y()}, Qt::AlignLeft, name + " =",
                        type, ink);
        }
    }
}

void RowFigure::paintBracket(const Canvas &canvas, const Bracket &bracket) const
{
    const double unit = m_small.pixels;
    const double shrink = bracket.isLookup ? 0 : unit / 4;
    const double left = postX(bracket.items.i) + shrink;
    const double right = postX(bracket.items.j + 1) - shrink;
    const double y = m_bracketTop + unit * (0.95 + kBracket * bracket.level);
    const double top = bracket.isLookup ? m_bracketTop : y - 0.6 * unit;
    const QPen pen = theme().pen(bracket.tone, m_style.text / 6.5);
    const Font type = m_small.bold();
    const double width = type.widthOf(bracket.label) + 0.6 * unit;

    if (width + 0.4 * unit <= right - left) {
        const double middle = (left + right) / 2;
        canvas.line({{left, top}, {left, y}, {middle - width / 2, y}}, pen);
        canvas.line({{right, top}, {right, y}, {middle + width / 2, y}}, pen);
        canvas.fill(centredOn({middle, y}, {width, 1.1 * unit}), theme().card);
        canvas.text({middle, y}, Qt::AlignHCenter, bracket.label, type, pen.color());
        return;
    }
    // Too narrow to hold its label, which goes on the side away from the other option if there is room.
    canvas.line({{left, top}, {left, y}, {right, y}, {right, top}}, pen);
    const bool prefersRight = m_board.cell && bracket.items.j == m_board.cell->j;
    const bool fitsRight = right + width <= m_area.right();
    const bool fitsLeft = left - width >= m_area.left();
    const bool goesRight = prefersRight ? fitsRight : !fitsLeft;
    if (goesRight == prefersRight ||
        (bracket.isLookup && bracket.level + 1 == m_brackets.size() && (fitsLeft || fitsRight)))
        canvas.text({goesRight ? right + 0.5 * unit : left - 0.5 * unit, y},
                    goesRight ? Qt::AlignLeft : Qt::AlignRight, bracket.label, type, pen.color());
}

void RowFigure::paintJoins(const Canvas &canvas) const
{
    struct Part {
        double x = 0;
        int level = 0;
    };
    // By first item. The whole solution sets the scale, so that the tree does not move as it grows.
    std::vector<Part> parts(solution().size());
    const auto join = [&](Move move) {
        const auto partOf = [&](Cell cell) {
            return cell.isBase() ? Part{itemRect(cell.i).center().x(), 0} : parts[cell.i];
        };
        const Reads halves = solution().form().reads(move.cell, move.option);
        const std::pair joined{partOf(halves.cells[0]), partOf(halves.cells[1])};
        // Joins inside one gap take no room.
        const int rise = joined.first.x < joined.second.x ? 1 : 0;
        parts[move.cell.i] = {(joined.first.x + joined.second.x) / 2,
                              std::max(joined.first.level, joined.second.level) + rise};
        return joined;
    };
    std::ranges::for_each(solution().bestLine(), join);
    const double unit = m_small.pixels;
    const double top = m_itemTop + m_itemSize.height();
    const double rise =
        std::min(2 * unit, (m_area.bottom() - top - 0.6 * unit) / std::max(1, parts[0].level));

    QList<std::tuple<QPointF, QString, QColor>> labels;
    for (const Move &move : m_board.moves) {
        const auto [left, right] = join(move);
        if (left.x >= right.x)
            continue;
        const double y = top + parts[move.cell.i].level * rise;
        const QColor colour =
            move.cell == m_board.cell && !m_board.marks.isEmpty() ? theme().first : theme().mutedText;
        canvas.line({{left.x, top + left.level * rise},
                     {left.x, y},
                     {right.x, y},
                     {right.x, top + right.level * rise}},
                    QPen(colour, m_style.text / 8, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        const QString cost = number(solution().gain(move));
        if (rise > 0.65 * unit && m_small.bold().widthOf(cost) + 0.8 * unit < right.x - left.x)
            labels.emplace_back(QPointF(parts[move.cell.i].x, y), cost, colour);
    }
    for (const auto &[centre, cost, colour] : labels) {
        canvas.box(centredOn(centre, {m_small.bold().widthOf(cost) + 0.5 * unit, 1.05 * unit}), unit / 3,
                   theme().card);
        canvas.text(centre, Qt::AlignHCenter, cost, m_small.bold(), colour);
    }
}

} // namespace stonestep
