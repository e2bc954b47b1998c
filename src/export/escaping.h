#pragma once

#include <QStringList>

// Each of these makes sure that a user's text stays text in one format.

namespace stonestep {

/// One cell of a CSV, which no spreadsheet will take for a formula.
QString forSpreadsheet(QString text);
/// A CSV of cells that are already escaped. Its byte-order mark tells a spreadsheet that it is UTF-8.
QByteArray spreadsheetOf(const QList<QStringList> &lines);

QString forMarkdown(QString text);

/// Needs no package. A character that pdfLaTeX has no type for is shown there by its Unicode number.
QString forLatex(const QString &text);
/// A formula as Stonestep prints it, for LaTeX's math mode.
QString forLatexMath(const QString &formula);

} // namespace stonestep
