#include "figures/slide_figure.h"

#include "figures/calls/call_tree_figure.h"
#include "figures/calls/cost_figure.h"
#include "figures/flights_figure.h"
#include "figures/greedy_figure.h"
#include "figures/row/row_figure.h"
#include "figures/table/heatmap_figure.h"
#include "figures/words/code_figure.h"
#include "figures/words/explanation_figure.h"
#include "narration/printed_code.h"

#include <QRegularExpression>

namespace stonestep {
namespace {

/// Past these, a note's type gets smaller, and then its lines run on, so that the panes keep their room.
constexpr int kMostFullSizeLines = 5;
constexpr int kMostLineBreaks = 9;

QString tidiedNote(const QString &note)
{
    static const QRegularExpression lineBreak("\\R");
    QStringList lines = note.trimmed().split(lineBreak);
    if (lines.size() > kMostLineBreaks)
        lines = lines.first(kMostLineBreaks) << lines.sliced(kMostLineBreaks).join(u' ');
    for (QString &line : lines)
        line = line.simplified();
    return lines.join(u'\n');
}

} // namespace

Banner::Banner(const Scene &scene, const Style &style, double width, QString counter)
    : m_style(style), m_width(width), m_counter(std::move(counter)),
      m_titleType(style.font(scene.view.isText() ? 1.7 : 1.1).bold()), m_noteType(style.font(0.8))
{
    m_room = width - 2.5 * style.text - m_noteType.widthOf(m_counter);
    const QString title = scene.title.simplified();
    const QString note = tidiedNote(scene.note);
    m_title = m_titleType.wrapped(title, m_room);
    m_note = m_noteType.wrapped(note, m_room);
    if (m_note.size() > kMostFullSizeLines) {
        const double share = std::max(0.7, kMostFullSizeLines / static_cast<double>(m_note.size()));
        m_noteType.pixels = qRound(m_noteType.pixels * share);
        m_note = m_noteType.wrapped(note, m_room);
    }
    const double titleWidth = m_titleType.widthOf(title) + style.text;
    if (!title.isEmpty() && m_note.size() <= 1 && !title.isRightToLeft() && !note.isRightToLeft() &&
        titleWidth + m_noteType.widthOf(note) <= m_room)
        m_noteIndent = titleWidth;
}

double Banner::height() const
{
    const qsizetype noteLines = m_noteIndent > 0 ? 0 : m_note.size();
    const double text = Canvas::kLineSpacing * static_cast<double>(m_title.size() * m_titleType.pixels +
                                                                   noteLines * m_noteType.pixels);
    return text == 0 ? 0 : text + 0.2 * m_style.text;
}

void Banner::paint(const Canvas &canvas, QPointF topLeft) const
{
    const QPointF top = topLeft + QPointF(m_style.text, 0.3 * m_style.text);
    const double below = paintLines(canvas, top, m_title, m_titleType, m_style.theme->text);
    const double beside =
        top.y() + (m_titleType.pixels - m_noteType.pixels) * (Canvas::kLineSpacing + 0.7) / 2;
    if (height() > 0)
        canvas.text({m_width - m_style.text, beside + m_noteType.pixels * Canvas::kLineSpacing / 2},
                    Qt::AlignRight, m_counter, m_noteType, m_style.theme->mutedText);
    paintLines(canvas, {top.x() + m_noteIndent, m_noteIndent > 0 ? beside : below}, m_note, m_noteType,
               m_style.theme->mutedText);
}

double Banner::paintLines(const Canvas &canvas, QPointF top, const QStringList &lines, Font type,
                          const QColor &colour) const
{
    for (const QString &line : lines) {
        const QString words = line.trimmed();
        const double indent = words.isRightToLeft() ? m_room - type.widthOf(words) : 0;
        top.setY(canvas.paragraph(top + QPointF(indent, 0), {words}, type, colour));
    }
    return top.y();
}

SlideFigure::SlideFigure(const Board &board, const Theme &theme, const QRectF &area, const Scene &scene,
                         Staging staging, QString counter)
    : Figure(board, Style::projected(theme, area.size()), area), m_scene(scene),
      m_staging(std::move(staging)), m_counter(std::move(counter))
{
}

void SlideFigure::paint(const Canvas &canvas) const
{
    canvas.fill(m_area, theme().window);
    const Banner banner(m_scene, m_style, m_area.width(), m_counter);
    banner.paint(canvas, m_area.topLeft());
    const Arrangement arrangement = arrangedIn(m_area.adjusted(0, banner.height(), 0, 0));
    std::optional<Listing> listing;
    if (arrangement.panes.contains(Pane::Code))
        listing = listingOf(m_board.run, Language::Python);
    std::vector<std::unique_ptr<Figure>> figures;
    for (const auto &[pane, rect] : arrangement.panes) {
        paintCard(canvas, m_style, rect);
        figures.push_back(figureOf(pane, cardContent(m_style, rect), listing));
        figures.back()->paint(canvas);
    }
    FlightsFigure(m_board, m_style, [&](const NumberPlace &where) {
        std::optional<QRectF> place;
        for (const auto &figure : figures)
            place = place ? place : figure->placeOf(where);
        return place;
    }).paint(canvas);
}

/// A small table that could not show its numbers beside the other panes of its column gets all of it.
Arrangement SlideFigure::arrangedIn(const QRectF &area) const
{
    Panes panes = m_staging.panes;
    // Once a solution is drawn on the row, the calls that found it give way.
    if (m_board.drawing.hasShapes() && panes.contains(Pane::Row) && panes.contains(Pane::Table))
        panes.erase(Pane::Calls);
    const auto arranged = [&] {
        return Arrangement(
            {panes, RowFigure::naturalHeight(m_board), table().size(), true, 0, m_staging.rowLeads}, area,
            m_style);
    };
    if (panes.contains(Pane::Table) && !m_board.run.isEmpty() &&
        table().size() <= TableLayout::kMostClassroomItems) {
        const Board finished = finishedBoard(m_board.run); // So that all steps are arranged alike.
        const QRectF content = cardContent(m_style, arranged().panes.at(Pane::Table));
        if (!HeatmapFigure(finished, m_style, content, m_scene.view.tableLook).showsNumbers())
            std::erase_if(panes, [](Pane pane) {
                return pane == Pane::Calls || pane == Pane::Code || pane == Pane::Cost;
            });
    }
    return arranged();
}

std::unique_ptr<Figure> SlideFigure::figureOf(Pane pane, const QRectF &content,
                                              const std::optional<Listing> &listing) const
{
    switch (pane) {
    case Pane::Row: return std::make_unique<RowFigure>(m_board, m_style, content);
    case Pane::Table:
        return std::make_unique<HeatmapFigure>(m_board, m_style, content, m_scene.view.tableLook);
    case Pane::Calls: return std::make_unique<CallTreeFigure>(m_board, m_style, content);
    case Pane::Cost: return std::make_unique<CostFigure>(m_board, m_style, content);
    case Pane::Greedy: return std::make_unique<GreedyFigure>(m_board, m_style, content);
    case Pane::Code:
    case Pane::Explanation: break;
    }
    if (pane == Pane::Code && listing)
        return std::make_unique<CodeFigure>(m_board, m_style, content, *listing);
    return std::make_unique<ExplanationFigure>(m_board, m_style, content);
}

} // namespace stonestep
