#include "figures/finding_figure.h"

#include "figures/row/row_figure.h"
#include "figures/table/heatmap_figure.h"
#include "figures/words/explanation_figure.h"

namespace stonestep {

Board FindingFigure::theirBoard() const
{
    Board board = finishedBoard(m_finding.theirs.isEmpty() ? m_finding.right : m_finding.theirs);
    board.marks.wrong = m_finding.wrongCells;
    if (!m_finding.theirs.isEmpty())
        return board;
    board.table.hidesBestMoves = true;
    board.table.fills = [valueOf = m_finding.theirValue](Cell cell) { return valueOf(cell).has_value(); };
    board.table.otherValues = [valueOf = m_finding.theirValue](Cell cell) {
        return valueOf(cell).value_or(0);
    };
    for (const Cell cell : m_finding.wrongCells)
        board.table.heat.include(board.table.value(cell));
    return board;
}

Explanation FindingFigure::reasons() const
{
    Card card{.tone = Tone::Bad,
              .title = m_finding.mistake.isEmpty() ? Tr::tr("The difference") : m_finding.mistake,
              .isStressed = true};
    for (const QString &line : m_finding.working + QStringList{m_finding.advice}) {
        if (!line.isEmpty())
            card.lines << Card::Line{{}, line};
    }
    return {.caption = {},
            .cards = card.lines.isEmpty() ? QList<Card>() : QList{card},
            .sentence = m_finding.refutation};
}

void FindingFigure::paint(const Canvas &canvas) const
{
    const Theme &theme = *m_style.theme;
    const double unit = m_style.text;
    QRectF rest = m_area;
    const auto write = [&](const QString &text, Font type, const QColor &colour) {
        if (text.isEmpty())
            return;
        const auto mostLines =
            static_cast<qsizetype>(rest.height() * 0.6 / (type.pixels * Canvas::kLineSpacing));
        rest.setTop(canvas.paragraph(rest.topLeft(), type.wrapped(text, rest.width()).mid(0, mostLines + 1),
                                     type, colour) +
                    0.2 * unit);
    };
    write(m_finding.headline, m_style.font(1.5).bold(),
          m_finding.verdict == Verdict::Agrees ? theme.good : theme.bad);
    write(m_finding.detail, m_style.font(),
          m_finding.verdict == Verdict::Fails ? theme.text : theme.mutedText);
    write(m_finding.readAs.notes.join(u' '), m_style.font(), theme.mutedText);
    if (m_finding.right.isEmpty())
        return;

    Board right = finishedBoard(m_finding.right);
    right.explanation = reasons();
    const double wordsHeight =
        ExplanationFigure(right, m_style, rest.adjusted(0, rest.height() * 0.55, 0, 0)).height();
    ExplanationFigure(right, m_style, rest.adjusted(0, rest.height() - wordsHeight, 0, 0)).paint(canvas);
    rest.setBottom(rest.bottom() - wordsHeight);

    right.row.hidesPosts = true;
    const double rowHeight = std::min((right.row.rules().width ? 6 : 4.4) * unit, rest.height() * 0.3);
    const QRectF strip(rest.topLeft(), QSizeF(rest.width(), rowHeight));
    const bool fitsWhole = RowFigure(right, m_style, strip).layout().capacity >= right.row.count();
    RowFigure(right, m_style, strip,
              {.only = fitsWhole ? std::optional(Cell{0, right.row.count() - 1}) : std::nullopt})
        .paint(canvas);
    paintTables(canvas, rest.adjusted(0, rowHeight + 0.5 * unit, 0, 0));
}

void FindingFigure::paintTables(const Canvas &canvas, const QRectF &area) const
{
    Board right = finishedBoard(m_finding.right);
    right.cell = m_finding.cell;
    QList<std::pair<QString, Board>> tables{{Tr::tr("The right table"), right}};
    if (!m_finding.theirs.isEmpty() || (m_finding.theirValue && m_finding.size == right.table.size()))
        tables.prepend({Tr::tr("Yours"), theirBoard()});
    // Equal numbers get equal colours in both tables.
    tables.last().second.table.heat.include(tables.first().second.table.heat);
    tables.first().second.table.heat = tables.last().second.table.heat;
    const double width = area.width() / static_cast<double>(tables.size());
    for (double left = area.left(); const auto &[title, board] : tables) {
        const QRectF place(left, area.top() + 1.5 * m_style.text, width - m_style.text,
                           area.height() - 1.5 * m_style.text);
        HeatmapFigure figure(board, m_style, place);
        figure.hideCaption();
        figure.paint(canvas);
        const QRectF cells = figure.grid().viewport();
        canvas.text({cells.center().x(), cells.top() - 2.1 * m_style.text}, Qt::AlignHCenter, title,
                    m_style.font().bold(), m_style.theme->text);
        left += width;
    }
}

} // namespace stonestep
