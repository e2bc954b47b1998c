#include "recurrence/reading/limits_parser.h"

#include "base/text.h"
#include "recurrence/reading/cases_parser.h"
#include "recurrence/reading/spellings.h"

#include <array>

namespace stonestep {
namespace {

RecurrenceError rangeError(Place place)
{
    return {place, Tr::tr("Write a loop as “for i <= k < j” or as “for k in range(i, j)”.")};
}

/// `k < j and i <= k` and the like, as one chain. Nothing if it is not that.
std::optional<Range> rangeIn(const Syntax &test)
{
    const std::vector<Syntax> &parts = test.parts;
    const auto rises = [&](std::size_t sign) {
        return parts[sign].text == u"<" || parts[sign].text == u"<=";
    };
    const auto falls = [&](std::size_t sign) {
        return parts[sign].text == u">" || parts[sign].text == u">=";
    };
    if (test.kind != Syntax::Kind::Chain || parts.size() != 5 || parts[2].kind != Syntax::Kind::Name)
        return std::nullopt;
    if (rises(1) && rises(3))
        return Range{test};
    if (falls(1) && falls(3))
        return rangeBetween(parts[4], parts[3].text == u">=", parts[2], parts[1].text == u">=", parts[0]);
    return std::nullopt;
}

Syntax looped(Syntax argument, const Range &range)
{
    return forSyntax(std::move(argument), range.chain, range.filter);
}

void loopThoseThatNeedIt(std::vector<Syntax> &arguments, const Range &range)
{
    const auto needsIt = [&](const Syntax &each) { return isFreeIn(each, range.variable()); };
    const bool isForAll = std::ranges::none_of(arguments, needsIt);
    for (Syntax &each : arguments) {
        if (isForAll || needsIt(each))
            each = looped(std::move(each), range);
    }
}

} // namespace

Range rangeBetween(Syntax low, bool includesLow, Syntax variable, bool includesHigh, Syntax high)
{
    Syntax chain = chainSyntax(std::move(low), includesLow ? "<=" : "<", std::move(variable));
    chain.parts.push_back({Syntax::Kind::Sign, includesHigh ? "<=" : "<", high.place});
    chain.parts.push_back(std::move(high));
    return {std::move(chain)};
}

Syntax inclusiveSlice(Syntax first, Syntax last)
{
    const Place place = first.place;
    return {Syntax::Kind::Slice,
            {},
            place,
            {std::move(first), chainSyntax(std::move(last), "+", numberSyntax(1, place))}};
}

Syntax sumOfItems(const QString &list, Syntax first, Syntax last)
{
    const Place place = first.place;
    return callSyntax(
        "sum", {callSyntax(list, {inclusiveSlice(std::move(first), std::move(last))}, place, "[")}, place);
}

Syntax withRange(Syntax value, const Range &range)
{
    const bool isRangeSum = value.aggregate() == u"sum" && value.arguments().size() == 2;
    if (!value.aggregate().isEmpty() && !isRangeSum) {
        loopThoseThatNeedIt(value.parts[1].parts, range);
        return value;
    }
    const auto needsIt = [&](const Syntax &part) { return isFreeIn(part, range.variable()); };
    if (std::ranges::count_if(value.parts, needsIt) != 1)
        throw RecurrenceError(value.place,
                              say(Tr::tr("%1 has a range, but this is not inside a min, max or sum. Say "
                                         "which of them to take over %1, as in min(… for i <= %1 < j)."),
                                  range.variable()));
    Syntax &holder = *std::ranges::find_if(value.parts, needsIt);
    holder = withRange(holder, range);
    return value;
}

bool LimitsParser::isRangeNext() const
{
    if (m_cursor.peek().kind == TextToken::Kind::Name && m_cursor.peek(1).isAnyOf(u"= := in from"))
        return true;
    int signs = 0;
    for (std::size_t at = m_cursor.position(); signs < 2; at = std::max(at, m_cursor.closingOf(at)) + 1) {
        if (m_cursor[at].endsLine() || m_cursor[at].closes() || m_cursor[at].isAnyOf(u", ; : if for and or"))
            return false;
        signs += m_cursor[at].isAnyOf(u"< <= > >=") ? 1 : 0;
    }
    return true;
}

Range LimitsParser::range()
{
    const std::size_t start = m_cursor.position();
    while (m_cursor.accept(u"all each every int")) {
    }
    if (m_cursor.peek().kind == TextToken::Kind::Name && m_cursor.peek(1).isAnyOf(u"= := in from")) {
        const TextToken &name = m_cursor.take();
        m_cursor.take();
        return rangeAfter(nameSyntax(name.text, name.place));
    }
    Syntax chain{Syntax::Kind::Chain, {}, {}, {m_values.sum()}};
    while (m_cursor.peek().isAnyOf(u"< <= > >=")) {
        chain.parts.push_back({Syntax::Kind::Sign, m_cursor.peek().text, m_cursor.take().place});
        chain.parts.push_back(m_values.sum());
    }
    chain.place = m_cursor.placeFrom(start);
    if (std::optional<Range> found = rangeIn(chain))
        return std::move(*found);
    throw rangeError(chain.place);
}

Range LimitsParser::rangeAfter(const Syntax &variable)
{
    if (m_cursor.peek().is(u"range") && m_cursor.peek(1).is(u"(")) {
        const Syntax call = m_values.applied();
        const std::vector<Syntax> ends = call.arguments();
        const Syntax one = numberSyntax(1, {});
        if (ends.size() == 3 && ends[2].kind == Syntax::Kind::Prefixed && ends[2].parts[0].text == u"-" &&
            ends[2].parts[1].isLike(one))
            return rangeBetween(ends[1], false, variable, true, ends[0]);
        if (ends.empty() || (ends.size() > 2 && (ends.size() > 3 || !ends[2].isLike(one))))
            throw rangeError(call.place);
        return rangeBetween(ends.size() == 1 ? numberSyntax(0, call.place) : ends[0], true, variable, false,
                            ends[ends.size() == 1 ? 0 : 1]);
    }
    if (m_cursor.peek().opens()) {
        if (std::optional<Range> found = m_cursor.attempt([&] { return rangeInBrackets(variable); }))
            return std::move(*found);
    }
    return listedRange(variable, m_values.sum());
}

/// i to j-1, i..j-1, or i, i+1, …, j-1.
Range LimitsParser::listedRange(const Syntax &variable, Syntax first)
{
    if (m_cursor.accept(u"downto"))
        return rangeBetween(m_values.sum(), true, variable, true, std::move(first));
    if (m_cursor.accept(u",") && !m_cursor.peek().is(u"..")) {
        const Syntax second = m_values.sum();
        const Syntax base = first.sign() == u"+" ? first.parts[0] : first;
        const int step = (first.sign() == u"+" ? first.parts[2].text.toInt() : 0) + 1;
        if (!second.isLike(first.kind == Syntax::Kind::Number
                               ? numberSyntax(first.text.toInt() + qint64{1}, {})
                               : chainSyntax(base, "+", numberSyntax(step, {}))))
            throw rangeError(second.place);
        m_cursor.accept(u",");
    }
    if (!m_cursor.accept(u".. to through"))
        throw rangeError(variable.place);
    m_cursor.accept(u",");
    return rangeBetween(std::move(first), true, variable, true, m_values.sum());
}

/// [i, j), [i..j-1] or {i, …, j-1}.
Range LimitsParser::rangeInBrackets(const Syntax &variable)
{
    const std::size_t end = m_cursor.closingOf(m_cursor.position());
    const bool includesLow = !m_cursor.open().is(u"(");
    const Syntax first = m_values.sum();
    const bool isListed = std::any_of(&m_cursor.peek(), &m_cursor[end],
                                      [](const TextToken &each) { return each.isAnyOf(u".. to"); });
    if (!isListed && !m_cursor.accept(u","))
        throw rangeError(variable.place);
    const Syntax last = isListed ? listedRange(variable, first).chain.parts[4] : m_values.sum();
    // Round brackets at both ends of a list only hold it together.
    const bool isOpen = m_cursor.peek().is(u")") && (includesLow || !isListed);
    if (m_cursor.position() != end || (!isListed && m_cursor.peek().is(u"}")))
        throw rangeError(variable.place);
    m_cursor.close();
    return rangeBetween(first, includesLow || (isListed && !isOpen), variable, !isOpen, last);
}

void LimitsParser::takeConditions(Range &range)
{
    for (;;) {
        const Cursor::Mark before = m_cursor.mark();
        const bool isAnnounced = m_cursor.accept(u"if when where with and && : |") ||
                                 (m_cursor.accept(u"such") && m_cursor.accept(u"that"));
        if (!isAnnounced && !m_cursor.accept(u","))
            return;
        // After a comma there may be another argument instead.
        std::optional<Syntax> test = m_cursor.peek().closes() || m_cursor.peek().endsLine() ||
                                             m_cursor.isHeadAt(m_cursor.position(), 2)
                                         ? std::nullopt
                                     : m_cursor[before.at].isAnyOf(u"if when")
                                         ? m_values.condition()
                                         : m_cursor.attempt([&] { return m_values.condition(); });
        if (!test || (!m_cursor[before.at].isAnyOf(u"if when") &&
                      (!isTest(*test) || !isFreeIn(*test, range.variable())))) {
            m_cursor.reset(before);
            return;
        }
        range.filter = bothOf(std::move(range.filter), std::move(test));
    }
}

std::optional<Range> LimitsParser::filteredRange()
{
    const Cursor::Mark before = m_cursor.mark();
    while (m_cursor.accept(u"all each every")) {
    }
    // k : i ≤ k < j names its variable twice.
    if (m_cursor.peek().kind == TextToken::Kind::Name && m_cursor.peek(1).isAnyOf(u": | with where"))
        m_cursor.moveTo(m_cursor.position() + 2);
    std::optional<Range> found = isRangeNext() ? m_cursor.attempt([&] { return range(); }) : std::nullopt;
    if (found)
        takeConditions(*found);
    else
        m_cursor.reset(before);
    return found;
}

/// What stands under and over the sign, in whatever bracket.
std::optional<Range> LimitsParser::limits()
{
    const Cursor::Mark before = m_cursor.mark();
    const std::size_t end = m_cursor.closingOf(m_cursor.position());
    const std::size_t afterBracket = end + 1;
    m_cursor.open();
    std::optional<Range> found;
    if (m_cursor[afterBracket].is(u"^") && m_cursor.peek(1).is(u"=")) {
        const Syntax variable = m_values.sum();
        m_cursor.take();
        Syntax first = m_values.sum();
        if (m_cursor.position() != end)
            throw rangeError(variable.place);
        m_cursor.close();
        m_cursor.take();
        const std::vector<Syntax> last = m_values.script().parts;
        if (last.size() != 1)
            throw rangeError(variable.place);
        return rangeBetween(std::move(first), true, variable, true, last[0]);
    }
    found = filteredRange();
    if (found && m_cursor.position() == end) {
        m_cursor.close();
        return found;
    }
    m_cursor.reset(before);
    return std::nullopt;
}

std::optional<Syntax> LimitsParser::aggregate()
{
    const std::size_t start = m_cursor.position();
    const bool isUnderset = m_cursor.peek().is(u"underset") && m_cursor.closingOf(start + 1) > 0;
    const TextToken &name = isUnderset ? m_cursor[m_cursor.closingOf(start + 1) + 1] : m_cursor.peek();
    if (!name.isAnyOf(u"min max sum") || m_cursor.isHeadAt(start))
        return std::nullopt;
    const Cursor::Mark before = m_cursor.mark();
    m_cursor.take();
    std::optional<Range> over;
    const bool isLowered = isUnderset || m_cursor.accept(u"_");
    const std::size_t end = m_cursor.closingOf(m_cursor.position());
    const TextToken &afterLimits = m_cursor[end + 1];
    if (end > 0 && (isLowered || afterLimits.opens() ||
                    (afterLimits.kind == TextToken::Kind::Name && !afterLimits.isAnyOf(kClauseWords)) ||
                    afterLimits.is(u"of")))
        over = limits();
    if (isLowered && !over) {
        // Only the variable is named, and its range may follow.
        if (end > m_cursor.position() + 2)
            throw rangeError(m_cursor.peek(1).place);
        m_values.script();
    }
    if (isUnderset)
        m_cursor.take();
    if (!isLowered && !over && m_cursor.accept(u"over for")) {
        over = filteredRange();
        if (!over && !m_cursor[m_cursor.position() - 1].is(u"for"))
            throw rangeError(m_cursor.peek().place);
    }
    if (over)
        m_cursor.accept(u"of : ,");
    else if (!isLowered && (m_cursor.position() != start + 1 || !m_cursor.peek().isAnyOf(u"{ ⎧"))) {
        m_cursor.reset(before);
        return std::nullopt;
    }
    return applied(name, over, start);
}

Syntax LimitsParser::applied(const TextToken &name, const std::optional<Range> &over, std::size_t start)
{
    std::vector<Syntax> arguments = bodyOf(name.text, over);
    const Place place = m_cursor.placeFrom(start);
    if (over && name.isAnyOf(u"sum") && !over->filter && arguments.size() == 1 &&
        !arguments[0].head().isEmpty() &&
        std::ranges::equal(arguments[0].arguments(), std::array{over->chain.parts[2]}, &Syntax::isLike)) {
        const std::vector<Syntax> &ends = over->chain.parts;
        const auto moved = [&](int end, const char *sign, bool isIncluded) {
            return isIncluded ? ends[end] : chainSyntax(ends[end], sign, numberSyntax(1, place));
        };
        return sumOfItems(arguments[0].head(), moved(0, "+", ends[1].text == u"<="),
                          moved(4, "-", ends[3].text == u"<="));
    }
    for (Syntax &each : arguments)
        each = over ? looped(std::move(each), *over) : std::move(each);
    return callSyntax(name.text, std::move(arguments), place);
}

/// It reaches as far as its variable is used; without a bracket, a min or a max takes all that follows.
std::vector<Syntax> LimitsParser::bodyOf(const QString &name, const std::optional<Range> &range)
{
    if (m_cursor.peek().is(kCasesBegin))
        return CasesParser(m_values).optionsBehindBrace();
    const Cursor::Mark before = m_cursor.mark();
    const bool isBracketed = m_cursor.peek().opens();
    const Syntax first = isBracketed ? m_values.group() : m_values.product();
    const Cursor::Mark afterFirst = m_cursor.mark();
    if (range && m_cursor.peek().isAnyOf(u"+ - *") && (!isBracketed || first.parts.size() == 1)) {
        m_cursor.reset(before);
        Syntax all = m_values.sum();
        const auto uses = [&](const Syntax &whole) {
            int count = 0;
            whole.forEach([&](const Syntax &part) {
                count += part.kind == Syntax::Kind::Name && isFreeIn(part, range->variable()) ? 1 : 0;
            });
            return count;
        };
        // A loop further on may have a variable of the same name.
        const bool hasOwnLoop =
            std::any_of(&m_cursor[afterFirst.at], &m_cursor.peek(), [](const TextToken &each) {
                return each.is(u"_") && (&each - 1)->isAnyOf(u"min max sum");
            });
        if ((uses(all) > uses(first) && !hasOwnLoop) ||
            (!isBracketed && name.compare(u"sum", Qt::CaseInsensitive) != 0))
            return {std::move(all)};
        m_cursor.reset(afterFirst);
    }
    return isBracketed ? first.parts : std::vector{first};
}

std::optional<Syntax> LimitsParser::loopAfter(const Syntax &value)
{
    if (m_cursor.peek().is(u"for")) {
        m_cursor.take();
        std::optional<Range> found = filteredRange();
        if (!found)
            found = range();
        if (m_cursor.peek().is(u"for"))
            throw RecurrenceError(value.place,
                                  Tr::tr("Loops do not nest. If the inner loop does not depend on the outer "
                                         "one, give it a name on a line of its own."));
        return looped(value, *found);
    }
    const Cursor::Mark before = m_cursor.mark();
    if (m_cursor.accept(u": | where over")) {
        if (const std::optional<Range> found = filteredRange())
            return looped(value, *found);
    }
    m_cursor.reset(before);
    return std::nullopt;
}

void LimitsParser::takeRangeOfArguments(std::vector<Syntax> &arguments)
{
    const Cursor::Mark before = m_cursor.mark();
    if (!m_cursor.accept(u", ;"))
        return;
    const bool isAnnounced = m_cursor.accept(u"for where over");
    const std::optional<Range> found = isAnnounced || isRangeNext() ? filteredRange() : std::nullopt;
    // i < j < n - 1 is a plain value, of 1 or 0.
    if (found && m_cursor.peek().closes() && arguments.back().kind != Syntax::Kind::For &&
        isFreeIn(arguments.back(), found->variable()) &&
        (isAnnounced || !QStringList{"i", "j", "l", "r"}.contains(found->variable())))
        loopThoseThatNeedIt(arguments, *found);
    else
        m_cursor.reset(before);
}

} // namespace stonestep
