#pragma once

#include "recurrence/reading/cases_parser.h"
#include "recurrence/reading/header_parser.h"
#include "recurrence/reading/line.h"
#include "recurrence/reading/prose.h"

namespace stonestep {

/// Reads a whole text into lines: those of a board, and the statements of a program with their blocks.
class LineParser
{
public:
    /// The tokens outlive it.
    explicit LineParser(const Tokens &tokens) : m_cursor(tokens) {}

    /// What cannot be read is an Unread line or value. Throws WorkError past a limit.
    Lines all();
    /// The words that all() has passed over, as they were written.
    const QStringList &leftOut() const { return m_leftOut; }

private:
    Lines linesWhile(const std::function<bool()> &goesOn);
    Lines block(const TextToken &header);
    void addLine(Lines &lines);
    void addStatement(Lines &lines);
    bool addAfterLabel(Lines &lines);
    bool addAnswer(Lines &lines);
    void addUnread(Lines &lines, const RecurrenceError &error);
    Line branch();
    void addAssignments(Lines &lines);
    Syntax assignedValue(Lines &lines);
    Line caseLine(Syntax target);
    void addRowsBelow(std::vector<CasesParser::Row> &rows, CasesParser &cases);
    void finishStatement();
    void skipGaps();
    void leaveOut(std::size_t start, std::size_t end);

    Cursor m_cursor;
    ExpressionParser m_values{m_cursor};
    HeaderParser m_headers{m_values};
    Prose m_prose{m_cursor};
    QStringList m_leftOut;
    std::vector<CasesParser::Row> m_rowsAbove; ///< Behind a tall brace, above the line with the cell.
    int m_depth = 0;                           ///< Of blocks.
    int m_branches = 0;                        ///< That are open, as in a chain of else-ifs.
};

} // namespace stonestep
