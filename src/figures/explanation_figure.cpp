#include "figures/explanation_figure.h"

#include "figures/recurrence_block.h"

namespace stonestep {

ExplanationFigure::ExplanationFigure(const Board &board, const Style &style, const QRectF &area)
    : Figure(board, style, area),
      m_mostListed(std::ranges::count_if(board.explanation.cards, &Card::isListed))
{
    constexpr double kSmallest = 8;
    for (layOut(); !fits() && m_style.text > kSmallest; layOut())
        makeShorter(style);
}

void ExplanationFigure::makeShorter(const Style &wanted)
{
    const double smaller = m_style.text * std::clamp(std::sqrt(m_area.height() / height()), 0.8, 0.95);
    // A list is set tighter before the type comes down to its least size.
    const double floor =
        m_detail < Detail::TightList ? std::max(0.9 * wanted.text, wanted.least) : wanted.least;
    if (m_detail == Detail::All && !m_board.explanation.footnote.isEmpty())
        m_detail = Detail::NoFootnote;
    else if (m_style.text > floor)
        m_style = m_style.shrunkTo(std::max(smaller, floor));
    else if (m_detail < Detail::StressedLines)
        m_detail = m_detail < Detail::TightList ? Detail::TightList : Detail::StressedLines;
    else if (m_mostListed > 2)
        m_mostListed = std::max<qsizetype>(
            2, m_mostListed -
                   std::max(1, static_cast<int>((height() - m_area.height()) / (1.7 * m_style.text))));
    else if (m_detail != Detail::CaseInUse)
        m_detail = Detail::CaseInUse;
    else
        m_style = m_style.shrunkTo(smaller);
}

void ExplanationFigure::paint(const Canvas &canvas) const
{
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
    m_bottom = m_area.top();
    addLine(explanation.caption, m_style.font(0.88).bold(),
            m_board.table.isMistake() ? theme().bad : theme().mutedText);
    m_bottom += 0.15 * m_style.text;
    if (explanation.recurrence)
        addRecurrence(*explanation.recurrence);
    if (!explanation.recurrence || m_detail < Detail::TightList)
        addLine(explanation.formula, m_style.font(), theme().mutedText);
    addHeadline();
    addCards();
    m_bottom += 0.1 * m_style.text;
    addLine(explanation.sentence, m_style.font(1.05), theme().text);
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
        m_bottom += type.pixels * 1.25;
    }
    m_bottom += (m_style.text > m_style.least ? 0.4 : 0.25) * m_style.text;
}

} // namespace stonestep
