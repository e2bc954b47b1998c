#include "recurrence/reading/cases_parser.h"

#include "base/text.h"
#include "recurrence/reading/limits_parser.h"
#include "recurrence/reading/spellings.h"

#include <ranges>

namespace stonestep {

CasesParser::Row CasesParser::row()
{
    Row found{m_values.expression()};
    if (found.value.kind == Syntax::Kind::If && found.value.parts.size() == 2)
        found = {found.value.parts[0], found.value.parts[1]};
    for (int clauses = 0; takeClause(found);) {
        if (++clauses > kDeepestNesting)
            throw nestingError(m_cursor.peek().place);
    }
    return found;
}

bool CasesParser::takeClause(Row &row)
{
    const Cursor::Mark before = m_cursor.mark();
    bool isSetApart = false;
    while (m_cursor.accept(u", :"))
        isSetApart = true;
    const bool isBelow =
        m_cursor.peek().kind == TextToken::Kind::LineEnd && m_cursor.peek(1).isAnyOf(u"where over for");
    const bool isBracketed = m_cursor.peek().is(u"(") && m_values.isAsideNext();
    if (isBracketed)
        m_cursor.open();
    const bool isTaken = isBelow ? takeRangeBelow(row) : takeWords(row, isSetApart || isBracketed);
    if (!isTaken || (isBracketed && !m_cursor.peek().is(u")"))) {
        m_cursor.reset(before);
        return false;
    }
    if (isBracketed)
        m_cursor.close();
    return true;
}

/// A range may have a line of its own.
bool CasesParser::takeRangeBelow(Row &row)
{
    m_cursor.moveTo(m_cursor.position() + 2);
    const std::size_t end = m_cursor.lineEndAfter(m_cursor.position());
    const bool opensBlock =
        m_cursor[end - 1].isAnyOf(u": { do") ||
        m_cursor[end + 1].place.column > m_cursor[m_cursor.position() - 1].place.column + 1;
    const std::optional<Range> range = opensBlock ? std::nullopt : LimitsParser(m_values).filteredRange();
    if (!range || m_indices.contains(range->variable()) || !isFreeIn(row.value, range->variable()))
        return false;
    row.value = withRange(std::move(row.value), *range);
    return true;
}

/// A clause that is set apart needs no word to announce it.
bool CasesParser::takeWords(Row &row, bool isSetApart)
{
    if (m_cursor.accept(u"otherwise else")) {
        row.isOtherwise = true;
        return true;
    }
    const bool isCondition = m_cursor.accept(u"if when whenever");
    const bool isAnnounced = isCondition || m_cursor.accept(u"for where over with");
    if ((!isAnnounced && !isSetApart) || (!isCondition && m_cursor.isHeadAt(m_cursor.position(), 2)))
        return false;
    if (takeRange(row))
        return true;
    // "for all i" and "for any i, j" say nothing new.
    if (isAnnounced && m_cursor.accept(u"all each every any") &&
        !m_cursor.peek(1).isAnyOf(u"< <= > >= = !=")) {
        while (m_indices.contains(m_cursor.peek().text) || m_cursor.peek().isAnyOf(u", and"))
            m_cursor.take();
        return true;
    }
    std::optional<Syntax> test =
        isCondition ? m_values.condition() : m_cursor.attempt([&] { return m_values.condition(); });
    if (!test)
        return false;
    const Syntax &found = *test;
    const bool isAboutIndices = row.condition || std::ranges::any_of(m_indices, [&](const QString &index) {
                                    return found.mentions(index);
                                });
    if (!isCondition && (!isTest(found) || !isAboutIndices))
        return false;
    row.condition = bothOf(std::move(row.condition), std::move(test));
    return true;
}

bool CasesParser::takeRange(Row &row)
{
    const Cursor::Mark before = m_cursor.mark();
    const std::optional<Range> range = LimitsParser(m_values).filteredRange();
    if (!range)
        return false;
    if (!m_indices.contains(range->variable()) && isFreeIn(row.value, range->variable())) {
        row.value = withRange(std::move(row.value), *range);
        return true;
    }
    if (m_indices.contains(range->variable()) && !m_cursor.peek().isAnyOf(u"and or && || < <=")) {
        row.condition = bothOf(std::move(row.condition), bothOf(range->chain, range->filter));
        return true;
    }
    m_cursor.reset(before);
    return false;
}

std::vector<CasesParser::Row> CasesParser::rowsBehindBrace()
{
    const Place brace = m_cursor.peek().place;
    const int depth = m_cursor.mark().depth;
    m_cursor.reset({m_cursor.position() + 1, 0}); // The ends of its lines count, even inside brackets.
    std::vector<Row> rows;
    for (;;) {
        while (m_cursor.peek().kind == TextToken::Kind::LineEnd || m_cursor.peek().isAnyOf(u", . ;"))
            m_cursor.take();
        if (m_cursor.peek().is(kCasesEnd) && !rows.empty())
            break;
        if (m_cursor.peek().kind == TextToken::Kind::End)
            throw RecurrenceError(brace, Tr::tr("These cases are never closed."));
        rows.push_back(row());
        if (!m_cursor.peek().endsLine() && !m_cursor.peek().isAnyOf(u", . ; ⎫"))
            m_cursor.fail(Tr::tr("a condition such as “if i < j”, or the end of the case"));
    }
    m_cursor.reset({m_cursor.position(), depth});
    m_cursor.take();
    return rows;
}

Syntax CasesParser::behindBrace()
{
    return firstThatApplies(rowsBehindBrace());
}

std::vector<Syntax> CasesParser::optionsBehindBrace()
{
    std::vector<Syntax> options;
    for (Row &each : rowsBehindBrace()) {
        if (each.isOtherwise)
            throw RecurrenceError(each.value.place,
                                  Tr::tr("Each line behind this brace is an option of the min or the max. "
                                         "Give it a condition of its own in place of “otherwise”."));
        options.push_back(each.condition ? ifSyntax(std::move(each.value), std::move(*each.condition))
                                         : std::move(each.value));
    }
    return options;
}

Syntax CasesParser::firstThatApplies(std::vector<Row> rows)
{
    if (rows.size() > kDeepestNesting)
        throw nestingError(rows.back().value.place);
    // "Otherwise" means the same wherever it is written.
    std::ranges::stable_partition(rows, [](const Row &each) { return each.condition.has_value(); });
    std::optional<Syntax> rest;
    for (Row &each : rows | std::views::reverse) {
        if (!each.condition && rest)
            throw RecurrenceError(
                each.value.place,
                Tr::tr("Two of these cases have no condition. Say when this one applies, as in “if i = j”."));
        rest = each.condition ? ifSyntax(std::move(each.value), std::move(*each.condition), std::move(rest))
                              : std::move(each.value);
    }
    return rest.value_or(Syntax());
}

} // namespace stonestep
