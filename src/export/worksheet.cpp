#include "export/worksheet.h"

#include "exercises/random_rows.h"
#include "export/image_formats.h"
#include "figures/explanation_figure.h"
#include "figures/heatmap_figure.h"
#include "figures/row_figure.h"
#include "io/files.h"
#include "model/names.h"
#include "problems/narration.h"

namespace stonestep {
namespace {

void checkSize(const Problem &problem, int size)
{
    if (size < Worksheets::kFewestItems || size > Worksheets::kMostItems)
        throw InputError(say(Tr::tr("A worksheet has room for %1 to %2 %3, not %4."),
                             Worksheets::kFewestItems, Worksheets::kMostItems, problem.wording().items,
                             grouped(size)));
}

QPageSize pageSizeOf(Paper paper)
{
    return {paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter};
}

/// Sets one sheet, or its key, from the top of the page down.
class Sheet
{
public:
    Sheet(const Canvas &canvas, const Run &run, QSizeF page, bool isKey)
        : m_canvas(canvas), m_run(run), m_wording(run.problem->wording()), m_rest(inset({{}, page}, 56)),
          m_isKey(isKey)
    {
    }

    void paint(int number)
    {
        const Font title = m_style.font(1.7).bold();
        m_canvas.text({m_rest.right(), m_rest.top() + title.pixels * 0.66}, Qt::AlignRight,
                      say(m_isKey ? Tr::tr("Key to sheet %1") : Tr::tr("Sheet %1"), number),
                      m_style.font(1.2).bold(), ink());
        write(m_wording.name, title);
        if (!m_isKey)
            write(Tr::tr("Name:") + " " + QString(44, u'_'), m_style.font(), 1.1);
        write(m_wording.rules + u' ' + say(Tr::tr("dp[i][j] is %1."), m_wording.cellMeaning), m_style.font());
        write(m_wording.baseFormula + u'\n' + m_wording.recurrence, m_style.font().bold(), 1);

        const Cell worked{0, 1};
        Board board = finishedBoard(m_run);
        board.showsHeat = false;
        if (!m_isKey) {
            board.knownPrefixSums = 1;
            board.filledTo = [worked](int i) { return i == 0 ? worked.j : i == 1 ? 1 : i - 1; };
        }
        task(m_run.problem->form().usesPrefixSums()
                 ? Tr::tr("Fill in the prefix sums. P[k] is the sum of the first k values.")
                 : say(Tr::tr("Here are your %1."), m_wording.items));
        paintRow(board);

        task(say(Tr::tr("Fill in the table, shortest intervals first. %1 is worked for you."), worked));
        paintWorkedCell(worked);
        HeatmapFigure table(board, m_style, take(m_rest.height() / m_style.text - 5));
        table.hideCaption();
        table.paint(m_canvas);

        task(say(Tr::tr("The answer is %1 = %2"), m_run.solution->whole(),
                 m_isKey ? asText(m_run.solution->answer()) : QString(12, u'_')));
        if (m_isKey)
            write(m_run.problem->answerSentence(*m_run.solution), m_style.font());
    }

private:
    QColor ink() const { return m_style.theme->text; }

    void write(const QString &text, Font type, double gap = 0.5)
    {
        m_rest.setTop(m_canvas.paragraph(m_rest.topLeft(), type.wrapped(text, m_rest.width()), type, ink()) +
                      gap * m_style.text);
    }

    void task(const QString &text) { write(say("%1. %2", ++m_tasks, text), m_style.font(1.05).bold()); }

    QRectF take(double lines)
    {
        const QRectF area(m_rest.topLeft(), QSizeF(m_rest.width(), lines * m_style.text));
        m_rest.setTop(area.bottom() + m_style.text);
        return area;
    }

