#include "recurrence/syntax.h"

#include "base/text.h"

namespace stonestep {

using Kind = Syntax::Kind;

std::vector<Syntax> Syntax::arguments() const
{
    std::vector<Syntax> all;
    for (std::size_t group = 1; kind == Kind::Applied && group < parts.size(); ++group)
        all.insert(all.end(), parts[group].parts.begin(), parts[group].parts.end());
    return all;
}

QString Syntax::aggregate() const
{
    const QString name = head().toLower();
    return parts.size() == 2 && (name == u"min" || name == u"max" || name == u"sum") ? name : QString();
}

const Syntax &Syntax::bare() const
{
    return kind == Kind::Group && text == u"(" && parts.size() == 1 ? parts.front().bare() : *this;
}

bool Syntax::mentions(QStringView name) const
{
    return isName(name) ||
           std::ranges::any_of(parts, [&](const Syntax &part) { return part.mentions(name); });
}

bool Syntax::isLike(const Syntax &other) const
{
    const Syntax &left = bare();
    const Syntax &right = other.bare();
    return left.kind == right.kind && left.text == right.text &&
           std::ranges::equal(left.parts, right.parts, [&](const Syntax &one, const Syntax &two) {
               // The brackets of a call are no mere grouping.
               return left.kind == Kind::Applied && one.kind == Kind::Group
                          ? std::ranges::equal(one.parts, two.parts, &Syntax::isLike)
                          : one.isLike(two);
           });
}

qsizetype Syntax::size() const
{
    qsizetype count = 1;
    for (const Syntax &part : parts)
        count += part.size();
    return count;
}

void Syntax::forEach(const std::function<void(const Syntax &)> &visit) const
{
    visit(*this);
    for (const Syntax &part : parts)
        part.forEach(visit);
}

Syntax Syntax::changed(const std::function<Syntax(Syntax)> &change) const
{
    Syntax copy{kind, text, place};
    copy.parts.reserve(parts.size());
    for (const Syntax &part : parts)
        copy.parts.push_back(part.changed(change));
    return change(std::move(copy));
}

RecurrenceError nestingError(Place place)
{
    return {place, say(Tr::tr("This is nested more deeply than the limit of %1."), kDeepestNesting)};
}

namespace {

/// Moves the parts, which a list in braces would copy.
template <typename... Parts>
Syntax syntaxOf(Kind kind, Place place, Parts... parts)
{
    Syntax whole{kind, {}, place};
    (whole.parts.push_back(std::move(parts)), ...);
    return whole;
}

void addFilter(Syntax &whole, std::optional<Syntax> filter)
{
    if (filter) {
        const Place place = filter->place;
        whole.parts.push_back(syntaxOf(Kind::Filter, place, std::move(*filter)));
    }
}

} // namespace

Syntax nameSyntax(const QString &name, Place place)
{
    return {Kind::Name, name, place};
}

Syntax numberSyntax(qint64 number, Place place)
{
    return {Kind::Number, QString::number(number), place};
}

Syntax chainSyntax(Syntax left, const QString &sign, Syntax right)
{
    const Place place = left.place;
    return syntaxOf(Kind::Chain, place, std::move(left), Syntax{Kind::Sign, sign, place}, std::move(right));
}

Syntax groupSyntax(const QString &bracket, std::vector<Syntax> parts, Place place)
{
    return {Kind::Group, bracket, place, std::move(parts)};
}

Syntax callSyntax(const QString &name, std::vector<Syntax> arguments, Place place, const QString &bracket)
{
    return syntaxOf(Kind::Applied, place, nameSyntax(name, place),
                    groupSyntax(bracket, std::move(arguments), place));
}

Syntax negationSyntax(Syntax condition)
{
    const Place place = condition.place;
    return syntaxOf(Kind::Prefixed, place, Syntax{Kind::Sign, "not", place}, std::move(condition));
}

Syntax ifSyntax(Syntax value, Syntax condition, std::optional<Syntax> otherwise)
{
    const Place place = value.place;
    Syntax whole = syntaxOf(Kind::If, place, std::move(value), std::move(condition));
    if (otherwise)
        whole.parts.push_back(std::move(*otherwise));
    return whole;
}

Syntax forSyntax(Syntax value, Syntax range, std::optional<Syntax> filter)
{
    const Place place = value.place;
    Syntax whole = syntaxOf(Kind::For, place, std::move(value), std::move(range));
    addFilter(whole, std::move(filter));
    return whole;
}

Syntax statementSyntax(Syntax target, Syntax value, std::optional<Syntax> filter)
{
    const Place place = target.place;
    Syntax whole = syntaxOf(Kind::Statement, place, std::move(target), std::move(value));
    addFilter(whole, std::move(filter));
    return whole;
}

std::optional<Syntax> bothOf(std::optional<Syntax> one, std::optional<Syntax> other)
{
    if (one && other)
        return chainSyntax(std::move(*one), "and", std::move(*other));
    return one ? one : other;
}

} // namespace stonestep
