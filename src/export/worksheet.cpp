#include "export/worksheet.h"

#include "exercises/random_rows.h"
#include "export/image_formats.h"
#include "figures/explanation_figure.h"
#include "figures/heatmap_figure.h"
#include "figures/recurrence_block.h"
#include "figures/row_figure.h"
#include "io/files.h"
#include "model/names.h"
#include "problems/narration.h"
#include "problems/solution_words.h"
#include "problems/typeset.h"

namespace stonestep {
namespace {

void checkSize(const Problem &problem, int size)
{
    if (size < Worksheets::kFewestItems || size > Worksheets::kMostItems)
        throw InputError(say(Tr::tr("A worksheet has room for %1 to %2 %3, not %4."),
                             Worksheets::kFewestItems, Worksheets::kMostItems, problem.row.items,
                             grouped(size)));
}

QPageSize pageSizeOf(Paper paper)
{
    return {paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter};
}

/// The first that is no base case.
Cell workedCellOf(const Run &run)
{
    return {0, run.instance().baseLength()};
}

/// Sets one sheet, or its key, from the top of the page down.
class Sheet
{
public:
    Sheet(const Canvas &canvas, const Run &run, QSizeF page, bool isKey)
        : m_canvas(canvas), m_run(run), m_problem(run.problem()), m_rest(inset({{}, page}, 56)), m_isKey(isKey)
    {
    }

    void paint(int number)
    {
        const Font title = m_style.font(1.7).bold();
        const QString sheet = say(m_isKey ? Tr::tr("Key to sheet %1") : Tr::tr("Sheet %1"), number);
        m_canvas.text({m_rest.right(), m_rest.top() + title.pixels * 0.66}, Qt::AlignRight, sheet,
                      m_style.font(1.2).bold(), ink());
        write(m_problem.name, title.fitted(m_problem.name, m_rest.width() - 11 * m_style.text));
        if (!m_isKey)
            write(Tr::tr("Name:") + " " + QString(44, u'_'), m_style.font(), 1.1);
        paintRules();

        const Cell worked = workedCellOf(m_run);
        Board board = finishedBoard(m_run);
        board.table.showsHeat = false;
        if (!m_isKey) {
            board.row.knownPrefixSums = 1;
            board.table.filledTo = [worked](int i) { return i <= worked.j ? worked.j : i - 1; };
        }
        task(board.row.hasPosts() ? Tr::tr("Fill in the prefix sums. P[k] is the sum of the first k values.")
                                  : say(Tr::tr("Here are your %1."), m_problem.row.items));
        paintRow(board);

        task(say(Tr::tr("Fill in the table, shortest intervals first. %1 is worked for you."), board.table.nameOf(worked)));
        paintWorkedCell(worked);
        HeatmapFigure table(board, m_style, take(m_rest.height() / m_style.text - (m_isKey ? 7 : 4)));
        table.hideCaption();
        table.paint(m_canvas);

        const QString equation = answerEquation(m_run);
        task(say(Tr::tr("The answer is %1"),
                 m_isKey ? equation : say("%1 = %2", equation.section(" = ", 0, 0), QString(12, u'_'))));
        if (m_isKey)
            write(answerSentence(m_run), m_style.font());
    }

private:
    QColor ink() const { return m_style.theme->text; }

    void write(const QString &text, Font type, double gap = 0.5)
    {
        m_rest.setTop(m_canvas.paragraph(m_rest.topLeft(), type.wrapped(text, m_rest.width()), type, ink()) +
                      gap * m_style.text);
    }

    void paintRules()
    {
        const Recurrence &recurrence = m_run.instance().recurrence();
        const QString meaning = m_problem.cellMeaning.isEmpty()
                                    ? QString()
                                    : say(Tr::tr("%1 is %2."), recurrence.cellStyle.of("i", "j"), m_problem.cellMeaning);
        write((m_problem.rules + u' ' + meaning).trimmed(), m_style.font());
        const RecurrenceBlock block(typeset(recurrence), m_style, m_rest.width());
        block.paint(m_canvas, m_rest.topLeft());
        m_rest.setTop(m_rest.top() + block.height() + m_style.text);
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
        const int size = board.row.count();
        const bool hasPosts = board.row.hasPosts();
        const Style small = m_style.shrunkTo(10);
        const int perLine = RowFigure(board, small, m_rest).capacity();
        if (perLine >= size) {
            RowFigure(board, m_style, take(hasPosts ? 7.6 : 5.4), {.only = Cell{0, size - 1}})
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
    const Problem &m_problem;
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
    const double possible = randomRowCount(problem, size);
    if (copies > possible)
        throw InputError(
            say(Tr::tr("There are only %1 different rows of %2 %3. Use longer rows or fewer copies."),
                qRound(possible), size, problem.row.items));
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
    checkSize(*problem, problem->itemCountOf(rows[index]));
    const Run run = Run::solve({.problem = problem, .row = rows[index], .firstIndex = firstIndex});
    if (workedCellOf(run).length() >= run.size())
        throw InputError(say(Tr::tr("With %1 %2 there would be nothing left to work out. Use a longer row."),
                             run.setup.itemCount(), problem->row.items));
    const QSizeF size = pageSizeOf(paper).sizePixels(kDotsPerInch);
    return {
        size,
        [=](const Canvas &canvas) {
            canvas.fill({{}, size}, Qt::white);
            Sheet(canvas, run, size, isKey).paint(index + 1);
        },
        say(isKey ? Tr::tr("%1: key to the worksheet") : Tr::tr("%1: worksheet"), problem->name)};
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
