#include "export/sheets/sheet_pages.h"

#include "figures/row/row_figure.h"
#include "figures/table/heatmap_figure.h"
#include "figures/words/explanation_figure.h"
#include "figures/words/recurrence_block.h"

namespace stonestep {
namespace {

constexpr double kMargin = 56;
constexpr double kUnit = 14;

Style printStyle()
{
    return {&Theme::of(ThemeId::Print), kUnit, 11};
}

/// A strip across the page.
struct Band {
    double height;
    std::function<void(const Canvas &, const QRectF &)> paint;
    double stretch = 0; ///< How much taller it may be where there is room.
    double gap = 0.5 * kUnit;
};
/// Bands that stay on one page.
using Bands = QList<Band>;

double heightOf(const Bands &bands)
{
    return std::accumulate(bands.begin(), bands.end(), 0.0,
                           [](double sum, const Band &band) { return sum + band.height + band.gap; });
}

Picture pageWith(const Bands &bands, QSizeF size, const QString &title)
{
    const auto paint = [=](const Canvas &canvas) {
        canvas.fill({{}, size}, Qt::white);
        QRectF area = inset({{}, size}, kMargin);
        const double stretch = std::accumulate(
            bands.begin(), bands.end(), 1.0, [](double sum, const Band &band) { return sum + band.stretch; });
        const double share = std::clamp((area.height() - heightOf(bands)) / stretch, 0.0, 1.0);
        for (const Band &band : bands) {
            area.setHeight(band.height + share * band.stretch);
            band.paint(canvas, area);
            area.moveTop(area.bottom() + band.gap);
        }
    };
    return {size, paint, title};
}

/// Every page but the first opens with `runningHead`.
QList<Picture> paginated(const QList<Bands> &groups, const Bands &runningHead, QSizeF size,
                         const QString &title)
{
    QList<Picture> pages;
    Bands page;
    for (const Bands &group : groups) {
        if (!page.isEmpty() && heightOf(page) + heightOf(group) > size.height() - 2 * kMargin)
            pages << pageWith(std::exchange(page, runningHead), size, title);
        page << group;
    }
    return pages << pageWith(page, size, title);
}

/// Texts side by side, each in its share of the width.
Band columnsBand(const QStringList &texts, const QList<double> &shares, Font type, double width)
{
    QList<QStringList> columns;
    qsizetype lines = 1;
    for (qsizetype index = 0; index < texts.size(); ++index) {
        columns << type.wrapped(texts[index], shares[index] * width - (texts.size() > 1 ? 0.5 * kUnit : 0));
        lines = std::max(lines, columns.last().size());
    }
    return {lines * type.pixels * Canvas::kLineSpacing, [=](const Canvas &canvas, const QRectF &area) {
                QPointF corner = area.topLeft();
                for (qsizetype index = 0; index < columns.size(); ++index) {
                    canvas.paragraph(corner, columns[index], type, printStyle().theme->text);
                    corner.rx() += shares[index] * width;
                }
            }};
}

Band textBand(const QString &text, Font type, double width)
{
    return columnsBand({text}, {1}, type, width);
}

Band headingBand(const SheetContent &content, double width)
{
    const Font labelType = printStyle().font(1.2).bold();
    const double room = width - labelType.widthOf(content.label) - 2 * kUnit;
    const Font type = printStyle().font(1.7).bold().fitted(content.heading, room, labelType.pixels);
    Band band = textBand(content.heading, type, room);
    band.paint = [=, heading = band.paint, label = content.label](const Canvas &canvas, const QRectF &area) {
        heading(canvas, area);
        canvas.text({area.right(), area.top() + type.pixels * 0.66}, Qt::AlignRight, label, labelType,
                    printStyle().theme->text);
    };
    return band;
}

Band recurrenceBand(const Typeset &recurrence, double width)
{
    const RecurrenceBlock block(recurrence, printStyle(), width);
    return {block.height(),
            [block](const Canvas &canvas, const QRectF &area) { block.paint(canvas, area.topLeft()); }};
}

/// A row of long numbers is set in small type, on as many lines as it takes.
Bands rowBands(const Board &board, const QRectF &page)
{
    const int size = board.row.count();
    const Style small = printStyle().shrunkTo(10);
    const int perLine = std::max(1, RowFigure(board, small, page).layout().capacity);
    const bool fits = perLine >= size;
    const double lines = board.row.hasPosts() ? (fits ? 7.6 : 4.4) : (fits ? 5.4 : 2.8);
    Bands bands;
    for (int first = 0; first < size; first += perLine) {
        const Cell items{first, std::min(size, first + perLine) - 1};
        bands << Band{lines * kUnit, [=](const Canvas &canvas, const QRectF &area) {
                          RowFigure(board, fits ? printStyle() : small, area, {.only = items}).paint(canvas);
                      }};
    }
    return bands;
}

Band workedCellBand(const Run &run, const Explanation &explanation, const QRectF &page)
{
    Board board = blankBoard(run);
    board.explanation = explanation;
    const Style small = printStyle().shrunkTo(0.85 * kUnit);
    return {ExplanationFigure(board, small, page).height(), [=](const Canvas &canvas, const QRectF &area) {
                ExplanationFigure(board, small, {area.topLeft(), page.size()}).paint(canvas);
            }};
}

Band tableBand(const Board &board, bool showsChoices)
{
    const int size = board.table.size();
    const double least = (std::min(2.4 * size, 15.0) + 2) * kUnit;
    const auto paint = [=](const Canvas &canvas, const QRectF &area) {
        HeatmapFigure figure(board, printStyle(), area, {.showsBestMoves = showsChoices});
        figure.hideCaption();
        figure.paint(canvas);
    };
    return {least, paint, (5 * size + 2) * kUnit - least};
}

Bands bandsOf(const SheetTask &task, const Run &run, const QRectF &page)
{
    Bands bands{textBand(task.prompt, printStyle().font(1.05).bold(), page.width())};
    if (task.recurrence)
        bands << recurrenceBand(*task.recurrence, page.width());
    if (task.row)
        bands << rowBands(*task.row, page);
    if (task.workedCell)
        bands << workedCellBand(run, *task.workedCell, page);
    if (task.table)
        bands << tableBand(*task.table, task.showsChoices);
    if (!task.answer.isEmpty())
        bands << textBand(task.answer, printStyle().font(), page.width());
    const Band rule{1.6 * kUnit, [](const Canvas &canvas, const QRectF &area) {
                        canvas.line({area.bottomLeft(), area.bottomRight()}, QPen(Qt::gray, 0.6));
                    }};
    bands << Bands(task.linesToWriteOn, rule);
    bands.last().gap = kUnit;
    return bands;
}

} // namespace

QList<Picture> pagesOf(const SheetContent &content, QSizeF page)
{
    const QRectF area = inset({{}, page}, kMargin);
    const Band heading = headingBand(content, area.width());
    QList<Bands> groups{{heading}};
    for (const QString &paragraph : content.paragraphs) {
        // Line by line, so that long instructions can run on to another page.
        for (const QString &line : printStyle().font().wrapped(paragraph, area.width())) {
            groups << Bands{textBand(line, printStyle().font(), page.width())};
            groups.last().last().gap = 0;
        }
        groups.last().last().gap = 0.7 * kUnit;
    }
    if (content.recurrence)
        groups << Bands{recurrenceBand(*content.recurrence, area.width())};
    groups.last().last().gap = kUnit;
    for (const SheetTask &task : content.tasks)
        groups << bandsOf(task, content.run, area);
    return paginated(groups, {heading}, page, content.fileTitle);
}

QList<Picture> pagesOf(const QList<KeyLine> &key, const QString &title, QSizeF page)
{
    const double width = page.width() - 2 * kMargin;
    const bool hasNames = !key.first().name.isEmpty();
    const QList<double> shares{0.07, hasNames ? 0.25 : 0.02, 0.2, 0.1, hasNames ? 0.38 : 0.61};
    const Font type = printStyle().font(0.85);
    const Bands head{textBand(title, printStyle().font(1.4).bold(), width),
                     columnsBand({Tr::tr("Sheet"), hasNames ? Tr::tr("Name") : QString(), Tr::tr("Row"),
                                  Tr::tr("Answer"), Tr::tr("Solution")},
                                 shares, type.bold(), width)};
    QList<Bands> groups{head};
    for (const KeyLine &line : key)
        groups << Bands{
            columnsBand({number(line.sheet), line.name, line.row, number(line.answer), line.solution}, shares,
                        type, width)};
    return paginated(groups, head, page, title);
}

} // namespace stonestep
