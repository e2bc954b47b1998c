#include "recurrence/reading/line_parser.h"

#include "base/text.h"
#include "recurrence/reading/spellings.h"

#include <QScopedValueRollback>
#include <ranges>
#include <span>

namespace stonestep {
namespace {

RecurrenceError conditionInWords(Place place)
{
    return {
        place,
        Tr::tr("Stonestep cannot read a condition in words. Write it with signs, as in: if s[i] == s[j].")};
}

/// It is made with a list, with sizes, or with nothing.
void addDeclared(const Syntax &target, Lines &lines)
{
    if (target.kind != Syntax::Kind::Applied || target.parts[1].text == u"[")
        return;
    lines.push_back({.target = target.parts[0],
                     .value = target.parts[1].text == u"{"
                                  ? groupSyntax("[", target.arguments(), target.place)
                                  : callSyntax("new", target.arguments(), target.place)});
}

} // namespace

Lines LineParser::all()
{
    Lines lines = linesWhile([] { return true; });
    if (!m_rowsAbove.empty())
        lines.push_back(
            {.kind = Line::Kind::Unread,
             .value = unreadSyntax(
                 m_rowsAbove.front().value.place,
                 Tr::tr("This case belongs to no cell. Start with a line such as dp[i][j] = …"))});
    return lines;
}

void LineParser::skipGaps()
{
    while (m_cursor.peek().kind == TextToken::Kind::LineEnd || m_cursor.peek().is(u";"))
        m_cursor.take();
}

Lines LineParser::linesWhile(const std::function<bool()> &goesOn)
{
    Lines lines;
    for (skipGaps(); m_cursor.peek().kind != TextToken::Kind::End && goesOn(); skipGaps())
        addLine(lines);
    return lines;
}

/// In braces, on the header's own line, or indented below it.
Lines LineParser::block(const TextToken &header)
{
    const QScopedValueRollback depth(m_depth, m_depth + 1);
    if (m_depth > kDeepestNesting)
        throw WorkError(header.place, nestingError({}).cause());
    const bool followsBracket = m_cursor[m_cursor.position() - 1].isAnyOf(u") else");
    bool isAnnounced = false;
    while (m_cursor.accept(u", : then do"))
        isAnnounced = true;
    const bool isOnSameLine = !m_cursor.peek().endsLine();
    while (m_cursor.peek().kind == TextToken::Kind::LineEnd)
        m_cursor.take();
    if (m_cursor.peek().is(u"{")) {
        const std::size_t end = m_cursor.closingOf(m_cursor.position());
        if (end == 0)
            throw RecurrenceError(m_cursor.peek().place, Tr::tr("This bracket is never closed."));
        m_cursor.take();
        Lines lines = linesWhile([&] { return m_cursor.position() < end; });
        m_cursor.moveTo(std::max(m_cursor.position(), end + 1));
        return lines;
    }
    const auto indentOf = [&](const TextToken &token) {
        const QString &line = m_cursor.tokens().lines[token.place.line - 1];
        const auto end = std::ranges::find_if_not(line, [](QChar each) { return each.isSpace(); });
        return (end - line.begin()) + 3 * std::count(line.begin(), end, u'\t');
    };
    const bool takesOne = (m_cursor.tokens().hasSemicolons && followsBracket && !isAnnounced) ||
                          (!isOnSameLine && indentOf(m_cursor.peek()) <= indentOf(header));
    const int line = m_cursor.peek().place.line;
    const std::size_t start = m_cursor.position();
    return linesWhile([&] {
        if (takesOne || (isOnSameLine && m_cursor.peek().isAnyOf(u"else otherwise }")))
            return m_cursor.position() == start;
        return isOnSameLine ? m_cursor.peek().place.line == line &&
                                  (m_cursor.position() == start || !m_cursor.peek().isAnyOf(u"if when"))
                            : indentOf(m_cursor.peek()) > indentOf(header);
    });
}

void LineParser::addLine(Lines &lines)
{
    const Cursor::Mark start = m_cursor.mark();
    const std::size_t end = m_cursor.lineEndAfter(start.at);
    const std::size_t count = lines.size();
    const qsizetype leftOutCount = m_leftOut.size();
    const auto undo = [&] {
        m_cursor.reset(start);
        lines.resize(count);
        m_leftOut.resize(leftOutCount);
    };
    try {
        if (!addAnswer(lines) && !addAfterLabel(lines))
            addStatement(lines);
    } catch (const WorkError &) {
        throw;
    } catch (const RecurrenceError &error) {
        undo();
        if (m_depth == 0 && m_prose.isProse(start.at, end)) {
            leaveOut(start.at, end);
            m_cursor.moveTo(end);
        } else if (const auto cell = m_depth == 0 ? m_prose.cellInSentence(start.at, end) : std::nullopt;
                   cell && !m_prose.has(start.at, end, u"= :=")) {
            addUnread(lines, {m_cursor[*cell].place,
                              Tr::tr("This sentence speaks of a particular cell, so it may be part of the "
                                     "recurrence. Write it as a line with “=”, or put # in front of it.")});
        } else {
            addUnread(lines, error);
        }
    }
    for (Line &line : std::span(lines).subspan(count)) {
        line.place = m_cursor[start.at].place;
        std::size_t last = std::max(m_cursor.position(), start.at + 1) - 1;
        while (last > start.at && m_cursor[last].endsLine())
            --last;
        line.lastLine = m_cursor[last].place.line;
    }
}

void LineParser::addUnread(Lines &lines, const RecurrenceError &error)
{
    Line line{.kind = Line::Kind::Unread, .value = unreadSyntax(error.place(), error.cause())};
    const std::size_t start = m_cursor.position();
    m_headers.skipType();
    // What it gives a value to is then all that it can spoil.
    if (m_cursor.peek().kind == TextToken::Kind::Name &&
        (m_cursor.peek(1).is(u"=") || m_cursor.position() > start)) {
        line.kind = Line::Kind::Assign;
        line.target = nameSyntax(m_cursor.peek().text, m_cursor.peek().place);
    }
    m_cursor.moveTo(start);
    do {
        const std::size_t end = std::max(m_cursor.position(), m_cursor.closingOf(m_cursor.position()));
        for (; m_cursor.position() <= end && m_cursor.peek().kind != TextToken::Kind::End; m_cursor.take()) {
            if (m_cursor.peek().kind == TextToken::Kind::Name)
                line.value.parts.push_back(nameSyntax(m_cursor.peek().text, m_cursor.peek().place));
        }
    } while (!m_cursor.peek().endsLine() && !m_cursor.peek().isAnyOf(u"; }"));
    lines.push_back(std::move(line));
}

void LineParser::leaveOut(std::size_t start, std::size_t end)
{
    const auto isLetters = [](const TextToken &token) {
        return token.kind == TextToken::Kind::Name || token.kind == TextToken::Kind::Number;
    };
    if (std::none_of(&m_cursor[start], &m_cursor[end], isLetters))
        return;
    const Place first = m_cursor[start].place;
    const Place last = m_cursor[end - 1].place;
    const QString &line = m_cursor.tokens().lines[first.line - 1];
    m_leftOut << line.mid(first.column - 1,
                          last.line == first.line ? last.column + last.length - first.column : -1)
                     .simplified();
}

bool LineParser::addAnswer(Lines &lines)
{
    const std::size_t start = m_cursor.position();
    const std::optional<std::size_t> value =
        m_depth > 0 || m_cursor.isHeadAt(start) || m_cursor.peek().is(u"return")
            ? std::nullopt
            : m_prose.answerIn(start, m_cursor.lineEndAfter(start));
    if (!value || m_prose.has(start, *value, u"if for { ("))
        return false;
    m_cursor.moveTo(*value);
    const Place place = m_cursor[start].place;
    lines.push_back({.target = nameSyntax("answer", place), .value = m_values.expression()});
    finishStatement();
    return true;
}

bool LineParser::addAfterLabel(Lines &lines)
{
    const std::size_t start = m_cursor.position();
    if (m_depth > 0 || m_cursor.isHeadAt(start) || m_headers.isCodeNext())
        return false;
    const std::size_t end = m_cursor.lineEndAfter(start);
    for (std::size_t at = start; at < end && m_prose.isLabel(start, at); ++at) {
        const bool isBranch =
            m_cursor[at].isAnyOf(u"if when for") && m_prose.has(at, end, u"= == < <= > >= !=");
        // "For example n = 5" defines nothing.
        const bool isDefined = m_cursor.isHeadAt(at) && at > start &&
                               (m_cursor[at - 1].isAnyOf(u"let where define set") ||
                                std::all_of(&m_cursor[start], &m_cursor[at], [](const TextToken &each) {
                                    return each.kind != TextToken::Kind::Name;
                                }));
        if (!isBranch && !isDefined && !m_cursor.isHeadAt(at, 2))
            continue;
        if (at == start)
            return false;
        m_cursor.moveTo(at);
        if (isBranch && !m_cursor.attempt([&] {
                m_cursor.take();
                return m_values.condition();
            }))
            continue;
        m_cursor.moveTo(at);
        if (m_prose.has(start, at, u"if when unless") && m_cursor.isHeadAt(at, 2))
            throw WorkError(m_cursor[start].place, conditionInWords({}).cause());
        if (!m_cursor[at - 1].isAnyOf(u"let where otherwise else") || at > start + 1)
            leaveOut(start, at);
        addStatement(lines);
        return true;
    }
    m_cursor.moveTo(start);
    return false;
}

void LineParser::addStatement(Lines &lines)
{
    const TextToken &first = m_cursor.peek();
    const bool isHead = m_cursor.isHeadAt(m_cursor.position()) && !first.isAnyOf(u"if for while return");
    if (!isHead && m_headers.skipDecoration())
        return;
    if (!isHead && m_headers.takeClass()) {
        const Lines members = block(first);
        lines.insert(lines.end(), members.begin(), members.end());
    } else if (std::optional<Syntax> function = m_headers.function()) {
        Line line{.kind = Line::Kind::Function, .target = std::move(*function)};
        if (m_cursor.accept(u";")) // It is only declared.
            return;
        if (m_cursor[m_cursor.position() - 1].is(u"=>") && !m_cursor.peek().is(u"{"))
            line.body.push_back(
                {.kind = Line::Kind::Return, .place = first.place, .value = m_values.expression()});
        else
            line.body = block(first);
        lines.push_back(std::move(line));
    } else if (!isHead && first.isAnyOf(u"if when")) {
        lines.push_back(branch());
    } else if (!isHead && first.isAnyOf(u"for while")) {
        const Cursor::Mark before = m_cursor.mark();
        if (std::optional<Syntax> range = m_headers.loop()) {
            lines.push_back({.kind = Line::Kind::Loop, .value = std::move(*range), .body = block(first)});
            return;
        }
        m_cursor.reset(before); // "For i < j, …" is a condition.
        lines.push_back(branch());
    } else if (!isHead && m_cursor.accept(u"return")) {
        Syntax value = assignedValue(lines);
        lines.push_back({.kind = Line::Kind::Return, .value = std::move(value)});
        finishStatement();
    } else if (!isHead && m_cursor.accept(u"continue")) {
        lines.push_back({Line::Kind::Continue});
        finishStatement();
    } else if (m_depth == 0 && m_cursor.accept(u"⎧")) {
        m_rowsAbove.push_back(CasesParser(m_values).row());
        finishStatement();
    } else {
        addAssignments(lines);
    }
}

Line LineParser::branch()
{
    const QScopedValueRollback branches(m_branches, m_branches + 1);
    const TextToken &header = m_cursor.take();
    if (m_branches > kDeepestNesting)
        throw WorkError(header.place, nestingError({}).cause());
    Line line{.kind = Line::Kind::If, .place = header.place, .value = m_headers.condition()};
    if (!isTest(line.value) && (!header.is(u"if") || m_cursor.peek().kind == TextToken::Kind::Name) &&
        line.value.kind == Syntax::Kind::Name)
        throw conditionInWords(header.place);
    line.body = block(header);
    const Cursor::Mark end = m_cursor.mark();
    skipGaps();
    m_cursor.accept(u"- • *");
    const TextToken &next = m_cursor.peek();
    const bool isIndented = !m_cursor.tokens().hasSemicolons && next.place.line > header.place.line &&
                            (next.is(u"else") || next.is(u"elif")) &&
                            next.place.column < header.place.column &&
                            m_cursor[m_cursor.position() - 1].endsLine() && m_depth > 0;
    if (isIndented || !next.isAnyOf(u"else otherwise elif elsif elseif")) {
        m_cursor.reset(end);
        return line;
    }
    if (next.isAnyOf(u"else otherwise")) {
        m_cursor.take();
        if (m_cursor.peek().is(u",") && m_cursor.peek(1).is(u"if"))
            m_cursor.take();
        if (!m_cursor.peek().is(u"if")) {
            line.otherwise = block(next);
            return line;
        }
    }
    line.otherwise.push_back(branch());
    return line;
}

void LineParser::addAssignments(Lines &lines)
{
    const bool isDeclared = m_headers.skipType();
    do {
        if (!isDeclared && m_headers.addPairedAssignments(lines))
            break;
        Syntax target = m_values.applied();
        if (m_cursor.peek().is(u"<") && m_cursor.peek(1).is(u"-"))
            m_cursor.moveTo(m_cursor.position() + 1);
        const TextToken &sign = m_cursor.peek();
        const bool isCase = m_depth == 0 || !m_cursor.tokens().hasSemicolons;
        if (m_cursor.accept(u"+= -= *=")) {
            Syntax value = chainSyntax(target, sign.text.first(1), m_values.expression());
            lines.push_back({.target = std::move(target), .value = std::move(value)});
        } else if (sign.isAnyOf(u"= :=") || (sign.is(u"-") && m_cursor[m_cursor.position() - 1].is(u"<"))) {
            m_cursor.take();
            if (isCase && !isDeclared && (m_depth == 0 || !m_cursor.isHeadAt(m_cursor.position()))) {
                lines.push_back(caseLine(std::move(target)));
            } else {
                Syntax value = assignedValue(lines);
                lines.push_back({.target = std::move(target), .value = std::move(value)});
            }
        } else if (isDeclared) {
            addDeclared(target, lines);
        } else if (target.kind == Syntax::Kind::Applied && target.parts[1].text == u"(" &&
                   (m_depth > 0 || m_cursor.peek().is(u";") || target.head().startsWith(u'.') ||
                    target.head() == u"print")) {
            lines.push_back({.kind = Line::Kind::Effect, .value = std::move(target)});
        } else {
            m_cursor.fail(Tr::tr("“=”"));
        }
    } while (isDeclared && m_cursor.accept(u","));
    finishStatement();
}

/// In `x = memo[i][j] = y`, all that follows the first sign.
Syntax LineParser::assignedValue(Lines &lines)
{
    std::vector<Syntax> targets;
    while (m_cursor.isHeadAt(m_cursor.position())) {
        targets.push_back(m_values.applied());
        m_cursor.take();
    }
    Syntax value = m_values.expression();
    for (const Syntax &target : targets | std::views::reverse)
        lines.push_back({.target = target, .value = std::exchange(value, target)});
    return value;
}

Line LineParser::caseLine(Syntax target)
{
    QStringList indices{"i", "j"};
    for (const Syntax &index : target.arguments())
        indices << index.text;
    CasesParser cases(m_values, indices);
    std::vector<CasesParser::Row> rows = std::exchange(m_rowsAbove, {});
    const std::size_t brace = m_cursor.position();
    const bool isCell = target.kind == Syntax::Kind::Applied;
    const bool hasBrace = isCell && (m_cursor.peek().is(u"{") ||
                                     (m_cursor.peek().is(kCasesBegin) && !m_cursor.tokens().isLatex));
    if (hasBrace) {
        m_cursor.take();
        skipGaps();
    }
    if (!hasBrace || !m_cursor.peek().is(kCasesBegin))
        rows.push_back(cases.row());
    if (isCell && (hasBrace || rows.back().condition || rows.size() > 1))
        addRowsBelow(rows, cases);
    if (hasBrace && m_cursor.closingOf(brace) > 0) {
        skipGaps();
        if (!m_cursor.accept(u"}"))
            m_cursor.fail(Tr::tr("the next case, or “}”"));
    }
    if (rows.size() > 1)
        return {.target = std::move(target), .value = CasesParser::firstThatApplies(std::move(rows))};
    if (rows.empty())
        m_cursor.fail(Tr::tr("a value"));
    return {.target = std::move(target),
            .value = std::move(rows[0].value),
            .condition = std::move(rows[0].condition)};
}

/// Further cases of the same cell, which do not name it again.
void LineParser::addRowsBelow(std::vector<CasesParser::Row> &rows, CasesParser &cases)
{
    for (;;) {
        const Cursor::Mark before = m_cursor.mark();
        while (m_cursor.peek().kind == TextToken::Kind::LineEnd || m_cursor.peek().isAnyOf(u", ; ."))
            m_cursor.take();
        bool isMarked = false;
        while (m_cursor.accept(u"{ ⎧ = |")) {
            isMarked = true;
            while (m_cursor.peek().kind == TextToken::Kind::LineEnd)
                m_cursor.take();
        }
        std::optional<CasesParser::Row> row;
        if (isMarked && m_cursor.peek().kind != TextToken::Kind::End)
            row = cases.row();
        else if (m_cursor.position() > before.at && !m_cursor.isHeadAt(m_cursor.position()) &&
                 !m_headers.isCodeNext())
            row = m_cursor.attempt([&] { return cases.row(); });
        if (!row || (!isMarked && !row->condition && !row->isOtherwise)) {
            m_cursor.reset(before);
            return;
        }
        rows.push_back(std::move(*row));
    }
}

void LineParser::finishStatement()
{
    const std::size_t start = m_cursor.position();
    const std::size_t end = m_cursor.lineEndAfter(start);
    if (m_cursor.peek().endsLine() || m_cursor.peek().isAnyOf(m_depth > 0 ? u"; } else otherwise" : u";"))
        return;
    std::size_t next = start;
    while (m_cursor[next].isAnyOf(u". , and * ** } \\"))
        ++next;
    const bool startsAnother =
        next > start && (m_cursor.isHeadAt(next) || m_cursor[next].isAnyOf(u"if otherwise else") ||
                         (m_cursor[start].is(u".") && m_cursor[next].kind == TextToken::Kind::Name));
    if (next == end || startsAnother) {
        m_cursor.moveTo(next);
    } else if (m_cursor[next].isAnyOf(u"where with") && m_cursor.isHeadAt(next + 1)) {
        m_cursor.moveTo(next + 1);
    } else if (m_prose.isRemark(start, end)) {
        leaveOut(next, end);
        m_cursor.moveTo(end);
    } else {
        m_cursor.fail(Tr::tr("an operator or the end of the line"));
    }
}

} // namespace stonestep
