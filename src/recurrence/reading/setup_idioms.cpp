#include "recurrence/reading/setup_idioms.h"

#include <QStringList>

namespace stonestep {
namespace {

bool mentionsAny(const Syntax &syntax, const QStringList &names)
{
    return std::ranges::any_of(names, [&](const QString &name) { return syntax.mentions(name); });
}

/// `syntax` as a value and a number that is added to it.
std::pair<Syntax, int> withOffset(const Syntax &syntax)
{
    const Syntax &inner = syntax.bare();
    const bool hasOffset =
        (inner.sign() == u"+" || inner.sign() == u"-") && inner.parts[2].kind == Syntax::Kind::Number;
    return hasOffset
               ? std::pair{inner.parts[0], (inner.sign() == u"+" ? 1 : -1) * inner.parts[2].text.toShort()}
               : std::pair{inner, 0};
}

std::optional<PrefixSums> accumulatedBy(const Line &line)
{
    const bool startsWithZero =
        line.value.sign() == u"+" && line.value.parts[0].isLike(groupSyntax("[", {numberSyntax(0, {})}, {}));
    const Syntax &call = startsWithZero ? line.value.parts[2] : line.value;
    const std::vector<Syntax> given = call.arguments();
    const bool hasInitial = given.size() == 2 &&
                            given[1].isLike(chainSyntax(nameSyntax("initial", {}), "=", numberSyntax(0, {})));
    if (call.head() != u"accumulate" || line.target.kind != Syntax::Kind::Name ||
        (given.size() != 1 && (!hasInitial || startsWithZero)))
        return std::nullopt;
    return PrefixSums{line.target.text, given[0], !startsWithZero && !hasInitial};
}

} // namespace

std::optional<std::pair<Syntax, Syntax>> changeOfList(const Syntax &call)
{
    const QString name = call.head();
    const std::vector<Syntax> given = call.arguments();
    const auto isEnd = [&](std::size_t index, QStringView end) { return given[index].head() == end; };
    if (given.empty())
        return std::nullopt;
    const Syntax list = isEnd(0, u".begin") ? given[0].arguments()[0] : given[0];
    const Syntax last = groupSyntax("[", {given.back()}, call.place);
    if (list.kind != Syntax::Kind::Name)
        return std::nullopt;
    if ((name == u".sort" || name == u"sort") &&
        (given.size() == 1 || (given.size() == 2 && isEnd(1, u".end"))))
        return std::pair{list, callSyntax("sorted", {list}, call.place)};
    if (given.size() == 2 && QStringList{".append", ".push_back", ".push", ".add"}.contains(name))
        return std::pair{list, chainSyntax(list, "+", last)};
    if ((given.size() == 2 && name == u".unshift") ||
        (given.size() == 3 && name == u".insert" && (given[1].text == u"0" || isEnd(1, u".begin"))))
        return std::pair{list, chainSyntax(last, "+", list)};
    return std::nullopt;
}

std::optional<PrefixSums>
prefixSumsMadeBy(const Line &line, const std::function<bool(const Syntax &, const Syntax &)> &isLengthOf)
{
    if (line.kind == Line::Kind::Assign)
        return accumulatedBy(line);
    Lines body = line.body;
    std::erase_if(body, isInput);
    if (line.kind != Line::Kind::Loop || line.value.kind != Syntax::Kind::Chain || body.size() != 1 ||
        body[0].value.sign() != u"+")
        return std::nullopt;
    const std::vector<Syntax> &range = line.value.parts;
    const QString name = body[0].target.head();
    const bool comesFirst = body[0].value.parts[0].head() == name;
    const Syntax &earlier = body[0].value.parts[comesFirst ? 0 : 2];
    const Syntax &item = body[0].value.parts[comesFirst ? 2 : 0];
    // How far each one's index is from the loop's variable.
    std::vector<int> offsets;
    for (const Syntax *each : std::array<const Syntax *, 3>{&body[0].target, &earlier, &item}) {
        const std::vector<Syntax> indices = each->arguments();
        if (each->head().isEmpty() || indices.size() != 1 || !withOffset(indices[0]).first.isLike(range[2]))
            return std::nullopt;
        offsets.push_back(withOffset(indices[0]).second);
    }
    const auto [count, extra] = withOffset(range[4]);
    const int first = range[0].text.toShort() + offsets[0];
    const int lastBeyondCount = extra + offsets[0] - (range[3].text == u"<" ? 1 : 0);
    // A row that is read into places 1 to n has the sum of k values at place k too.
    const bool countsFromOne = offsets[2] == offsets[0];
    if (earlier.head() != name || offsets[1] != offsets[0] - 1 || range[0].kind != Syntax::Kind::Number ||
        first != 1 || lastBeyondCount != 0 || (offsets[2] != offsets[1] && !countsFromOne) ||
        !isLengthOf(count, item.parts[0]))
        return std::nullopt;
    return PrefixSums{name, item.parts[0]};
}

bool isInput(const Line &line)
{
    const Syntax &value = line.value;
    const auto isNumber = [](const Syntax &part) { return part.kind == Syntax::Kind::Number; };
    const bool isExample = value.kind == Syntax::Kind::Letters ? value.text.size() > 5
                           : line.target.isName(u"n")
                               ? isNumber(value)
                               : value.kind == Syntax::Kind::Group && value.parts.size() > 2 &&
                                     std::ranges::all_of(value.parts, isNumber);
    return (line.kind == Line::Kind::Assign && isExample) ||
           (line.kind != Line::Kind::Loop &&
            mentionsAny(value, {"cin", "scanf", "input", ".nextInt", ".nextLong", ".readline"}));
}

bool isHarmless(const Syntax &effect)
{
    return mentionsAny(effect, {"print", "printf", ".println", ".log", "cout", "setrecursionlimit",
                                "sync_with_stdio", ".cache_clear"});
}

} // namespace stonestep
