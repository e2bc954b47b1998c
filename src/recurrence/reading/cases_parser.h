#pragma once

#include "recurrence/reading/expression_parser.h"

namespace stonestep {

/// Reads values with the conditions and ranges that follow them, as a book sets them behind a brace. All of
/// it throws RecurrenceError.
class CasesParser
{
public:
    /// A value, and when it applies.
    struct Row {
        Syntax value;
        std::optional<Syntax> condition{};
        bool isOtherwise = false;
    };

    /// `indices` are the names of the cell's own, of which a range is only a condition.
    explicit CasesParser(ExpressionParser &values, QStringList indices = {"i", "j"})
        : m_values(values), m_cursor(values.cursor()), m_indices(std::move(indices))
    {
    }

    Row row();
    /// Both read from kCasesBegin to kCasesEnd: as one value, or as the arguments of a min or a max.
    Syntax behindBrace();
    std::vector<Syntax> optionsBehindBrace();

    /// The first row that applies. Only the last may be without a condition.
    static Syntax firstThatApplies(std::vector<Row> rows);

private:
    /// Returns false, with the cursor where it was, if none comes next.
    bool takeClause(Row &row);
    bool takeRangeBelow(Row &row);
    bool takeWords(Row &row, bool isSetApart);
    bool takeRange(Row &row);
    std::vector<Row> rowsBehindBrace();

    ExpressionParser &m_values;
    Cursor &m_cursor;
    QStringList m_indices;
};

} // namespace stonestep
