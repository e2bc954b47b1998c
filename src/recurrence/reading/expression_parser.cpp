#include "recurrence/reading/expression_parser.h"

#include "base/text.h"
#include "recurrence/reading/cases_parser.h"
#include "recurrence/reading/limits_parser.h"
#include "recurrence/reading/spellings.h"

#include <QScopedValueRollback>

namespace stonestep {
namespace {

constexpr QStringView kTypeWords = u"int long short unsigned signed ll double char size_t int64_t";

bool isKeyword(const TextToken &token)
{
    return token.isAnyOf(u"if when else for in not and or otherwise") && token.text.isLower();
}

/// a[i] + … + a[j] is the sum of a part of the list.
Syntax withDotsSummed(Syntax chain)
{
    std::vector<Syntax> &parts = chain.parts;
    const auto dots = std::ranges::find_if(parts, [](const Syntax &part) { return part.isName(u".."); });
    if (chain.kind != Syntax::Kind::Chain || dots == parts.end())
        return chain;
    const auto isItem = [&](auto part) {
        return !part->head().isEmpty() && part->head() == (dots + 2)->head() &&
               part->arguments().size() == 1 && (part == parts.begin() || (part - 1)->text == u"+");
    };
    if (dots == parts.begin() || dots + 1 == parts.end() || (dots - 1)->text != u"+" || !isItem(dots + 2) ||
        !isItem(dots - 2))
        throw RecurrenceError(
            dots->place, Tr::tr("Dots can stand for the items between two others, as in a[i] + … + a[j]."));
    auto first = dots - 2;
    // The second item may be written out too.
    const auto isNext = [](const Syntax &one, const Syntax &next) {
        const auto isOneMore = [&](const Syntax &base, int amount) {
            return one.isLike(amount == 1 ? base : chainSyntax(base, "+", numberSyntax(amount - 1, {}))) &&
                   next.isLike(chainSyntax(base, "+", numberSyntax(amount, {})));
        };
        return !next.parts.empty() && (isOneMore(next.parts[0], 1) || isOneMore(next.parts[0], 2));
    };
    if (first - parts.begin() >= 2 && isItem(first - 2) &&
        isNext((first - 2)->arguments()[0], first->arguments()[0]))
        first -= 2;
    *first = sumOfItems(first->head(), first->arguments()[0], (dots + 2)->arguments()[0]);
    parts.erase(first + 1, dots + 3);
    return parts.size() == 1 ? Syntax(parts.front()) : chain;
}

} // namespace

Syntax ExpressionParser::expression()
{
    // Only a chain of "else" can get this deep without brackets.
    const QScopedValueRollback depth(m_depth, m_depth + 1);
    if (m_depth > 3 * kDeepestNesting)
        throw WorkError(m_cursor.peek().place, nestingError({}).cause());
    const std::size_t start = m_cursor.position();
    if (m_cursor.peek().is(u"if")) {
        m_cursor.take();
        Syntax test = condition();
        if (!m_cursor.accept(u"then"))
            m_cursor.fail(Tr::tr("“then”"));
        Syntax value = disjunction();
        return ifSyntax(std::move(value), std::move(test),
                        m_cursor.accept(u"else") ? std::optional(expression()) : std::nullopt);
    }
    Syntax first = disjunction();
    if (m_cursor.accept(u"?")) {
        Syntax value = expression();
        if (!m_cursor.accept(u":"))
            m_cursor.fail(Tr::tr("the “:” of c ? x : y"));
        return ifSyntax(std::move(value), std::move(first), expression());
    }
    if (!m_cursor.accept(u"if when"))
        return first;
    Syntax test = condition();
    Syntax whole = ifSyntax(std::move(first), std::move(test),
                            m_cursor.accept(u"else") ? std::optional(expression()) : std::nullopt);
    whole.place = m_cursor.placeFrom(start);
    return whole;
}

Syntax ExpressionParser::condition()
{
    const QScopedValueRollback inCondition(m_isInCondition, true);
    return disjunction();
}

std::optional<Syntax> ExpressionParser::takeSign(QStringView signs)
{
    const TextToken &token = m_cursor.peek();
    const bool isNotIn = token.is(u"not") && m_cursor.peek(1).is(u"in") && signs.contains(u" in");
    if (!isNotIn &&
        (!token.isAnyOf(signs) || (token.text.size() == 1 && token.kind == TextToken::Kind::Name)))
        return std::nullopt;
    // Between two statements, "and" joins no values.
    if (token.is(u"and") && !m_isInCondition && m_cursor.isHeadAt(m_cursor.position() + 1, 2))
        return std::nullopt;
    Syntax sign{Syntax::Kind::Sign, m_cursor.take().text.toLower(), token.place};
    if (isNotIn || (sign.text == u"is" && m_cursor.peek().is(u"not")))
        sign.text += u' ' + m_cursor.take().text;
    return sign;
}

Syntax ExpressionParser::chain(QStringView signs, Syntax (ExpressionParser::*operand)())
{
    const std::size_t start = m_cursor.position();
    Syntax first = (this->*operand)();
    std::optional<Syntax> sign = takeSign(signs);
    if (!sign)
        return first;
    Syntax whole{Syntax::Kind::Chain};
    whole.parts.push_back(std::move(first));
    for (; sign; sign = takeSign(signs)) {
        whole.parts.push_back(std::move(*sign));
        whole.parts.push_back((this->*operand)());
    }
    whole.place = m_cursor.placeFrom(start);
    return whole;
}

Syntax ExpressionParser::prefixed(QStringView signs, Syntax (ExpressionParser::*operand)())
{
    const std::size_t start = m_cursor.position();
    Syntax whole{Syntax::Kind::Prefixed};
    while (std::optional<Syntax> sign = takeSign(signs))
        whole.parts.push_back(std::move(*sign));
    if (whole.parts.empty())
        return (this->*operand)();
    whole.parts.push_back((this->*operand)());
    whole.place = m_cursor.placeFrom(start);
    return whole;
}

Syntax ExpressionParser::sum()
{
    return withDotsSummed(chain(u"+ -", &ExpressionParser::summand));
}

Syntax ExpressionParser::summand()
{
    return m_cursor.peek().is(u"..") ? nameSyntax("..", m_cursor.take().place) : product();
}

Syntax ExpressionParser::product()
{
    const std::size_t start = m_cursor.position();
    Syntax whole{Syntax::Kind::Chain};
    for (std::size_t last = start;; last = m_cursor.position()) {
        whole.parts.push_back(factor());
        if (std::optional<Syntax> sign = takeSign(u"// ** * / % ^ << mod"))
            whole.parts.push_back({Syntax::Kind::Sign, sign->text == u"mod" ? "%" : sign->text, sign->place});
        else if (isFactorNext(last))
            whole.parts.push_back({Syntax::Kind::Sign, "*", m_cursor.peek().place});
        else
            break;
    }
    whole.place = m_cursor.placeFrom(start);
    return whole.parts.size() == 1 ? std::move(whole.parts.front()) : whole;
}

/// A product needs no sign in LaTeX, beside a subscript, or in p[i]p[j]. Elsewhere a missing sign is more
/// likely a slip.
bool ExpressionParser::isFactorNext(std::size_t lastStart) const
{
    const std::size_t at = m_cursor.position();
    const TextToken &next = m_cursor.peek();
    const auto hasSubscript = [&](std::size_t name) {
        return m_cursor[name + 1].is(u"_") || isLoweredName(m_cursor[name].text);
    };
    if (next.is(u"("))
        return m_cursor.tokens().isLatex && !isAsideNext();
    if (next.kind != TextToken::Kind::Name || next.isAnyOf(kClauseWords) || m_cursor.isHeadAt(at, 2))
        return false;
    const bool isSymbol = next.text.size() == 1 || hasSubscript(at) || m_cursor.peek(1).opens();
    const bool isCompared = m_cursor.peek(1).isAnyOf(u"= == < > <= >= !=") && !m_isInCondition;
    const bool repeatsList =
        !next.followsSpace && next.text == m_cursor[lastStart].text && m_cursor.peek(1).opens();
    return isSymbol && !isCompared &&
           (m_cursor.tokens().isLatex || repeatsList || hasSubscript(at) || hasSubscript(lastStart));
}

bool ExpressionParser::isAsideNext() const
{
    const std::size_t start = m_cursor.position();
    bool isValue = false; // As (x if i < j else y) is.
    bool isAside = false;
    for (std::size_t at = start + 1; at < m_cursor.closingOf(start);
         at = std::max(at, m_cursor.closingOf(at)) + 1) {
        const TextToken &token = m_cursor[at];
        isValue = isValue || token.isAnyOf(u"else ?");
        isAside = isAside || token.isAnyOf(u"= == < > <= >= != otherwise") ||
                  (token.kind == TextToken::Kind::Name && token.text.size() > 1 &&
                   m_cursor[at + 1].kind == TextToken::Kind::Name);
    }
    return isAside && !isValue;
}

Syntax ExpressionParser::applied()
{
    const std::size_t start = m_cursor.position();
    const QScopedValueRollback depth(m_depth, m_depth + 1);
    if (m_depth > 3 * kDeepestNesting)
        throw WorkError(m_cursor.peek().place, nestingError({}).cause());
    if (std::optional<Syntax> whole = LimitsParser(*this).aggregate())
        return std::move(*whole);
    Syntax whole = primary();
    for (int members = 0;;) {
        const bool isLowered = m_cursor.peek().is(u"_") && whole.kind == Syntax::Kind::Name;
        if (m_cursor.peek().isAnyOf(u". :: ->") && m_cursor.peek(1).kind == TextToken::Kind::Name &&
            !m_cursor.peek(1).followsSpace) {
            if (++members > kDeepestNesting)
                throw nestingError(m_cursor.peek().place);
            whole = member(std::move(whole), start);
            continue;
        }
        if (!isLowered && !takesGroup(whole))
            return whole;
        if (whole.kind != Syntax::Kind::Applied)
            whole = {Syntax::Kind::Applied, {}, {}, {std::move(whole)}};
        whole.parts.push_back(m_cursor.accept(u"_") ? script() : group());
        whole.place = m_cursor.placeFrom(start);
        if (isLowered && !m_cursor.peek().is(u"["))
            return whole;
    }
}

bool ExpressionParser::takesGroup(const Syntax &soFar) const
{
    const TextToken &next = m_cursor.peek();
    const bool isName = soFar.kind == Syntax::Kind::Name;
    if (next.is(u"{")) // After a space or a condition it opens a block.
        return isName ? !next.followsSpace && m_cursor.closingOf(m_cursor.position()) > 0 &&
                            !(m_isInCondition && m_cursor.peek(1).endsLine())
                      : soFar.kind == Syntax::Kind::Applied && soFar.parts.back().text == u"{" &&
                            !next.followsSpace;
    if (next.is(u"("))
        return isName ? !next.followsSpace || isKnownFunction(soFar.text.toLower()) || soFar.isName(u"sum") ||
                            !isAsideNext()
                      : !next.followsSpace && !m_cursor.tokens().isLatex && !isAsideNext();
    return next.is(u"[") && (soFar.kind != Syntax::Kind::Number || !next.followsSpace);
}

Syntax ExpressionParser::member(Syntax owner, std::size_t start)
{
    m_cursor.take();
    const QString name = m_cursor.take().text;
    skipTemplateArguments();
    if (isLibraryName(owner))
        return nameSyntax(owner.text == u"List" || owner.text == u"Set" ? "List" : name,
                          m_cursor.placeFrom(start));
    std::vector<Syntax> arguments = m_cursor.peek().is(u"(") ? group().parts : std::vector<Syntax>();
    arguments.insert(arguments.begin(), std::move(owner));
    return callSyntax(u'.' + name, std::move(arguments), m_cursor.placeFrom(start));
}

void ExpressionParser::skipTemplateArguments()
{
    std::size_t end = 1;
    while (m_cursor.peek(end).isAnyOf(kTypeWords))
        ++end;
    if (end == 1 && m_cursor.peek(3).is(u"::")) // A type of the program's own.
        ++end;
    if (m_cursor.peek().is(u"<") && end > 1 && m_cursor.peek(end).is(u">") &&
        m_cursor.peek(end + 1).isAnyOf(u"( :: {"))
        m_cursor.moveTo(m_cursor.position() + end + 1);
}

bool ExpressionParser::skipCast()
{
    std::size_t end = 1;
    while (m_cursor.peek(end).isAnyOf(kTypeWords))
        ++end;
    const TextToken &after = m_cursor.peek(end + 1);
    if (!m_cursor.peek().is(u"(") || end == 1 || !m_cursor.peek(end).is(u")") || isKeyword(after) ||
        (after.kind != TextToken::Kind::Name && after.kind != TextToken::Kind::Number && !after.is(u"(")))
        return false;
    m_cursor.moveTo(m_cursor.position() + end + 1);
    return true;
}

Syntax ExpressionParser::primary()
{
    while (skipCast()) {
    }
    if (m_cursor.tokens().hasSemicolons && m_cursor.peek(1).kind == TextToken::Kind::Name)
        m_cursor.accept(u"*"); // What a pointer or an optional holds.
    if (m_cursor.peek().is(u"new") && m_cursor.peek(2).is(u"[") && m_cursor.peek(4).is(u"{"))
        m_cursor.moveTo(m_cursor.position() + 4);
    if (m_cursor.peek().opens())
        return group();
    if (m_cursor.peek().is(kCasesBegin))
        return CasesParser(*this).behindBrace();
    const TextToken &token = m_cursor.peek();
    if (token.kind == TextToken::Kind::Sign || token.endsLine() || isKeyword(token))
        m_cursor.fail(Tr::tr("a value"));
    m_cursor.take();
    if (token.kind == TextToken::Kind::Name)
        skipTemplateArguments();
    return {token.kind == TextToken::Kind::Name     ? Syntax::Kind::Name
            : token.kind == TextToken::Kind::Number ? Syntax::Kind::Number
                                                    : Syntax::Kind::Letters,
            token.text, token.place};
}

Syntax ExpressionParser::script()
{
    Syntax whole = m_cursor.peek().opens() ? group() : groupSyntax({}, {primary()}, m_cursor.peek().place);
    whole.text = "[";
    // m_{ij} has two indices.
    if (whole.parts.size() == 1 && whole.parts[0].kind == Syntax::Kind::Name &&
        whole.parts[0].text.size() == 2) {
        const Syntax both = whole.parts[0];
        whole.parts = {nameSyntax(both.text.first(1), both.place), nameSyntax(both.text.last(1), both.place)};
    }
    return whole;
}

Syntax ExpressionParser::group()
{
    const std::size_t start = m_cursor.position();
    const QString bracket = m_cursor.open().text;
    const QString closing = bracket == u"(" ? ")" : bracket == u"[" ? "]" : "}";
    Syntax whole{Syntax::Kind::Group, bracket};
    while (!m_cursor.peek().is(closing)) {
        whole.parts.push_back(argument());
        LimitsParser(*this).takeRangeOfArguments(whole.parts);
        if (!m_cursor.accept(u", ;") && !m_cursor.peek().is(closing))
            m_cursor.fail(say(Tr::tr("an operator, a comma or “%1”"), closing));
    }
    m_cursor.close();
    whole.place = m_cursor.placeFrom(start);
    return whole;
}

Syntax ExpressionParser::argument()
{
    const std::size_t start = m_cursor.position();
    if (m_cursor.accept(u"..")) // A list that is spread into another.
        return callSyntax(".spread", {expression()}, m_cursor.placeFrom(start));
    Syntax value = m_cursor.peek().is(u":") ? numberSyntax(0, m_cursor.peek().place) : expression();
    if (std::optional<Syntax> looped = LimitsParser(*this).loopAfter(value))
        value = std::move(*looped);
    else if (m_cursor.accept(u":"))
        value = {Syntax::Kind::Slice, {}, {}, {std::move(value), expression()}};
    else if (m_cursor.accept(u".."))
        value = inclusiveSlice(std::move(value), sum());
    else
        return value;
    value.place = m_cursor.placeFrom(start);
    return value;
}

Syntax parseExpression(const QString &text)
{
    const Tokens tokens = tokensOf(text);
    Cursor cursor(tokens);
    Syntax value = ExpressionParser(cursor).expression();
    if (!cursor.peek().endsLine() || cursor.peek(1).kind != TextToken::Kind::End)
        cursor.fail(Tr::tr("an operator or the end of the line"));
    return value;
}

} // namespace stonestep
