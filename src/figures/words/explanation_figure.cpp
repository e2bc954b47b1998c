#include "figures/words/explanation_figure.h"

#include "figures/words/points_figure.h"
#include "figures/words/recurrence_block.h"

#include <QRegularExpression>

#include <numeric>
#include <ranges>

namespace stonestep {

ExplanationFigure::ExplanationFigure(const Board &board, const Style &style, const QRectF &area)
    : Figure(board, style, area),
      m_mostListed(std::ranges::count_if(board.explanation.cards, &Card::isListed))
{
    // Each stage gives up a little more, and takes the largest type that then fits. A larger wanted size can
    // therefore never end in a smaller one.
    constexpr int kSmallest = 8;
    const int wanted = qRound(style.text);
    const int least = std::min(wanted, qRound(style.least));
    const auto fitsWith = [&](Detail detail, int smallest, int largest) {
        m_detail = detail;
        return fitLargest(style, smallest, largest);
    };
    if (fitsWith(Detail::All, wanted, wanted) ||
        fitsWith(Detail::NoFootnote, std::max(least, qRound(0.9 * wanted)), wanted) ||
        fitsWith(Detail::TightList, least, std::max(least, qRound(0.9 * wanted))) ||
        fitsWith(Detail::StressedLines, least, least))
        return;
    while (m_mostListed > 2) {
        const int excess = static_cast<int>((height() - m_area.height()) / (1.7 * m_style.text));
        m_mostListed = std::max<qsizetype>(2, m_mostListed - std::max(1, excess));
        if (fitsWith(Detail::StressedLines, least, least))
            return;
    }
    fitsWith(Detail::CaseInUse, std::min(kSmallest, least), least);
}

bool ExplanationFigure::fitLargest(const Style &wanted, int smallest, int largest)
{
    const auto fitsAt = [&](int size) {
        m_style = {wanted.theme, static_cast<double>(size), std::min<double>(qRound(wanted.least), size)};
        layOut();
        return m_bottom <= m_area.bottom() + 1;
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
    if (where.kind != NumberPlace::Kind::Operand && where.kind != NumberPlace::Kind::Result)
        return std::nullopt;
    const QRegularExpression alone(R"((?<![\d\[−]))" + QRegularExpression::escape(where.text) +
                                   R"((?![\d\]]))");
    for (const HeadlineRow &row : m_headline | std::views::reverse) {
        const bool endsInResult = &row == &m_headline.back() && where.kind == NumberPlace::Kind::Operand;
        const qsizetype start = (endsInResult ? row.text.section(u'=', 0, -2) : row.text).lastIndexOf(alone);
        if (start >= 0)
            return QRectF(row.left + QPointF(row.type.widthOf(row.text.left(start)), -row.type.pixels / 2.0),
                          QSizeF(row.type.widthOf(where.text), row.type.pixels));
    }
    return std::nullopt;
}

void ExplanationFigure::paint(const Canvas &canvas) const
{
    if (!m_board.explanation.points.isEmpty())
        PointsFigure(m_board, m_style, m_area).paint(canvas);
    for (const auto &stroke : m_strokes)
        stroke(canvas);
}

void ExplanationFigure::layOut()
{
    const Explanation &explanation = m_board.explanation;
    const auto addLine = [this](const QString &text, Font type, const QColor &colour) {
        addParagraph(text, type, colour, m_area.left(), m_area.right());
    };
    m_strokes.clear();
    m_headline.clear();
    m_scorePlaces.clear();
    m_bottom = m_area.top();
    addLine(explanation.caption, m_style.font(0.88).bold(),
            m_board.table.isMistake() ? theme().bad : theme().mutedText);
    m_bottom += 0.15 * m_style.text;
    if (explanation.recurrence)
        addRecurrence(*explanation.recurrence);
    if (!explanation.recurrence || m_detail < Detail::TightList)
        addLine(explanation.formula, m_style.font(), theme().mutedText);
    if (explanation.scores.isEmpty())
        addHeadline();
    else
        addScores();
    // The rules come before anything that speaks of a cell.
    const bool leadsWithWords = !m_board.run.isEmpty() && m_board.step.action == Action::Intro;
    if (!leadsWithWords)
        addCards();
    m_bottom += 0.1 * m_style.text;
    addLine((explanation.sentence + u' ' + explanation.keyHint).trimmed(), m_style.font(1.05), theme().text);
    if (leadsWithWords) {
        m_bottom += 0.6 * m_style.text;
        addCards();
    }
    if (m_detail == Detail::All && !explanation.footnote.isEmpty()) {
        m_bottom += 0.6 * m_style.text;
        addLine(explanation.footnote, m_style.font(0.88), theme().mutedText);
    }
}

void ExplanationFigure::addParagraph(const QString &text, Font type, const QColor &colour, double left,
                                     double right)
{
    const QStringList lines = type.wrapped(text, right - left);
    m_strokes.emplace_back(
        [=, top = m_bottom](const Canvas &canvas) { canvas.paragraph({left, top}, lines, type, colour); });
    m_bottom += static_cast<double>(lines.size()) * type.pixels * Canvas::kLineSpacing;
}

void ExplanationFigure::addRecurrence(Typeset typeset)
{
    if (m_detail == Detail::CaseInUse && std::ranges::any_of(typeset.cases, &Typeset::Case::isInUse)) {
        typeset.cases.removeIf([](const Typeset::Case &line) { return !line.isInUse; });
        typeset.cases.first().condition.clear();
        typeset.definitions.clear();
    }
    const RecurrenceBlock block(typeset, m_style, m_area.width());
    m_strokes.emplace_back(
        [block, top = QPointF(m_area.left(), m_bottom)](const Canvas &canvas) { block.paint(canvas, top); });
    m_bottom += block.height() + (m_style.text > m_style.least ? 0.5 : 0.15) * m_style.text;
}

void ExplanationFigure::addHeadline()
{
    const double share = m_style.text > m_style.least ? 1.6 : 1.3;
    const Font type = m_style.font(share).bold().fitted(m_board.explanation.headlineText(), m_area.width(),
                                                        m_style.font(1.15).pixels);
    Pieces pieces;
    for (const Span &span : m_board.explanation.headline)
        pieces << Piece{span.text, theme().colour(span.tone)};
    for (const Pieces &line : type.wrapped(pieces, m_area.width())) {
        const QPointF left(m_area.left(), m_bottom + type.pixels * 0.68);
        m_strokes.emplace_back([=](const Canvas &canvas) { canvas.text(left, line, type); });
        m_headline.push_back({left, {}, type});
        for (const Piece &piece : line)
            m_headline.back().text += piece.text;
        m_bottom += type.pixels * 1.25;
    }
    m_bottom += (m_style.text > m_style.least ? 0.4 : 0.25) * m_style.text;
}

} // namespace stonestep
