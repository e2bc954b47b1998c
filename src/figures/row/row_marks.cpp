#include "figures/row/row_marks.h"

#include "base/text.h"

#include <ranges>

namespace stonestep {

std::optional<Tone> toneAt(const QList<Marks::Index> &marks, int index)
{
    const auto mark = std::ranges::find(marks, index, &Marks::Index::index);
    return mark == marks.end() ? std::nullopt : std::optional(mark->tone);
}

void RowPosts::paint(const Canvas &canvas) const
{
    for (const int post : m_layout.visiblePosts()) {
        const std::optional<Tone> tone = toneAt(m_board.marks.posts, post);
        const std::optional<Value> sum = row().prefixSum(post);
        const QRectF rect = m_layout.postRect(post);
        const QColor fill = tone ? theme().colour(*tone) : sum ? theme().faint : theme().card;
        const QColor ink = tone ? theme().textOn(fill) : theme().mutedText;
        canvas.line({{rect.center().x(), m_layout.itemTop}, {rect.center().x(), rect.top()}},
                    QPen(theme().border, m_style.text / 9));
        canvas.box(rect, m_layout.smallType.pixels * (m_layout.stacksPosts ? 0.45 : 0.8), fill,
                   sum ? Qt::NoPen : QPen(theme().border));

        const QString name = say("P[%1]", post);
        const QString value = sum ? number(*sum) : QString();
        const Font type = tone ? m_layout.smallType.bold() : m_layout.smallType;
        const QRectF inner = rect.adjusted(2, 0, -2, 0);
        if (m_layout.stacksPosts) {
            canvas.label(inner.translated(0, -0.54 * m_layout.smallType.pixels), name, m_layout.smallType,
                         ink);
            canvas.label(inner.translated(0, 0.58 * m_layout.smallType.pixels), value,
                         m_layout.smallType.bold(), ink);
        } else if (sum) {
            canvas.label(inner, name + " = " + value, type, ink);
        } else {
            canvas.text({rect.left() + 0.55 * m_layout.smallType.pixels, rect.center().y()}, Qt::AlignLeft,
                        name + " =", type, ink);
        }
    }
}

void RowMarks::paint(const Canvas &canvas) const
{
    // The lower bracket's legs pass behind the upper one's label.
    for (const Marks::Bracket &bracket : m_board.marks.brackets | std::views::reverse)
        paintBracket(canvas, bracket);
    paintSplitPoints(canvas);
}

void RowMarks::paintBracket(const Canvas &canvas, const Marks::Bracket &bracket) const
{
    const double unit = m_layout.smallType.pixels;
    const double shrink = bracket.hangsFromPosts ? 0 : unit / 4;
    const double left = m_layout.postX(bracket.items.i) + shrink;
    const double right = m_layout.postX(bracket.items.j + 1) - shrink;
    const double y = m_layout.bracketTop + unit * (0.95 + RowLayout::kBracket * bracket.level);
    const double top = bracket.hangsFromPosts ? m_layout.bracketTop : y - 0.6 * unit;
    const QPen pen = theme().pen(bracket.tone, m_style.text / 6.5);
    const Font type = m_layout.smallType.bold();
    const double width = type.widthOf(bracket.label) + 0.6 * unit;

    if (bracket.grown < 1) {
        const double length = bracket.grown * (y - top + (right - left) / 2);
        for (const auto &[x, inwards] : {std::pair{left, 1}, {right, -1}}) {
            const QPointF bend(x, std::min(y, top + length));
            canvas.line({{x, top}, bend, bend + QPointF(inwards * (length - (bend.y() - top)), 0)}, pen);
        }
        return;
    }
    if (width + 0.4 * unit <= right - left) {
        const double middle = (left + right) / 2;
        canvas.line({{left, top}, {left, y}, {middle - width / 2, y}}, pen);
        canvas.line({{right, top}, {right, y}, {middle + width / 2, y}}, pen);
        canvas.fill(centredOn({middle, y}, {width, 1.1 * unit}), theme().card);
        canvas.text({middle, y}, Qt::AlignHCenter, bracket.label, type, pen.color());
        return;
    }
    // Too narrow to hold its label, which goes on the side away from the other bracket if there is room.
    canvas.line({{left, top}, {left, y}, {right, y}, {right, top}}, pen);
    const QList<Marks::Bracket> &all = m_board.marks.brackets;
    const bool prefersRight = std::ranges::none_of(
        all, [&](const Marks::Bracket &other) { return other.items.j > bracket.items.j; });
    const bool fitsRight = right + width <= m_area.right();
    const bool fitsLeft = left - width >= m_area.left();
    const bool goesRight = prefersRight ? fitsRight : !fitsLeft;
    if (goesRight == prefersRight || (bracket.level + 1 == all.size() && (fitsLeft || fitsRight)))
        canvas.text({goesRight ? right + 0.5 * unit : left - 0.5 * unit, y},
                    goesRight ? Qt::AlignLeft : Qt::AlignRight, bracket.label, type, pen.color());
    else if (y + 1.5 * unit <= m_area.bottom() && bracket.level == 0 && all.last().level == 0)
        canvas.text({std::clamp((left + right) / 2, m_area.left() + width / 2,
                                std::max(m_area.left() + width / 2, m_area.right() - width / 2)),
                     y + 0.85 * unit},
                    Qt::AlignHCenter, bracket.label, type, pen.color());
}

/// A disc for each place where the user may make a move, with a plus or a times sign to join there, or a
/// stroke to cut.
void RowMarks::paintSplitPoints(const Canvas &canvas) const
{
    for (const int splitPoint : m_board.marks.splitPoints) {
        const bool isAim = splitPoint == m_board.marks.aim;
        const QRectF disc = m_layout.splitPointRect(splitPoint);
        if (!isAim && disc.width() > 0.7 * m_layout.pitch)
            continue;
        const double reach = disc.width() / 4;
        const QPen pen(isAim ? theme().card : theme().first, reach / 2.5, Qt::SolidLine, Qt::RoundCap);
        canvas.box(disc, disc.width(), isAim ? theme().first : theme().card,
                   QPen(theme().first, reach / 3.5));
        const QPointF arm =
            row().rules().look == ItemLook::Matrix ? QPointF(0.7, 0.7) * reach : QPointF(0, reach);
        const QPointF across(arm.y(), -arm.x());
        canvas.line({disc.center() - arm, disc.center() + arm}, pen);
        if (m_board.problem->buildsPartsFirst)
            canvas.line({disc.center() - across, disc.center() + across}, pen);
    }
}

} // namespace stonestep
