#pragma once

#include "recurrence/reading/cursor.h"
#include "recurrence/syntax.h"

namespace stonestep {

/// Reads values and conditions, as a board, LaTeX or a program has them. All of it throws RecurrenceError.
class ExpressionParser
{
public:
    /// The cursor outlives it.
    explicit ExpressionParser(Cursor &cursor) : m_cursor(cursor) {}

    Cursor &cursor() const { return m_cursor; }

    /// With any `if` and `else`.
    Syntax expression();
    /// In which “=” compares.
    Syntax condition();
    Syntax sum();
    Syntax product();
    /// A name or a bracket, with all the brackets, subscripts and members after it.
    Syntax applied();
    Syntax group();
    /// What stands after “_” or “^”, as a group.
    Syntax script();

    /// Whether the bracket that comes next holds a condition or words, and so belongs to no value before it.
    bool isAsideNext() const;

private:
    /// Operands with these signs between them.
    Syntax chain(QStringView signs, Syntax (ExpressionParser::*operand)());
    Syntax prefixed(QStringView signs, Syntax (ExpressionParser::*operand)());
    std::optional<Syntax> takeSign(QStringView signs);
    Syntax disjunction() { return chain(u"or ||", &ExpressionParser::conjunction); }
    Syntax conjunction() { return chain(u"and &&", &ExpressionParser::negation); }
    Syntax negation() { return prefixed(u"not", &ExpressionParser::comparison); }
    Syntax comparison() { return chain(u"<= >= == != < > = in is", &ExpressionParser::sum); }
    Syntax factor() { return prefixed(u"- + !", &ExpressionParser::applied); }
    Syntax summand();
    bool isFactorNext(std::size_t lastStart) const;
    Syntax primary();
    bool takesGroup(const Syntax &soFar) const;
    Syntax member(Syntax owner, std::size_t start);
    Syntax argument();
    bool skipCast();
    void skipTemplateArguments();

    Cursor &m_cursor;
    int m_depth = 0;
    bool m_isInCondition = false;
};

/// The whole text as one value. Throws RecurrenceError.
Syntax parseExpression(const QString &text);

} // namespace stonestep
