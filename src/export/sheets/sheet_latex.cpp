#include "export/sheets/sheet_latex.h"

#include "export/escaping.h"

namespace stonestep {
namespace {

QString paragraph(const QString &latex)
{
    return "\\noindent " + latex + "\\par\\medskip\n";
}

QString centredTable(const QString &columns, const QString &body)
{
    return say("\\begin{center}\n\\begin{tabular}{%1}\n%2\\end{tabular}\n\\end{center}\n", columns, body);
}

QString math(const QString &formula)
{
    return formula.isEmpty() ? QString() : u'$' + forLatexMath(formula) + u'$';
}

/// A long value is broken before each option, loop and condition.
QStringList linesOf(const Typeset::Case &line)
{
    constexpr int kLongestUnbrokenValue = 48;
    QString value = line.valueText();
    if (value.size() <= kLongestUnbrokenValue)
        return {value};
    for (const Span &option : line.options.mid(1))
        value.replace(", " + option.text, ",\n" + option.text);
    return value.replace(" for ", "\nfor ").replace(" if ", "\nif ").split(u'\n');
}

QString recurrenceLatex(const Typeset &recurrence)
{
    QStringList lines;
    for (const Typeset::Case &line : recurrence.cases) {
        QStringList parts = linesOf(line);
        std::ranges::transform(parts, parts.begin(), forLatexMath);
        lines << parts.join(" \\\\\n\\qquad ") + " & " + forLatexMath(line.condition);
    }
    QString text = say("\\[ %1 = \\left\\{\\begin{array}{ll}\n{}%2\n\\end{array}\\right. \\]\n",
                       forLatexMath(recurrence.head), lines.join(" \\\\\n{}"));
    for (const QString &definition : recurrence.definitions)
        text += paragraph(math(definition));
    return text;
}

/// An empty cell that is large enough to write in.
QString gap(int columns)
{
    return say("\\makebox[%1\\linewidth]{}", QString::number(std::min(0.07, 0.42 / columns), 'f', 3));
}

QString strut()
{
    return "\\rule[-1.5ex]{0pt}{4.5ex}";
}

QString rowLatex(const RowFace &row)
{
    QStringList labels;
    QStringList items;
    for (int item = 0; item < row.count(); ++item) {
        labels << say("\\multicolumn{1}{c}{\\footnotesize %1}", forLatex(row.label(item)));
        items << forLatex(row.text(item));
    }
    QString text =
        centredTable(say("|*{%1}{c|}", row.count()), say("%1 \\\\ \\hline\n%2%3 \\\\ \\hline\n",
                                                         labels.join(" & "), strut(), items.join(" & ")));
    if (!row.hasPosts())
        return text;
    QStringList posts;
    QStringList sums;
    for (int post = 0; post <= row.count(); ++post) {
        const std::optional<Value> sum = row.prefixSum(post);
        posts << say("\\multicolumn{1}{c}{\\footnotesize $P[%1]$}", post);
        sums << (sum ? math(number(*sum)) : gap(row.count() + 1));
    }
    return text + centredTable(say("|*{%1}{c|}", row.count() + 1),
                               say("%1 \\\\ \\hline\n%2%3 \\\\ \\hline\n", posts.join(" & "), strut(),
                                   sums.join(" & ")));
}

QString workedCellLatex(const Explanation &explanation)
{
    QStringList lines{math(explanation.headlineText())};
    for (const Card &card : explanation.cards) {
        QStringList parts{card.title + u':', card.workedResult()};
        if (!card.badge.isEmpty())
            parts << say("(%1)", card.badge);
        lines << forLatex(parts.join(u' '));
    }
    return say("\\begin{quote}\n%1\n\\end{quote}\n", lines.join(" \\\\\n"));
}

QString cellLatex(const Board &board, Cell cell, bool showsChoices)
{
    if (!board.table.isFilled(cell))
        return {};
    if (showsChoices)
        return forLatex(board.table.choiceIn(cell, true).text);
    const QString value = math(number(board.table.value(cell)));
    return std::ranges::count(board.marks.wrong, cell) > 0 ? say("\\fbox{%1}", value) : value;
}

QString tableLatex(const Board &board, bool showsChoices)
{
    const int size = board.table.size();
    QString body = "$i \\backslash j$";
    for (int j = 0; j < size; ++j)
        body += say(" & \\multicolumn{1}{c}{%1}",
                    gap(size).chopped(2) + u'{' + math(number(board.table.indexOf(j))) + u'}');
    body += say(" \\\\ \\cline{2-%1}\n", size + 1);
    for (int i = 0; i < size; ++i) {
        body += strut() + math(number(board.table.indexOf(i)));
        for (int j = 0; j < size; ++j)
            body += j < i ? QString(" &")
                          : say(" & \\multicolumn{1}{%1}{%2}", QString(j == i ? "|c|" : "c|"),
                                cellLatex(board, {i, j}, showsChoices));
        body += say(" \\\\ \\cline{%1-%2}\n", i + 2, size + 1);
    }
    return centredTable(say("r*{%1}{c}", size), body);
}

QString taskLatex(const SheetTask &task)
{
    QString text = paragraph(say("\\textbf{%1}", forLatex(task.prompt)));
    if (task.recurrence)
        text += recurrenceLatex(*task.recurrence);
    if (task.row)
        text += rowLatex(task.row->row);
    if (task.workedCell)
        text += workedCellLatex(*task.workedCell);
    if (task.table)
        text += tableLatex(*task.table, task.showsChoices);
    if (!task.answer.isEmpty())
        text += paragraph(forLatex(task.answer));
    text += paragraph("\\rule{0pt}{3ex}\\dotfill").repeated(task.linesToWriteOn);
    // A minipage keeps the question on one page.
    return say("\n\\noindent\\begin{minipage}{\\linewidth}\n%1\\end{minipage}\\par\\bigskip\n", text);
}

} // namespace

QString latexOf(const SheetContent &content)
{
    QString text = paragraph(
        say("{\\large\\textbf{%1}}\\hfill\\mbox{%2}", forLatex(content.heading), forLatex(content.label)));
    for (const QString &each : content.paragraphs)
        text += paragraph(forLatex(each));
    if (content.recurrence)
        text += recurrenceLatex(*content.recurrence);
    for (const SheetTask &task : content.tasks)
        text += taskLatex(task);
    return text;
}

} // namespace stonestep
