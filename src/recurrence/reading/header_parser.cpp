#include "recurrence/reading/header_parser.h"

#include "base/text.h"
#include "recurrence/reading/limits_parser.h"

namespace stonestep {
namespace {

constexpr QStringView kDeclaringWords =
    u"int long short unsigned ll double char bool boolean void auto const let var "
    u"static final public private inline constexpr std string";

} // namespace

bool HeaderParser::isCodeNext() const
{
    const TextToken &first = m_cursor.peek();
    return first.is(u"@") || (first.text.isLower() &&
                              (first.isAnyOf(u"def function class return if elif while import from using") ||
                               (first.isAnyOf(kDeclaringWords) && !first.is(u"let"))));
}

bool HeaderParser::skipDecoration()
{
    const TextToken &first = m_cursor.peek();
    const std::size_t end = m_cursor.lineEndAfter(m_cursor.position());
    const std::size_t length = end - m_cursor.position();
    const bool isDecoration =
        first.is(u"@") ||
        (first.text.isLower() && first.isAnyOf(u"import using package typedef nonlocal global")) ||
        (first.is(u"from") && m_cursor.peek(2).is(u"import")) ||
        (first.isAnyOf(u"public private protected") && m_cursor.peek(1).is(u":")) ||
        (length <= 2 && first.isAnyOf(u"end endif endfor pass"));
    if (isDecoration)
        m_cursor.moveTo(end);
    return isDecoration;
}

bool HeaderParser::takeClass()
{
    std::size_t at = m_cursor.position() + (m_cursor.peek().is(u"public") ? 1 : 0);
    if ((!m_cursor[at].is(u"class") && !m_cursor[at].is(u"struct")) ||
        m_cursor[at + 1].kind != TextToken::Kind::Name)
        return false;
    at += 2;
    if (m_cursor[at].is(u"("))
        at = std::max(at, m_cursor.closingOf(at)) + 1;
    if (!m_cursor[at].isAnyOf(u": {") && !m_cursor[at + 1].is(u"{"))
        return false;
    m_cursor.moveTo(at);
    return true;
}

std::size_t HeaderParser::afterType(std::size_t at) const
{
    const bool isKnown = m_cursor[at].isAnyOf(kDeclaringWords) && m_cursor[at].text.isLower();
    if (m_cursor[at].isAnyOf(u"return else if for while do new") ||
        (!isKnown && !m_cursor.tokens().hasSemicolons))
        return at;
    std::size_t last = at;
    for (std::size_t name = at; m_cursor[name].kind == TextToken::Kind::Name;) {
        last = name++;
        for (int open = 0; open > 0 || m_cursor[name].is(u"<"); ++name) {
            if (m_cursor[name].endsLine() || m_cursor[name].isAnyOf(u"; ="))
                return at;
            open += static_cast<int>(m_cursor[name].is(u"<")) - static_cast<int>(m_cursor[name].is(u">"));
        }
        while (m_cursor[name].isAnyOf(u"& && * ::") ||
               (m_cursor[name].is(u"[") && m_cursor[name + 1].is(u"]")))
            name += m_cursor[name].is(u"[") ? 2 : 1;
    }
    const bool isDeclared = m_cursor[last + 1].isAnyOf(u"= ; , ( { [") && !m_cursor[last - 1].is(u"::");
    // Words in front of a cell are a label.
    return isDeclared && (isKnown || m_cursor[m_cursor.lineEndAfter(last) - 1].isAnyOf(u"; { )")) &&
                   (!m_cursor.isHeadAt(last, 1) || (isKnown && !m_cursor[at].is(u"let")))
               ? last
               : at;
}

bool HeaderParser::skipType()
{
    const std::size_t start = m_cursor.position();
    m_cursor.moveTo(afterType(start));
    return m_cursor.position() > start;
}

Syntax HeaderParser::withParameters(const TextToken &name, std::size_t bracket) const
{
    std::vector<Syntax> parameters;
    const TextToken *last = nullptr;
    bool isNamed = false; // What follows is its type or its default.
    int angles = 0;
    for (std::size_t at = bracket + 1; at <= m_cursor.closingOf(bracket);
         at = std::max(at, m_cursor.closingOf(at)) + 1) {
        const TextToken &token = m_cursor[at];
        angles += token.is(u"<") ? 1 : token.is(u">") ? -1 : 0;
        isNamed = isNamed || token.isAnyOf(u": =");
        if (token.kind == TextToken::Kind::Name && !isNamed)
            last = &token;
        if ((token.is(u",") && angles == 0) || token.closes()) {
            if (last && !last->is(u"self"))
                parameters.push_back(nameSyntax(last->text, last->place));
            last = nullptr;
            isNamed = false;
        }
    }
    return callSyntax(name.text, std::move(parameters), name.place);
}

std::optional<Syntax> HeaderParser::function()
{
    const std::size_t start = m_cursor.position();
    const bool isAnnounced = m_cursor.peek().isAnyOf(u"def function procedure func") &&
                             m_cursor.peek(1).kind == TextToken::Kind::Name;
    const std::size_t name = isAnnounced ? start + 1 : afterType(start);
    std::size_t bracket = name + 1;
    // f = [&](…), f = function(…) or f = (…) =>
    const bool isValue = m_cursor[bracket].is(u"=");
    if (isValue && m_cursor[++bracket].isAnyOf(u"[ function"))
        bracket = std::max(bracket, m_cursor.closingOf(bracket)) + 1;
    if (m_cursor[name].kind != TextToken::Kind::Name ||
        m_cursor[name].isAnyOf(u"if for while return elif when else") || !m_cursor[bracket].is(u"(") ||
        m_cursor.closingOf(bracket) == 0)
        return std::nullopt;
    std::size_t body = m_cursor.closingOf(bracket) + 1;
    if (m_cursor[body].isAnyOf(u"-> const throws")) {
        while (!m_cursor[body].endsLine() && !m_cursor[body].isAnyOf(u": {"))
            ++body;
    }
    const bool hasBraces =
        m_cursor[body].is(u"{") || (m_cursor[body].endsLine() && m_cursor[body + 1].is(u"{") && name > start);
    const bool isIndented =
        !isValue && (m_cursor[body].is(u":") ? isAnnounced || (m_cursor[body + 1].endsLine() &&
                                                               m_cursor[body + 2].isAnyOf(u"if return"))
                                             : isAnnounced && m_cursor[body].endsLine());
    const bool isBraced = hasBraces && (isAnnounced || isValue || name > start);
    const bool isArrow = isValue && m_cursor[body].is(u"=>");
    if (!isBraced && !isIndented && !isArrow)
        return std::nullopt;
    m_cursor.moveTo(body + (m_cursor[body].is(u"=>") ? 1 : 0));
    return withParameters(m_cursor[name], bracket);
}

/// for (int k = i; k < j; k++)
Syntax HeaderParser::countingLoop()
{
    const std::size_t end = m_cursor.closingOf(m_cursor.position());
    m_cursor.open();
    skipType();
    const Syntax variable = m_values.sum();
    const auto require = [&](bool holds) {
        if (!holds)
            m_cursor.fail({});
    };
    require(variable.kind == Syntax::Kind::Name && m_cursor.accept(u"="));
    Syntax first = m_values.sum();
    require(m_cursor.accept(u";"));
    const Syntax test = m_values.condition();
    require(m_cursor.accept(u";") && !test.sign().isEmpty() && test.parts[0].isLike(variable));
    QString step;
    while (m_cursor.position() < end && m_cursor.peek().kind != TextToken::Kind::End)
        step += m_cursor.take().text;
    m_cursor.close();
    const auto goes = [&](const QString &sign) {
        const QString &k = variable.text;
        return step == k + sign + sign || step == sign + sign + k || step == k + sign + "=1" ||
               step == k + u'=' + k + sign + u'1';
    };
    if (goes("+") && (test.sign() == u"<" || test.sign() == u"<="))
        return rangeBetween(std::move(first), true, variable, test.sign() == u"<=", test.parts[2]).chain;
    require(goes("-") && (test.sign() == u">" || test.sign() == u">="));
    return rangeBetween(test.parts[2], test.sign() == u">=", variable, true, std::move(first)).chain;
}

std::optional<Syntax> HeaderParser::loop()
{
    const TextToken &word = m_cursor.take();
    Syntax unread =
        unreadSyntax(word.place, Tr::tr("Stonestep follows a loop that counts by one, such as “for k in "
                                        "range(i, j)” or “for (k = i; k < j; k++)”."));
    const std::size_t start = m_cursor.position();
    const std::size_t end = m_cursor.closingOf(start);
    if (m_cursor.peek().is(u"(") && end > 0 &&
        (word.is(u"while") || std::any_of(&m_cursor.peek(), &m_cursor[end],
                                          [](const TextToken &each) { return each.isAnyOf(u"; : of"); }))) {
        const std::optional<Syntax> range = m_cursor.attempt([&] { return countingLoop(); });
        m_cursor.moveTo(end + 1);
        return range.value_or(unread);
    }
    if (!word.is(u"while")) {
        if (const std::optional<Range> range =
                m_cursor.attempt([&] { return LimitsParser(m_values).range(); });
            range && !m_cursor.peek().isAnyOf(u"< <="))
            return range->chain;
    }
    const std::size_t last = m_cursor.lineEndAfter(start) - 1;
    const bool isProgram =
        word.is(u"while") || std::any_of(&m_cursor[start], &m_cursor[last + 1],
                                         [](const TextToken &each) { return each.is(u"in"); });
    if (!isProgram || !m_cursor[last].is(u":") || !word.text.isLower())
        return std::nullopt;
    m_cursor.moveTo(last);
    return unread;
}

Syntax HeaderParser::condition()
{
    // In "if (x) *p = 1" and "if (x) -1", the bracket is all of it.
    const std::size_t end = m_cursor.closingOf(m_cursor.position());
    const bool isAll = m_cursor.tokens().hasSemicolons && m_cursor.peek().is(u"(") && end > 0 &&
                       m_cursor[end + 1].isAnyOf(u"{ ( *");
    return isAll ? m_values.group() : m_values.condition();
}

bool HeaderParser::addPairedAssignments(Lines &lines)
{
    std::size_t count = 0;
    while (m_cursor.peek(2 * count).kind == TextToken::Kind::Name && m_cursor.peek(2 * count + 1).is(u","))
        ++count;
    if (count == 0 || m_cursor.peek(2 * count).kind != TextToken::Kind::Name ||
        !m_cursor.peek(2 * count + 1).is(u"="))
        return false;
    const std::size_t start = m_cursor.position();
    m_cursor.moveTo(start + 2 * count + 2);
    for (std::size_t index = 0; index <= count; ++index) {
        if (index > 0 && !m_cursor.accept(u","))
            m_cursor.fail(Tr::tr("a comma"));
        const TextToken &name = m_cursor[start + 2 * index];
        Syntax value = m_values.expression();
        for (std::size_t earlier = 0; earlier < index; ++earlier) {
            if (value.mentions(m_cursor[start + 2 * earlier].text))
                throw RecurrenceError(value.place,
                                      Tr::tr("Give these names their values on lines of their own."));
        }
        lines.push_back({.target = nameSyntax(name.text, name.place), .value = std::move(value)});
    }
    return true;
}

} // namespace stonestep
