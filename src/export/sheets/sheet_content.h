#pragma once

#include "export/sheets/worksheet.h"

// What a sheet says, whatever format it is set in.

namespace stonestep {

/// One numbered question. Its members are set in this order.
struct SheetTask {
    QString prompt;
    std::optional<Typeset> recurrence{};
    std::optional<Board> row{};
    std::optional<Explanation> workedCell{};
    std::optional<Board> table{};
    bool showsChoices = false; ///< In the table, in place of its values.
    QString answer{};          ///< Only in a key.
    int linesToWriteOn = 0;
};

struct SheetContent {
    Run run;
    QString fileTitle;
    QString heading;
    QString label; ///< "Sheet 3"
    QStringList paragraphs{};
    std::optional<Typeset> recurrence{};
    /// The first has no number if it only shows the row.
    QList<SheetTask> tasks{};
};

/// A sheet's line in the list of answers.
struct KeyLine {
    int sheet;
    QString name;
    QString row;
    Value answer;
    QString solution;
};

bool hasPrefixSums(const Problem &problem);
QString fileTitleOf(const Worksheets &sheets, bool isKey);
/// `run` is that sheet's row, solved. Throws InputError if the problem has nothing to ask for in a part.
SheetContent contentOf(const Worksheets &sheets, int index, const Run &run, bool isKey);
KeyLine keyLineOf(const Worksheets &sheets, int index, const Run &run);

} // namespace stonestep