    /// A row of long numbers is set in small type, on as many lines as it takes.
    void paintRow(const Board &board)
    {
        const int size = m_run.solution->size();
        const bool hasPosts = m_run.problem->form().usesPrefixSums();
        const Style small = m_style.shrunkTo(10);
        const int perLine = RowFigure(board, small, m_rest).capacity();
        if (perLine >= size) {
            RowFigure(board, m_style, take(hasPosts ? 7.6 : 5.4), {.only = m_run.solution->whole()})
                .paint(m_canvas);
            return;
        }
        for (int first = 0; first < size; first += perLine) {
            const QRectF strip = take(hasPosts ? 4.4 : 2.8);
            RowFigure(board, small, strip, {.only = Cell{first, std::min(size, first + perLine) - 1}})
                .paint(m_canvas);
            m_rest.setTop(strip.bottom() + 0.4 * m_style.text);
        }
    }

    void paintWorkedCell(Cell cell)
    {
        Board board = boardAt(m_run, m_run.timeline->stretchOf(cell).last);
        board.explanation = {
            .caption = {}, .headline = board.explanation.headline, .cards = board.explanation.cards};
        const Style small = m_style.shrunkTo(0.85 * m_style.text);
        const ExplanationFigure figure(board, small, m_rest);
        figure.paint(m_canvas);
        m_rest.setTop(m_rest.top() + figure.height() + 0.5 * m_style.text);
    }

    const Canvas &m_canvas;
    const Run &m_run;
    const Problem::Wording &m_wording;
    Style m_style{&Theme::of(ThemeId::Print), 14, 11};
    QRectF m_rest;
    bool m_isKey;
    int m_tasks = 0;
};

} // namespace

QList<Name<Paper>> namesOf(Paper)
{
    return {{Paper::A4, "a4", Tr::tr("A4")}, {Paper::Letter, "letter", Tr::tr("Letter")}};
}

std::vector<Row> Worksheets::randomRows(const Problem &problem, int size, int copies, int seed)
{
    checkSize(problem, size);
    if (copies < 1 || copies > kMostCopies)
        throw InputError(
            say(Tr::tr("The number of copies must be from 1 to %1, not %2."), kMostCopies, grouped(copies)));
    const ValueRange values = problem.facts().randomValues;
    const double possible = std::pow(values.high - values.low + 1, size + problem.facts().extraValues);
    if (copies > possible)
        throw InputError(
            say(Tr::tr("There are only %1 different rows of %2 %3. Use longer rows or fewer copies."),
                qRound(possible), size, problem.wording().items));
    QRandomGenerator generator(seed);
    std::vector<Row> rows;
    while (std::ssize(rows) < copies) {
        Row row = randomRow(problem, size, generator);
        if (std::ranges::find(rows, row) == rows.end())
            rows.push_back(std::move(row));
    }
    return rows;
}

Picture Worksheets::page(int index, bool isKey) const
{
    checkSize(*problem, problem->sizeOf(rows[index]));
    const QSizeF size = pageSizeOf(paper).sizePixels(kDotsPerInch);
    return {
        size,
        [=, run = Run::solve({problem, rows[index]})](const Canvas &canvas) {
            canvas.fill({{}, size}, Qt::white);
            Sheet(canvas, run, size, isKey).paint(index + 1);
        },
        say(isKey ? Tr::tr("%1: key to the worksheet") : Tr::tr("%1: worksheet"), problem->wording().name)};
}

bool Worksheets::write(const QString &path, const QString &keyPath, const Progress &progress) const
{
    if (!keyPath.isEmpty() && isSameFile(path, keyPath))
        throw InputError(Tr::tr("The worksheet and its key need different files."));
    PdfPages sheets(pageSizeOf(paper));
    PdfPages keys(pageSizeOf(paper));
    for (int index = 0; index < std::ssize(rows); ++index) {
        sheets.add(page(index, false));
        if (!keyPath.isEmpty())
            keys.add(page(index, true));
        if (progress && !progress((index + 1) / static_cast<double>(rows.size())))
            return false;
    }
    FileBatch files;
    files.add(path, sheets.finish());
    if (!keyPath.isEmpty())
        files.add(keyPath, keys.finish());
    files.commit();
    return true;
}

} // namespace stonestep
