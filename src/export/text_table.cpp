#include "export/text_table.h"

#include "base/error.h"
#include "base/text.h"
#include "export/escaping.h"
#include "narration/step_words.h"

namespace stonestep {
namespace {

constexpr int kLargestGrid = 2000;
constexpr int kLargestTypeset = 100;

/// One of the tables to write: what a filled cell holds.
using CellText = std::function<QString(Cell)>;

/// A choice is a number, or a name from a problem file, which must stay text in every format.
CellText choicesOf(const TableFace &table, const std::function<QString(QString)> &escaped)
{
    return [&table, escaped](Cell cell) {
        const TableFace::Choice choice = table.choiceIn(cell, true);
        return choice.k              ? QString::number(*choice.k)
               : choice.text == u"·" ? QString()
                                     : escaped(choice.text.simplified());
    };
}

QStringList cellsOfRow(const TableFace &table, int i, const CellText &textOf)
{
    QStringList cells(table.size());
    const int last = table.filledTo(i);
    for (int j = i; j <= last; ++j) {
        if (!table.fills || table.fills({i, j}))
            cells[j] = textOf({i, j});
    }
    return cells;
}

QString grid(const TableFace &table, const QList<CellText> &tables, QChar separator)
{
    QString text;
    for (int i = 0; i < table.size(); ++i) {
        QStringList parts;
        for (const CellText &textOf : tables)
            parts << cellsOfRow(table, i, textOf).join(separator);
        text += parts.join(QString(2, separator)) + u'\n';
    }
    // On a line below the grid, where it moves no cell.
    return table.isMistake() ? text + mistakeLabel() + u'\n' : text;
}

QString indices(const TableFace &table, const QString &separator)
{
    return joinElided(table.size(), table.size(), separator,
                      [&](int line) { return QString::number(table.indexOf(line)); });
}

QString markdown(const TableFace &table, const CellText &textOf)
{
    QString text = table.isMistake() ? say("**%1**\n\n", mistakeLabel()) : QString();
    text +=
        say("| i \\\\ j | %1 |\n|%2\n", indices(table, " | "), QString(" ---: |").repeated(table.size() + 1));
    for (int i = 0; i < table.size(); ++i)
        text += say("| **%1** | %2 |\n", table.indexOf(i), cellsOfRow(table, i, textOf).join(" | "));
    return text;
}

QString latex(const TableFace &table, const CellText &textOf)
{
    QString text = say("\\begin{tabular}{r|*{%1}{r}}\n", table.size());
    if (table.isMistake())
        text += say("\\multicolumn{%1}{l}{\\textbf{%2}} \\\\\n", table.size() + 1, mistakeLabel());
    text += say("$i \\backslash j$ & %1 \\\\\n\\hline\n", indices(table, " & "));
    for (int i = 0; i < table.size(); ++i)
        text += say("%1 & %2 \\\\\n", QString::number(table.indexOf(i)),
                    cellsOfRow(table, i, textOf).join(" & "));
    return text + "\\end{tabular}\n";
}

} // namespace

QStringList textEndings()
{
    return {"csv", "md", "tex"};
}

QString tableAsText(const Board &board, const QString &ending, bool showsChoices)
{
    const TableFace &table = board.table;
    const bool hasChoices = showsChoices && table.isOpen();
    const bool isGrid = ending == u"csv" || ending == u"tsv";
    const int size = table.size();
    const int limit = isGrid ? kLargestGrid : kLargestTypeset;
    if (size > limit)
        throw InputError(
            say(Tr::tr("This table has %1 columns, and the limit for this format is %2. Use a shorter row, "
                       "or export an image."),
                grouped(size), grouped(limit)));
    const CellText values = [&](Cell cell) { return QString::number(table.value(cell)); };
    if (isGrid)
        return grid(table, hasChoices ? QList{values, choicesOf(table, forSpreadsheet)} : QList{values},
                    ending == u"csv" ? u',' : u'\t');
    if (ending == u"md")
        return markdown(table, values) +
               (hasChoices ? u'\n' + markdown(table, choicesOf(table, forMarkdown)) : QString());
    return latex(table, [&](Cell cell) { return say("$%1$", values(cell)); }) +
           (hasChoices ? "\\qquad\n" + latex(table, choicesOf(table, forLatex)) : QString());
}

} // namespace stonestep
