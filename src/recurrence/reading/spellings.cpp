#include "recurrence/reading/spellings.h"

#include "recurrence/reading/tokens.h"

#include <QRegularExpression>
#include <cmath>

namespace stonestep {
namespace {

bool isAmong(const QString &name, QStringView names)
{
    return TextToken{TextToken::Kind::Name, name}.isAnyOf(names);
}

Syntax infinityOf(bool isNegative, Place place)
{
    const Syntax name = nameSyntax("inf", place);
    return isNegative ? Syntax{Syntax::Kind::Prefixed, {}, place, {{Syntax::Kind::Sign, "-", place}, name}}
                      : name;
}

/// 1e9, 1LL and 0x3f3f3f3f.
Syntax usualNumber(Syntax number)
{
    static const QRegularExpression written(
        R"(^(0[xX][0-9a-fA-F]{1,15}|\d{1,18})(?:[eE](\d\d?))?(?:[uU]?[lL]{1,2}|n)?$)");
    if (std::ranges::all_of(number.text, [](QChar each) { return each.isDigit(); }))
        return number;
    const QRegularExpressionMatch match = written.match(number.text);
    if (!match.hasMatch() || (number.text.endsWith(u'n') && number.text != u"0n"))
        return number;
    const bool isHex = match.captured(1).contains(u'x', Qt::CaseInsensitive);
    number.text = (isHex ? QString::number(match.captured(1).toLongLong(nullptr, 16)) : match.captured(1)) +
                  QString(match.captured(2).toInt(), u'0');
    return number;
}

Syntax usualName(Syntax name)
{
    if (isAmong(name.text, u"inf infinity infty oo int_max long_max llong_max max_value maxsize "
                           u"max_safe_integer positive_infinity"))
        return infinityOf(false, name.place);
    if (isAmong(name.text, u"int_min long_min llong_min min_value min_safe_integer negative_infinity"))
        return infinityOf(true, name.place);
    // Copied from a page, a subscript loses its place: Vi.
    if (name.text.size() == 2 && name.text[0].isUpper() && isAmong(name.text.last(1), u"i j") &&
        name.text[1].isLower())
        return callSyntax(name.text.first(1), {nameSyntax(name.text.last(1), name.place)}, name.place, "[");
    if (!isLoweredName(name.text))
        return name;
    const QString base = name.text.chopped(2);
    const Syntax index{name.text.back().isDigit() ? Syntax::Kind::Number : Syntax::Kind::Name,
                       name.text.last(1), name.place};
    return base.size() > 1 ? nameSyntax(base, name.place) : callSyntax(base, {index}, name.place, "[");
}

/// x.length and its like, whose first argument is what they belong to.
Syntax usualMember(Syntax call)
{
    const QString name = call.head().mid(1);
    std::vector<Syntax> given = call.parts[1].parts;
    if (given.size() == 1 && isAmong(name, u"length size"))
        return callSyntax("len", given, call.place);
    if (given.size() == 1 && isAmong(name, u"toCharArray value"))
        return given[0];
    if (given.size() == 1 && given[0].isName(u"numeric_limits"))
        return infinityOf(name != u"max", call.place);
    if (given.size() == 2 && isAmong(name, u"charAt at get"))
        return {Syntax::Kind::Applied, {}, call.place, {given[0], groupSyntax("[", {given[1]}, call.place)}};
    if (given.size() == 2 && isAmong(name, u"includes contains count has containsKey"))
        return chainSyntax(given[1], "in", given[0]);
    return call;
}

/// ⌊x / y⌋
Syntax roundedDown(const Syntax &call, Syntax inside)
{
    if (inside.kind != Syntax::Kind::Chain || inside.parts[inside.parts.size() - 2].text != u"/")
        return call;
    inside.parts[inside.parts.size() - 2].text = "//";
    return inside;
}

Syntax usualCall(Syntax call)
{
    const QString name = call.head();
    const std::vector<Syntax> given = call.arguments();
    const Place place = call.place;
    if (call.parts.size() == 2 && name.startsWith(u'.'))
        return usualMember(std::move(call));
    if (given.size() == 1 && name == u"float" && given[0].text.contains(u"inf", Qt::CaseInsensitive))
        return infinityOf(given[0].text.contains(u'-'), place);
    if (name == u"List" || (name == u"Row" && call.parts[1].text == u"{"))
        return groupSyntax("[", given, place);
    if (given.size() == 1 && call.parts[1].text != u"[" &&
        isAmong(name, u"int long ll Number BigInt static_cast list string String"))
        return given[0];
    if (given.size() == 1 && name == u"floor")
        return roundedDown(call, given[0].bare());
    if (given.size() == 2 && isAmong(name, u"joined floorDiv floorMod"))
        return chainSyntax(given[0], name == u"joined" ? "+" : name == u"floorDiv" ? "//" : "%", given[1]);
    if (isAmong(name, u"sum") && call.parts.size() == 3 && given.size() == 2)
        return callSyntax("sum", given, place);
    if (isAmong(name, u"sum") && given.size() == 1 && given[0].kind == Syntax::Kind::Slice)
        return callSyntax(
            "sum", {given[0].parts[0], chainSyntax(given[0].parts[1], "-", numberSyntax(1, place))}, place);
    return call;
}

/// [...x, ...y]
Syntax usualList(Syntax list)
{
    if (list.parts.empty() ||
        std::ranges::none_of(list.parts, [](const Syntax &part) { return part.head() == u".spread"; }))
        return list;
    Syntax whole{Syntax::Kind::Chain, {}, list.place};
    for (const Syntax &part : list.parts) {
        whole.parts.push_back(part.head() == u".spread" ? part.arguments()[0]
                                                        : groupSyntax("[", {part}, part.place));
        whole.parts.push_back({Syntax::Kind::Sign, "+", part.place});
    }
    whole.parts.pop_back();
    return whole.parts.size() == 1 ? Syntax(whole.parts[0]) : whole;
}

Syntax usualChain(Syntax chain)
{
    std::vector<Syntax> &parts = chain.parts;
    if (parts[0].text == u"\"\"" && parts[1].text == u"+") // Java's way to make a string of letters.
        parts.erase(parts.begin(), parts.begin() + 2);
    if (parts.size() == 1)
        return parts[0];
    // 10**9 and 1 << 30 are numbers.
    if ((chain.sign() == u"**" || chain.sign() == u"<<") && parts[0].kind == Syntax::Kind::Number &&
        parts[2].kind == Syntax::Kind::Number) {
        const double base = parts[0].text.toDouble();
        const double value = chain.sign() == u"**" ? std::pow(base, parts[2].text.toDouble())
                                                   : base * std::exp2(parts[2].text.toDouble());
        if (value >= 1e6 && value < 9e18 && (base == 1 || base == 2 || base == 10))
            return numberSyntax(static_cast<qint64>(value), chain.place);
    }
    return chain;
}

} // namespace

bool isTest(const Syntax &syntax)
{
    const Syntax &inner = syntax.bare();
    if (inner.kind == Syntax::Kind::Prefixed)
        return isAmong(inner.parts[0].text, u"not !");
    return inner.kind == Syntax::Kind::Chain &&
           (inner.parts[1].text.startsWith(u"not") ||
            isAmong(inner.parts[1].text, u"= == != < <= > >= in and or && ||"));
}

bool isFreeIn(const Syntax &syntax, const QString &name)
{
    if (syntax.kind == Syntax::Kind::For && syntax.parts[1].parts[2].isName(name))
        return false;
    return syntax.isName(name) ||
           (syntax.kind == Syntax::Kind::Name && isLoweredName(syntax.text) && syntax.text.last(1) == name &&
            syntax.text.size() == 3) ||
           std::ranges::any_of(syntax.parts, [&](const Syntax &part) { return isFreeIn(part, name); });
}

bool isLoweredName(const QString &name)
{
    return name.size() >= 3 && name[name.size() - 2] == u'_' &&
           (name.size() == 3 ? name[0].isLetter() : isAmong(name.chopped(2), u"min max"));
}

bool isLibraryName(const Syntax &syntax)
{
    return syntax.kind == Syntax::Kind::Name &&
           isAmong(
               syntax.text,
               u"Math std self this sys Integer Long Number List Set Arrays Collections Main big itertools");
}

bool isKnownFunction(const QString &name)
{
    return isAmong(name, u"min max abs len sorted joined floorDiv floorMod range print int long float list");
}

int signOfInfinity(const Syntax &syntax)
{
    const Syntax &inner = syntax.bare();
    if (inner.kind == Syntax::Kind::Prefixed && inner.parts.size() == 2 &&
        isAmong(inner.parts[0].text, u"+ -"))
        return (inner.parts[0].text == u"-" ? -1 : 1) * signOfInfinity(inner.parts[1]);
    return inner.isName(u"inf") ? 1 : 0;
}

Syntax inUsualSpelling(const Syntax &syntax, const QSet<QString> &ownNames)
{
    return syntax.changed([&](Syntax piece) {
        switch (piece.kind) {
        case Syntax::Kind::Number: return usualNumber(std::move(piece));
        case Syntax::Kind::Name: return ownNames.contains(piece.text) ? piece : usualName(std::move(piece));
        case Syntax::Kind::Applied:
            return ownNames.contains(piece.head()) && !isKnownFunction(piece.head())
                       ? piece
                       : usualCall(std::move(piece));
        case Syntax::Kind::Group: return usualList(std::move(piece));
        case Syntax::Kind::Chain: return usualChain(std::move(piece));
        default: return piece;
        }
    });
}

} // namespace stonestep
