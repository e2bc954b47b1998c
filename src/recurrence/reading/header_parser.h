#pragma once

#include "recurrence/reading/expression_parser.h"
#include "recurrence/reading/line.h"

namespace stonestep {

/// Reads what a program has in front of its blocks and its values: the heads of functions, loops and classes,
/// and types. Each leaves the cursor where it was if no such thing comes next, and may throw RecurrenceError.
class HeaderParser
{
public:
    explicit HeaderParser(ExpressionParser &values) : m_values(values), m_cursor(values.cursor()) {}

    /// Whether a word comes next that only a program starts a line with.
    bool isCodeNext() const;
    /// An import, a decorator, "end for" or the like, which says nothing about values.
    bool skipDecoration();
    bool takeClass();
    /// In front of the name that is declared.
    bool skipType();

    /// Its name, applied to the names of its parameters.
    std::optional<Syntax> function();
    /// Its range as a chain, or Unread. Nothing if what follows "for" is a condition.
    std::optional<Syntax> loop();
    /// Of an `if`.
    Syntax condition();
    /// x, y = 1, 2
    bool addPairedAssignments(Lines &lines);

private:
    /// The position after the type that starts there; the same position if none does.
    std::size_t afterType(std::size_t at) const;
    Syntax withParameters(const TextToken &name, std::size_t bracket) const;
    Syntax countingLoop();

    ExpressionParser &m_values;
    Cursor &m_cursor;
};

} // namespace stonestep
