#include "recurrence/reading/running_value.h"

#include "recurrence/reading/spellings.h"

namespace stonestep {
namespace {

/// No name that is written can start with it.
constexpr QChar kHeldMark = u'⟲';

/// What the rounds add to a variable.
class Rounds
{
public:
    Rounds(const QString &variable, const Syntax &range) : m_held(kHeldMark + variable), m_range(range) {}

    bool take(const Syntax &written, const std::optional<Syntax> &filter)
    {
        const Syntax &value = written.bare();
        if (value.isName(m_held))
            return true;
        if (value.kind == Syntax::Kind::If && value.parts.size() == 3 && !usesHeldValue(value.parts[1]))
            return take(value.parts[0], bothOf(filter, value.parts[1])) &&
                   take(value.parts[2], bothOf(filter, negationSyntax(value.parts[1])));
        std::vector<Syntax> terms = value.aggregate() == u"sum" ? std::vector<Syntax>() : value.arguments();
        QString kind = value.aggregate();
        if (value.kind == Syntax::Kind::Chain &&
            (value.parts[1].text == u"+" || value.parts[1].text == u"-")) {
            kind = "sum";
            terms = {value.parts[0]};
            for (std::size_t sign = 1; sign < value.parts.size(); sign += 2)
                terms.push_back(value.parts[sign].text == u"+"
                                    ? value.parts[sign + 1]
                                    : Syntax{Syntax::Kind::Prefixed,
                                             {},
                                             value.place,
                                             {value.parts[sign], value.parts[sign + 1]}});
        }
        if (kind.isEmpty() || (!function.isEmpty() && function != kind) ||
            std::ranges::count_if(terms, usesHeldValue) != 1)
            return false;
        function = kind;
        return std::ranges::all_of(terms, [&](const Syntax &term) {
            if (!usesHeldValue(term))
                arguments.push_back(forSyntax(term, m_range, filter));
            return !usesHeldValue(term) || take(term, filter);
        });
    }

    QString function;
    std::vector<Syntax> arguments;

private:
    QString m_held;
    const Syntax &m_range;
};

/// 1,000,000,000 or more, and on the side that loses.
bool standsForInfinity(const Syntax &start, const QString &function)
{
    const Syntax &inner = start.bare();
    const bool isNegative =
        inner.kind == Syntax::Kind::Prefixed && inner.parts.size() == 2 && inner.parts[0].text == u"-";
    const Syntax &size = isNegative ? inner.parts[1].bare() : inner;
    return size.kind == Syntax::Kind::Number && size.text.toDouble() >= 1e9 &&
           function == (isNegative ? u"max" : u"min");
}

} // namespace

bool usesHeldValue(const Syntax &syntax)
{
    return (syntax.kind == Syntax::Kind::Name && syntax.text.startsWith(kHeldMark)) ||
           std::ranges::any_of(syntax.parts, usesHeldValue);
}

Syntax heldAtStartOfRound(const QString &variable, Place place)
{
    return nameSyntax(kHeldMark + variable, place);
}

std::optional<RunningValue> afterLoop(const QString &variable, const std::optional<Syntax> &start,
                                      const Syntax &afterRound, const Syntax &range)
{
    Rounds rounds(variable, range);
    if (!rounds.take(afterRound, {}))
        return std::nullopt;
    if (rounds.arguments.empty())
        return start ? std::optional(RunningValue{*start}) : std::nullopt;
    if (rounds.function == u"sum") {
        const Syntax total = callSyntax("sum", rounds.arguments, range.place);
        return RunningValue{!start || start->isLike(numberSyntax(0, {})) ? total
                                                                         : chainSyntax(*start, "+", total)};
    }
    const bool isLarge = start && standsForInfinity(*start, rounds.function);
    if (start && !isLarge)
        rounds.arguments.insert(rounds.arguments.begin(), *start);
    return RunningValue{flattened(callSyntax(rounds.function, rounds.arguments, range.place)),
                        isLarge ? start : std::nullopt};
}

Syntax choiceBetween(const Syntax &one, const Syntax &condition, const Syntax &other)
{
    const Syntax &test = condition.bare();
    const bool isLess = test.sign() == u"<" || test.sign() == u"<=";
    if (isLess || test.sign() == u">" || test.sign() == u">=") {
        const bool takesLeft = test.parts[0].isLike(one) && test.parts[2].isLike(other);
        if (takesLeft || (test.parts[0].isLike(other) && test.parts[2].isLike(one)))
            return flattened(callSyntax(isLess == takesLeft ? "min" : "max", {other, one}, one.place));
    }
    // An option that may replace infinity is one with a condition.
    const QString function = one.aggregate();
    if (signOfInfinity(other) == (function == u"min" ? 1 : -1) &&
        (function == u"min" || function == u"max") && one.arguments().size() == 1 &&
        one.arguments()[0].kind != Syntax::Kind::For)
        return callSyntax(function, {ifSyntax(one.arguments()[0], condition)}, one.place);
    return ifSyntax(one, condition, other);
}

Syntax flattened(Syntax call)
{
    const QString function = call.aggregate();
    if (function != u"min" && function != u"max")
        return call;
    std::vector<Syntax> arguments;
    for (const Syntax &each : call.parts[1].parts) {
        if (each.aggregate() == function)
            arguments.insert(arguments.end(), each.parts[1].parts.begin(), each.parts[1].parts.end());
        else if (each.kind == Syntax::Kind::Group && call.parts[1].parts.size() == 1 && each.text != u"(")
            arguments = each.parts;
        else if (signOfInfinity(each) != (function == u"min" ? 1 : -1))
            arguments.push_back(each);
    }
    if (!arguments.empty())
        call.parts[1].parts = std::move(arguments);
    return call;
}

} // namespace stonestep
