#include "figures/words/card_setter.h"

#include "base/text.h"

namespace stonestep {
namespace {

/// Drops listed cards, those furthest from the stressed one first, and never the best or the current.
QList<Card> shortened(QList<Card> cards, qsizetype mostListed)
{
    while (std::ranges::count_if(cards, &Card::isListed) > mostListed) {
        const auto stressed = std::ranges::find(cards, true, &Card::isStressed) - cards.begin();
        const auto worthDropping = [&](qsizetype index) {
            const Card &card = cards[index];
            const bool isKept = !card.isListed() || index == stressed ||
                                (!card.isStressed && !card.badge.isEmpty() && !card.result.isEmpty());
            return isKept ? 0 : std::abs(index - stressed) + (card.result.isEmpty() ? cards.size() : 0);
        };
        qsizetype drop = 0;
        for (qsizetype index = 1; index < cards.size(); ++index)
            drop = worthDropping(index) > worthDropping(drop) ? index : drop;
        if (worthDropping(drop) == 0)
            break;
        const Card dropped = cards.takeAt(drop);
        (drop < cards.size() ? cards[drop].skippedBefore : cards.last().skippedAfter) +=
            dropped.skippedBefore + 1 + dropped.skippedAfter;
    }
    return cards;
}

} // namespace

QList<QRectF> CardSetter::addScores(const QList<Score> &scores)
{
    QList<QRectF> places;
    const double unit = m_column.style.text;
    const double gap = 0.6 * unit;
    const double width =
        (std::min(m_column.area.width() - 2, 34 * unit) + gap) / static_cast<double>(scores.size()) - gap;
    QRectF rect(m_column.area.left() + 1, m_column.bottom + 0.2 * unit, width, 3.4 * unit);
    for (const Score &score : scores) {
        const QColor colour = theme().colour(score.tone);
        const QColor fill = score.isStressed ? colour : mix(theme().card, colour, 0.08);
        const QColor ink = score.isStressed ? theme().textOn(fill) : colour;
        const QRectF inner = rect.adjusted(gap, 0, -gap, 0);
        const Font name = m_column.style.font(1.15).bold().fitted(score.name, inner.width() * 0.45);
        const Font points = m_column.style.font(2.3).bold().fitted(
            score.points, inner.width() - name.widthOf(score.name) - gap);
        const double pointsWidth = points.widthOf(score.points);
        places << centredOn({inner.right() - pointsWidth / 2, inner.center().y()},
                            QSizeF(pointsWidth, points.pixels));
        m_column.strokes.emplace_back([=](const Canvas &canvas) {
            canvas.box(rect, unit / 2, fill, QPen(colour, unit / 10));
            canvas.text({inner.left(), inner.center().y()}, Qt::AlignLeft, score.name, name, ink);
            canvas.text({inner.right(), inner.center().y()}, Qt::AlignRight, score.points, points, ink);
        });
        rect.translate(width + gap, 0);
    }
    m_column.bottom = rect.bottom() + gap;
    return places;
}

void CardSetter::addCards(const QList<Card> &cards)
{
    for (const Card &card : shortened(cards, m_savings.mostListed)) {
        addSkipped(card.skippedBefore);
        addCard(card);
        addSkipped(card.skippedAfter);
    }
}

void CardSetter::addSkipped(int count)
{
    if (count == 0)
        return;
    const Font type = m_column.style.font(0.8);
    m_column.strokes.emplace_back(
        [=, colour = theme().mutedText,
         middle = QPointF(m_column.area.center().x(), m_column.bottom + 0.35 * type.pixels)](
            const Canvas &canvas) {
            canvas.text(middle, Qt::AlignHCenter, say(Tr::tr("… %1 more"), grouped(count)), type, colour);
        });
    m_column.bottom += 1.1 * type.pixels;
}

void CardSetter::addCard(const Card &card)
{
    const double unit = m_column.style.text;
    const double padding = (unit > m_column.style.least ? 0.45 : 0.25) * unit * (card.isListed() ? 0.7 : 1);
    const double top = m_column.bottom;
    const double side = (unit > m_column.style.least ? 0.8 : 0.45) * unit;
    const double left = m_column.area.left() + side;
    const double right = m_column.area.right() - side;
    const auto behind = std::ssize(m_column.strokes);
    m_column.bottom += padding;
    if (card.isListed())
        addListedTitle(card, left, right);
    else
        addCardTitle(card, left, right);
    // An option whose result stands in its title can do without the lines that lead up to it.
    const bool isBrief = card.isListed() ? !card.isStressed || m_savings.hasTightList
                                         : !card.isStressed && m_savings.hasOnlyStressedLines;
    if (!isBrief || (card.result.isEmpty() && (card.badge.isEmpty() || card.isStressed)))
        addCardLines(card, left, right);
    const bool isTight = card.isListed() && m_savings.hasTightList;
    if (card.bar && !isTight) {
        const QRectF bar(left, m_column.bottom + 0.1 * unit,
                         std::max(0.35 * unit, (right - left) * *card.bar), 0.35 * unit);
        const QColor colour = card.isStressed ? theme().first : mix(theme().card, theme().mutedText, 0.4);
        m_column.strokes.emplace_back([=](const Canvas &canvas) { canvas.box(bar, unit / 6, colour); });
        m_column.bottom += 0.6 * unit;
    }
    m_column.bottom += padding;

    const QRectF rect(m_column.area.left() + 1, top, m_column.area.width() - 2, m_column.bottom - top);
    const QColor fill = mix(theme().card, theme().colour(card.tone), card.isStressed ? 0.08 : 0.03);
    const QPen pen = card.tone == Tone::Plain || card.tone == Tone::Quiet
                         ? QPen(theme().border, unit / 10)
                         : theme().pen(card.tone, unit / (card.isStressed ? 7 : 11));
    // In a tight list, the bar lies behind the words.
    const QRectF bar(rect.topLeft(),
                     QSizeF(isTight ? rect.width() * card.bar.value_or(0) : 0, rect.height()));
    m_column.strokes.emplace(
        m_column.strokes.begin() + behind,
        [=, shade = mix(theme().card, theme().colour(card.tone), 0.17)](const Canvas &canvas) {
            canvas.box(rect, unit / 2, fill);
            if (!bar.isEmpty())
                canvas.box(bar, unit / 2, shade);
            canvas.box(rect, unit / 2, {}, pen);
        });
    m_column.bottom += 0.2 * unit + (isTight ? 0 : padding * 0.7);
}

void CardSetter::addCardLines(const Card &card, double left, double right)
{
    const double unit = m_column.style.text;
    const Font type = m_column.style.font();
    double labelWidth = 0;
    for (const Card::Line &line : card.lines)
        labelWidth = std::max(labelWidth, line.label.isEmpty() ? 0 : type.widthOf(line.label) + 0.7 * unit);
    labelWidth = std::min(labelWidth, (right - left) * 0.75);
    for (const Card::Line &line : card.lines) {
        const double lineTop = m_column.bottom;
        m_column.addParagraph(line.label, type, theme().mutedText, left, left + labelWidth);
        const double labelBottom = std::exchange(m_column.bottom, lineTop);
        // A text that is a little too long may start early, where its own label is short.
        const double start =
            std::clamp(right - type.widthOf(line.text),
                       left + std::min(labelWidth, type.widthOf(line.label) + 0.6 * unit), left + labelWidth);
        m_column.addParagraph(line.text, type, theme().text, start, right);
        m_column.bottom = std::max(m_column.bottom, labelBottom);
    }
}

double CardSetter::pillWidth(const QString &text) const
{
    const Font type = m_column.style.font(0.85).bold();
    return text.isEmpty() ? 0 : std::min(type.widthOf(text) + type.pixels, m_column.area.width() / 2);
}

void CardSetter::addPill(QPointF left, const QString &text, const QColor &colour)
{
    if (text.isEmpty())
        return;
    const Font type = m_column.style.font(0.85).bold();
    const QRectF pill(left - QPointF(0, type.pixels * 0.64), QSizeF(pillWidth(text), type.pixels * 1.28));
    m_column.strokes.emplace_back([=, ink = theme().textOn(colour)](const Canvas &canvas) {
        canvas.box(pill, pill.height(), colour);
        canvas.label(inset(pill, 2), text, type, ink);
    });
}

void CardSetter::addCardTitle(const Card &card, double left, double right)
{
    const Font type = m_column.style.font(1.05).bold();
    const QColor colour = theme().colour(card.tone);
    const double gap = 0.6 * type.pixels;
    const double height = type.pixels * Canvas::kLineSpacing;
    const double titleWidth = type.widthOf(card.title);
    const double badgeWidth = pillWidth(card.badge);
    const double room = right - left - titleWidth - badgeWidth - 1.5 * gap;

    QString result = card.workedResult();
    if (type.widthOf(result) > room && !card.isStressed)
        result = card.result;
    const double middle = m_column.bottom + height / 2;
    m_column.addParagraph(card.title, type, colour, left, right);
    const bool fitsBeside = type.widthOf(result) <= room;
    if (room < 0 && badgeWidth > 0) {
        addPill({left, m_column.bottom + height / 2}, card.badge, colour);
        m_column.bottom += height;
    } else {
        addPill({left + titleWidth + gap * 0.7, middle}, card.badge, colour);
    }
    if (fitsBeside)
        m_column.strokes.emplace_back([=](const Canvas &canvas) {
            canvas.text({right, middle}, Qt::AlignRight, result, type, colour);
        });
    else
        m_column.addParagraph(result, type, colour, std::max(left, right - type.widthOf(result)), right);
    m_column.bottom += 0.1 * m_column.style.text;
}

/// The tag, the working, and at the right the result, on one line if they fit.
void CardSetter::addListedTitle(const Card &card, double left, double right)
{
    const Font type = m_column.style.font();
    const QColor colour = theme().colour(card.tone);
    const double gap = 0.5 * type.pixels;
    const double middle = m_column.bottom + type.pixels * Canvas::kLineSpacing / 2;
    const QString result =
        (card.badge + u' ' + (card.result.isEmpty() ? QString() : "= " + card.result)).trimmed();
    const QColor ink = card.isStressed ? colour : card.result.isEmpty() ? theme().mutedText : theme().text;
    addPill({left, middle}, card.tag, colour);
    m_column.strokes.emplace_back([=](const Canvas &canvas) {
        canvas.text({right, middle}, Qt::AlignRight, result, type.bold(), ink);
    });

    const double start = left + pillWidth(card.tag) + gap;
    const double end = right - type.bold().widthOf(result) - gap;
    const bool fitsBetween = type.widthOf(card.working) <= end - start;
    if (!fitsBetween || card.working.isEmpty())
        m_column.bottom += type.pixels * Canvas::kLineSpacing;
    if (fitsBetween || card.isStressed || !card.badge.isEmpty())
        m_column.addParagraph(card.working, type, theme().text, fitsBetween ? start : left, right);
}

} // namespace stonestep
