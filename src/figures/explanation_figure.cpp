#include "figures/explanation_figure.h"

namespace stonestep {

ExplanationFigure::ExplanationFigure(const Board &board, const Style &style, const QRectF &area)
    : Figure(board, style, area)
{
    constexpr double kSmallest = 8;
    for (layOut(); m_bottom > area.bottom() + 1 && m_style.text > kSmallest; layOut()) {
        const double smaller =
            m_style.text * std::max(0.8, std::min(0.95, std::sqrt(area.height() / height())));
        // The least size is tried before anything below it.
        m_style = m_style.shrunkTo(m_style.text > m_style.least ? std::max(smaller, m_style.least) : smaller);
    }
}

void ExplanationFigure::paint(const Canvas &canvas) const
{
    for (const auto &stroke : m_strokes)
        stroke(canvas);
}

void ExplanationFigure::layOut()
{
    const Explanation &explanation = m_board.explanation;
    m_strokes.clear();
    m_bottom = m_area.top();
    addParagraph(explanation.caption, m_style.font(0.88).bold(),
                 m_board.run.isMistake() ? theme().bad : theme().mutedText, m_area.left(), m_area.right());
    m_bottom += 0.15 * m_style.text;
    addParagraph(explanation.formula, m_style.font(), theme().mutedText, m_area.left(), m_area.right());
    addHeadline();
    for (const Card &card : explanation.cards)
        addCard(card);
    m_bottom += 0.1 * m_style.text;
    addParagraph(explanation.sentence, m_style.font(1.05), theme().text, m_area.left(), m_area.right());
}

void ExplanationFigure::addParagraph(const QString &text, Font type, const QColor &colour, double left,
                                     double right)
{
    const QStringList lines = type.wrapped(text, right - left);
    m_strokes.emplace_back(
        [=, top = m_bottom](const Canvas &canvas) { canvas.paragraph({left, top}, lines, type, colour); });
    m_bottom += static_cast<double>(lines.size()) * type.pixels * Canvas::kLineSpacing;
}

void ExplanationFigure::addHeadline()
{
    const QString text = m_board.explanation.headlineText();
    const double share = m_style.text > m_style.least ? 1.6 : 1.3;
    const Font type = m_style.font(share).bold().fitted(text, m_area.width(), m_style.font(1.15).pixels);
    QList<Span> rest = m_board.explanation.headline;
    for (const QString &line : type.wrapped(text, m_area.width())) {
        QList<Canvas::Piece> runs;
        for (qsizetype wanted = line.size(); wanted > 0;) {
            Span &span = rest.first();
            runs << Canvas::Piece{span.text.left(wanted), theme().colour(span.tone)};
            span.text.remove(0, wanted);
            wanted -= runs.last().text.size();
            if (span.text.isEmpty())
                rest.removeFirst();
        }
        const QPointF left(m_area.left(), m_bottom + type.pixels * 0.68);
        m_strokes.emplace_back([=](const Canvas &canvas) { canvas.text(left, runs, type); });
        m_bottom += type.pixels * 1.25;
    }
    m_bottom += 0.4 * m_style.text;
}

void ExplanationFigure::addCard(const Card &card)
{
    const double unit = m_style.text;
    const double padding = unit > m_style.least ? 0.45 * unit : 0.25 * unit;
    const double top = m_bottom;
    const double left = m_area.left() + 1.8 * padding;
    const double right = m_area.right() - 1.8 * padding;
    const auto behind = std::ssize(m_strokes);
    m_bottom += padding;
    addCardTitle(card, left, right);

    const Font type = m_style.font();
    double labelWidth = 0;
    for (const Card::Line &line : card.lines)
        labelWidth = std::max(labelWidth, line.label.isEmpty() ? 0 : type.widthOf(line.label) + 0.7 * unit);
    labelWidth = std::min(labelWidth, (right - left) * 0.75);
    for (const Card::Line &line : card.lines) {
        const double lineTop = m_bottom;
        addParagraph(line.label, type, theme().mutedText, left, left + labelWidth);
        const double labelBottom = std::exchange(m_bottom, lineTop);
        // A text that is a little too long may start early, where its own label is short.
        const double start =
            std::clamp(right - type.widthOf(line.text),
                       left + std::min(labelWidth, type.widthOf(line.label) + 0.6 * unit), left + labelWidth);
        addParagraph(line.text, type, theme().text, start, right);
        m_bottom = std::max(m_bottom, labelBottom);
    }
    m_bottom += padding;

    const QRectF rect(m_area.left() + 1, top, m_area.width() - 2, m_bottom - top);
    const QColor fill = mix(theme().card, theme().colour(card.tone), card.isStressed ? 0.08 : 0.03);
    const QPen pen = card.tone == Tone::Plain ? QPen(theme().border, unit / 10)
                                              : theme().pen(card.tone, unit / (card.isStressed ? 7 : 11));
    m_strokes.emplace(m_strokes.begin() + behind,
                      [=](const Canvas &canvas) { canvas.box(rect, unit / 2, fill, pen); });
    m_bottom += 0.2 * unit + padding * 0.7;
}

void ExplanationFigure::addCardTitle(const Card &card, double left, double right)
{
    const Font type = m_style.font(1.05).bold();
    const QColor colour = theme().colour(card.tone);
    const double gap = 0.6 * type.pixels;
    const double height = type.pixels * Canvas::kLineSpacing;
    const double titleWidth = type.widthOf(card.title);
    const Font badgeType = m_style.font(0.85).bold();
    const double badgeWidth = card.badge.isEmpty() ? 0 : badgeType.widthOf(card.badge) + gap * 1.4;
    const double room = right - left - titleWidth - badgeWidth - 1.5 * gap;

    QString result = card.workedResult();
    if (type.widthOf(result) > room)
        result = card.result;
    double middle = m_bottom + height / 2;
    addParagraph(card.title, type, colour, left, right);
    QPointF badgeLeft(left + titleWidth + gap * 0.7, middle);
    if ((badgeWidth > 0 || !result.isEmpty()) && type.widthOf(result) > room) {
        middle = m_bottom + height / 2;
        badgeLeft = {left, middle};
        m_bottom += height;
    }
    m_strokes.emplace_back([=, badge = card.badge, ink = theme().textOn(colour)](const Canvas &canvas) {
        canvas.text({right, middle}, Qt::AlignRight, result, type, colour);
        if (badgeWidth == 0)
            return;
        const QRectF pill(badgeLeft - QPointF(0, badgeType.pixels * 0.64),
                          QSizeF(badgeWidth, badgeType.pixels * 1.28));
        canvas.box(pill, height, colour);
        canvas.label(pill, badge, badgeType, ink);
    });
    m_bottom += 0.1 * m_style.text;
}

} // namespace stonestep
