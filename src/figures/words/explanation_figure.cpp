#include "figures/words/explanation_figure.h"

#include "figures/words/points_figure.h"
#include "figures/words/recurrence_block.h"

#include <numeric>

namespace stonestep {

ExplanationFigure::ExplanationFigure(const Board &board, const Style &style, const QRectF &area)
    : Figure(board, style, area), m_savings{std::ranges::count_if(board.explanation.cards, &Card::isListed)},
      m_column(style, area)
{
    // Each stage gives up a little more, and takes the largest type that then fits. A larger wanted size can
    // therefore never end in a smaller one.
    constexpr int kSmallest = 8;
    const int wanted = qRound(style.text);
    const int least = std::min(wanted, qRound(style.least));
    const int nearly = std::max(least, qRound(0.9 * wanted));
    if (fitLargest(style, wanted, wanted))
        return;
    m_hasFootnote = false;
    if (fitLargest(style, nearly, wanted))
        return;
    m_savings.hasTightList = true;
    if (fitLargest(style, least, nearly))
        return;
    m_savings.hasOnlyStressedLines = true;
    while (!fitLargest(style, least, least)) {
        if (m_savings.mostListed <= 2) {
            m_hasEveryCase = false;
            fitLargest(style, std::min(kSmallest, least), least);
            return;
        }
        const int excess = static_cast<int>((height() - m_area.height()) / (1.7 * m_style.text));
        m_savings.mostListed = std::max<qsizetype>(2, m_savings.mostListed - std::max(1, excess));
    }
}

bool ExplanationFigure::fitLargest(const Style &wanted, int smallest, int largest)
{
    const auto fitsAt = [&](int size) {
        m_style = {wanted.theme, static_cast<double>(size), std::min<double>(qRound(wanted.least), size)};
        layOut();
        return m_column.bottom <= m_area.bottom() + 1;
    };
    if (fitsAt(largest))
        return true;
    if (smallest == largest || !fitsAt(smallest))
        return false;
    while (largest - smallest > 1) {
        const int middle = std::midpoint(smallest, largest);
        (fitsAt(middle) ? smallest : largest) = middle;
    }
    return qRound(m_style.text) == smallest || fitsAt(smallest);
}

std::optional<QRectF> ExplanationFigure::placeOf(const NumberPlace &where) const
{
    if (where.kind == NumberPlace::Kind::Score)
        return where.index < m_scorePlaces.size() ? std::optional(m_scorePlaces[where.index]) : std::nullopt;
    const QList<Span> &spans = m_board.explanation.headline;
    if (where.kind != NumberPlace::Kind::Headline || where.index >= spans.size())
        return std::nullopt;
    qsizetype start = textOf(spans.first(where.index)).size();
    for (const HeadlineRow &row : m_headline) {
        if (start < row.text.size())
            return QRectF(row.left + QPointF(row.type.widthOf(row.text.first(start)), -row.type.pixels / 2.0),
                          QSizeF(row.type.widthOf(spans[where.index].text), row.type.pixels));
        start -= row.text.size();
    }
    return std::nullopt;
}

void ExplanationFigure::paint(const Canvas &canvas) const
{
    if (!m_board.explanation.points.isEmpty())
        PointsFigure(m_board, m_style, m_area).paint(canvas);
    for (const auto &stroke : m_column.strokes)
        stroke(canvas);
}

void ExplanationFigure::layOut()
{
    const Explanation &explanation = m_board.explanation;
    const auto addLine = [this](const QString &text, Font type, const QColor &colour) {
        m_column.addParagraph(text, type, colour, m_area.left(), m_area.right());
    };
    m_column = {m_style, m_area};
    CardSetter cards(m_column, m_savings);
    m_headline.clear();
    m_scorePlaces.clear();
    addLine(explanation.caption, m_style.font(0.88).bold(),
            m_board.table.isMistake() ? theme().bad : theme().mutedText);
    m_column.bottom += 0.15 * m_style.text;
    if (explanation.recurrence)
        addRecurrence(*explanation.recurrence);
    if (!explanation.recurrence || !m_savings.hasTightList)
        addLine(explanation.formula, m_style.font(), theme().mutedText);
    if (explanation.scores.isEmpty())
        addHeadline();
    else
        m_scorePlaces = cards.addScores(explanation.scores);
    // The rules come before anything that speaks of a cell.
    const bool leadsWithWords = !m_board.run.isEmpty() && m_board.step.action == Action::Intro;
    if (!leadsWithWords)
        cards.addCards(explanation.cards);
    m_column.bottom += 0.1 * m_style.text;
    addLine((explanation.sentence + u' ' + explanation.keyHint).trimmed(), m_style.font(1.05), theme().text);
    if (leadsWithWords) {
        m_column.bottom += 0.6 * m_style.text;
        cards.addCards(explanation.cards);
    }
    if (m_hasFootnote && !explanation.footnote.isEmpty()) {
        m_column.bottom += 0.6 * m_style.text;
        addLine(explanation.footnote, m_style.font(0.88), theme().mutedText);
    }
}

void ExplanationFigure::addRecurrence(Typeset typeset)
{
    if (!m_hasEveryCase && std::ranges::any_of(typeset.cases, &Typeset::Case::isInUse)) {
        typeset.cases.removeIf([](const Typeset::Case &line) { return !line.isInUse; });
        typeset.cases.first().condition.clear();
        typeset.definitions.clear();
    }
    const RecurrenceBlock block(typeset, m_style, m_area.width());
    m_column.strokes.emplace_back([block, top = QPointF(m_area.left(), m_column.bottom)](
                                      const Canvas &canvas) { block.paint(canvas, top); });
    m_column.bottom += block.height() + (m_style.text > m_style.least ? 0.5 : 0.15) * m_style.text;
}

void ExplanationFigure::addHeadline()
{
    const double share = m_style.text > m_style.least ? 1.6 : 1.3;
    const Font type = m_style.font(share).bold().fitted(m_board.explanation.headlineText(), m_area.width(),
                                                        m_style.font(1.15).pixels);
    Pieces pieces;
    for (const Span &span : m_board.explanation.headline) {
        if (!pieces.isEmpty() && pieces.last().colour == theme().colour(span.tone))
            pieces.last().text += span.text;
        else
            pieces << Piece{span.text, theme().colour(span.tone)};
    }
    for (const Pieces &line : type.wrapped(pieces, m_area.width())) {
        const QPointF left(m_area.left(), m_column.bottom + type.pixels * 0.68);
        m_column.strokes.emplace_back([=](const Canvas &canvas) { canvas.text(left, line, type); });
        m_headline.push_back({left, {}, type});
        for (const Piece &piece : line)
            m_headline.back().text += piece.text;
        m_column.bottom += type.pixels * 1.25;
    }
    m_column.bottom += (m_style.text > m_style.least ? 0.4 : 0.25) * m_style.text;
}

} // namespace stonestep
