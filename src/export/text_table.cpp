#include "export/text_table.h"

#include "base/error.h"
#include "base/text.h"
#include "problems/narration.h"

namespace stonestep {
namespace {

constexpr int kLargestGrid = 2000;
constexpr int kLargestTypeset = 100;

/// Row i of the grid, with each filled cell between `before` and `after`.
QStringList cellsOfRow(const Board &board, int i, const QString &before = {}, const QString &after = {})
{
    QStringList cells(board.run.plan().size);
    const int last = board.filledTo(i);
    for (int j = i; j <= last; ++j)
        cells[j] = before + QString::number(board.run.solution->value({i, j})) + after;
    return cells;
}

QString grid(const Board &board, QChar separator)
{
    QString text;
    for (int i = 0; i < board.run.plan().size; ++i)
        text += cellsOfRow(board, i).join(separator) + u'\n';
    // The only text in the file, on a line below the grid, where it moves no cell.
    return board.run.isMistake() ? text + mistakeLabel() + u'\n' : text;
}

QString indices(int size, const QString &separator)
{
    return joinElided(size, size, separator, [](int index) { return QString::number(index); });
}

QString markdown(const Board &board)
{
    const int size = board.run.plan().size;
    QString text = board.run.isMistake() ? say("**%1**\n\n", mistakeLabel()) : QString();
    text += say("| i \\\\ j | %1 |\n|%2\n", indices(size, " | "), QString(" ---: |").repeated(size + 1));
    for (int i = 0; i < size; ++i)
        text += say("| **%1** | %2 |\n", i, cellsOfRow(board, i).join(" | "));
    return text;
}

QString latex(const Board &board)
{
    const int size = board.run.plan().size;
    QString text = say("\\begin{tabular}{r|*{%1}{r}}\n", size);
    if (board.run.isMistake())
        text += say("\\multicolumn{%1}{l}{\\textbf{%2}} \\\\\n", size + 1, mistakeLabel());
    text += say("$i \\backslash j$ & %1 \\\\\n\\hline\n", indices(size, " & "));
    for (int i = 0; i < size; ++i)
        text += say("%1 & %2 \\\\\n", i, cellsOfRow(board, i, "$", "$").join(" & "));
    return text + "\\end{tabular}\n";
}

} // namespace

QStringList textEndings()
{
    return {"csv", "md", "tex"};
}

QString tableAsText(const Board &board, const QString &ending)
{
    const bool isGrid = ending == u"csv" || ending == u"tsv";
    const int size = board.run.plan().size;
    const int limit = isGrid ? kLargestGrid : kLargestTypeset;
    if (size > limit)
        throw InputError(
            say(Tr::tr("This table has %1 columns, and the limit for this format is %2. Use a shorter row, "
                       "or export an image."),
                grouped(size), grouped(limit)));
    if (isGrid)
        return grid(board, ending == u"csv" ? u',' : u'\t');
    return ending == u"md" ? markdown(board) : latex(board);
}

} // namespace stonestep
