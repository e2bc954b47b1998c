#pragma once

#include "recurrence/reading/expression_parser.h"

namespace stonestep {

/// The words that start what follows a value, and so never stand for a factor of it.
constexpr QStringView kClauseWords =
    u"if when whenever else for in not and or otherwise where over of to from then do "
    u"downto mod is with such unless";

/// The values of a loop's variable, and any condition on them.
struct Range {
    Syntax chain; ///< i <= k < j, with either sign at either end.
    std::optional<Syntax> filter{};

    const QString &variable() const { return chain.parts[2].text; }
};

Range rangeBetween(Syntax low, bool includesLow, Syntax variable, bool includesHigh, Syntax high);
Syntax inclusiveSlice(Syntax first, Syntax last);
/// sum(list[first..last])
Syntax sumOfItems(const QString &list, Syntax first, Syntax last);
/// The value with the range given to the min, max or sum that holds its variable. Throws RecurrenceError.
Syntax withRange(Syntax value, const Range &range);

/// Reads the range of a loop, wherever it stands: before, inside or after its min, max or sum. All of it
/// throws RecurrenceError.
class LimitsParser
{
public:
    explicit LimitsParser(ExpressionParser &values) : m_values(values), m_cursor(values.cursor()) {}

    /// Without any condition.
    Range range();
    /// Nothing, with the cursor where it was, if no range comes next.
    std::optional<Range> filteredRange();
    /// A min, max or sum with what it takes; nothing if none comes next, or only a plain call of one.
    std::optional<Syntax> aggregate();
    /// Inside brackets: the value with the loops that follow it, if any do.
    std::optional<Syntax> loopAfter(const Syntax &value);
    /// Inside brackets, a range may follow a comma. It is for the arguments before it.
    void takeRangeOfArguments(std::vector<Syntax> &arguments);

private:
    bool isRangeNext() const;
    Range rangeAfter(const Syntax &variable);
    Range listedRange(const Syntax &variable, Syntax first);
    Range rangeInBrackets(const Syntax &variable);
    void takeConditions(Range &range);
    std::optional<Range> limits();
    /// Takes what a min, max or sum is applied to, and gives the whole of it.
    Syntax applied(const TextToken &name, const std::optional<Range> &over, std::size_t start);
    std::vector<Syntax> bodyOf(const QString &name, const std::optional<Range> &range);

    ExpressionParser &m_values;
    Cursor &m_cursor;
};

} // namespace stonestep
