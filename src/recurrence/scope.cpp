#include "recurrence/scope.h"

#include "base/text.h"
#include "recurrence/resolver.h"

#include <span>

namespace stonestep {
namespace {

using Kind = Syntax::Kind;

const Syntax &nameDefinedBy(const Syntax &statement)
{
    const Syntax &target = statement.parts[0];
    if (target.kind == Kind::Name)
        return target;
    if (target.kind != Kind::Applied || target.parts[0].kind != Kind::Name)
        throw RecurrenceError(target.place,
                              Tr::tr("A line starts with a name, or with a cell such as dp[i][j]."));
    return target.parts[0];
}

void addNamesIn(const Syntax &syntax, QSet<QString> &names)
{
    if (syntax.kind == Kind::Name)
        names << syntax.text;
    for (const Syntax &part : syntax.parts)
        addNamesIn(part, names);
}

/// Nothing unless the line gives a value for any indices, under a different name for each.
std::optional<Helper> asHelper(const Syntax &statement)
{
    Helper helper{{}, statement.parts[1]};
    for (const Syntax &index : statement.parts[0].arguments()) {
        if (index.kind != Kind::Name || helper.parameters.contains(index.text))
            return std::nullopt;
        helper.parameters << index.text;
    }
    return statement.parts.size() > 2 ? std::nullopt : std::optional(helper);
}

/// Which names the lines of each name use.
class Mentions
{
public:
    explicit Mentions(const std::vector<Syntax> &statements)
    {
        for (const Syntax &statement : statements) {
            for (const Syntax &part : std::span(statement.parts).subspan(1))
                addNamesIn(part, m_names[nameDefinedBy(statement).text]);
        }
    }

    bool has(const QString &owner, const QString &name) const { return m_names[owner].contains(name); }
    bool isUsedByAnother(const QString &name) const
    {
        return std::any_of(m_names.keyBegin(), m_names.keyEnd(),
                           [&](const QString &owner) { return owner != name && has(owner, name); });
    }

private:
    QHash<QString, QSet<QString>> m_names;
};

/// Of the names with indices, the first that cannot be a helper. If all could, the one that the answer reads.
QString tableIn(const std::vector<Syntax> &statements, const Mentions &mentions,
                const std::vector<Syntax> &answers)
{
    std::vector<Syntax> names;
    for (const Syntax &statement : statements) {
        if (statement.parts[0].kind == Kind::Name)
            continue;
        const Syntax &name = nameDefinedBy(statement);
        if (!asHelper(statement) || mentions.has(name.text, name.text) ||
            std::ranges::count(names, name.text, &Syntax::text) > 0)
            return name.text;
        names.push_back(name);
    }
    if (names.empty())
        throw RecurrenceError({}, Tr::tr("There is no case yet. Add a line such as dp[i][j] = …"));
    const std::array<std::function<bool(const Syntax &)>, 3> signs{
        [&](const Syntax &name) { return !answers.empty() && mentions.has(answers[0].text, name.text); },
        [&](const Syntax &name) { return !mentions.isUsedByAnother(name.text); },
        [&](const Syntax &name) { return name.text == u"dp" || names.size() == 1; }};
    for (const auto &isTable : signs) {
        if (std::ranges::count_if(names, isTable) == 1)
            return std::ranges::find_if(names, isTable)->text;
    }
    throw secondTableError(names[1].place, names[1].text, names[0].text);
}

void declare(Scope &scope, const Syntax &statement, const Mentions &mentions)
{
    const Syntax &name = nameDefinedBy(statement);
    if (scope.isCase(statement)) {
        if (const Head head = headOf(statement.parts[0]); !head.length) {
            scope.indices[head.first] = Op::I;
            scope.indices[head.second] = Op::J;
        }
    } else if (statement.parts[0].kind != Kind::Name) {
        const std::optional<Helper> helper = asHelper(statement);
        if (!helper || scope.defines(name.text) || mentions.has(name.text, name.text) ||
            !mentions.isUsedByAnother(name.text))
            throw secondTableError(statement.parts[0].place, name.text, scope.table);
        scope.helpers[name.text] = *helper;
    } else if (name.text != scope.table && scope.defines(name.text)) {
        throw RecurrenceError(name.place,
                              say(Tr::tr("%1 is defined twice. Give each value its own name."), name.text));
    } else if (statement.parts.size() > 2) {
        throw RecurrenceError(statement.parts[2].place,
                              Tr::tr("This “if” needs an “else”: a name always has a value."));
    } else {
        scope.definitions[name.text] = statement.parts[1];
    }
}

Syntax withoutBrackets(const Syntax &syntax)
{
    const bool isBracketed = syntax.kind == Kind::Group && syntax.text == u"(" && syntax.parts.size() == 1;
    return isBracketed ? withoutBrackets(syntax.parts.front()) : syntax;
}

/// Whether a line says n = len(a) - 1, which makes the row's values stand between n items.
bool countsGaps(const Scope &scope)
{
    const Syntax n = withoutBrackets(scope.definitions.value("n"));
    if (n.kind != Kind::Chain || n.parts.size() != 3 || n.parts[1].text != u"-")
        return false;
    if (const Syntax less = withoutBrackets(n.parts[2]);
        less.kind != Kind::Number || Resolver(scope).value(less)->number != 1)
        return false;
    if (withoutBrackets(n.parts[0]).isName(u"n"))
        return true;
    const Tree named = Resolver(scope).value(n.parts[0]);
    const Expression &count = named->unnamed();
    return count.op == Op::Length && count.operand(0).unnamed().op == Op::Row;
}

} // namespace

Head headOf(const Syntax &target)
{
    const std::vector<Syntax> indices = indicesOfCell(target);
    const Syntax &brackets = target.parts[1];
    Head head{{target.parts[0].text, brackets.text, target.parts.size() == 2 ? ", " : "][",
               brackets.text == u"(" ? ")" : "]"}};
    if (target.parts.size() > 2 || brackets.text == u"{")
        head.style = {head.style.table};

    // Each index is a name, perhaps with a number added or taken away.
    const auto split = [&](const Syntax &index) -> std::pair<QString, int> {
        const std::vector<Syntax> &parts = index.parts;
        if (index.kind == Kind::Name)
            return {index.text, 0};
        bool isNumber = false;
        const int amount =
            index.kind == Kind::Chain && parts.size() == 3 ? parts[2].text.toShort(&isNumber) : 0;
        if (!isNumber || parts[0].kind != Kind::Name || (parts[1].text != u"+" && parts[1].text != u"-"))
            return {};
        return {parts[0].text, parts[1].text == u"+" ? amount : -amount};
    };
    const auto [first, firstAmount] = split(indices[0]);
    const auto [second, secondAmount] = split(indices[1]);
    if (first.isEmpty() || second.isEmpty() || firstAmount != 0 || (first != second && secondAmount != 0))
        throw RecurrenceError(target.place, say(Tr::tr("A case starts with %1, or with %2, %3 or %4 for one "
                                                       "length. For other cells, add a condition with “if”."),
                                                head.style.of("i", "j"), head.style.of("i", "i"),
                                                head.style.of("i", "i-1"), head.style.of("i", "i+1")));
    if (first == u"n" || second == u"n")
        throw RecurrenceError(indices[first == u"n" ? 0 : 1].place,
                              say(Tr::tr("n is the length of the row. "
                                         "Give the ends of the interval other names, as in %1."),
                                  head.style.of("i", "j")));
    head.first = first;
    head.second = second;
    if (first == second)
        head.length = secondAmount + 1;
    return head;
}

Scope Scope::of(const std::vector<Syntax> &statements, const Dialect &dialect)
{
    const Mentions mentions(statements);
    Scope scope{dialect};
    for (const Syntax &statement : statements) {
        const Syntax &target = statement.parts[0];
        if (QStringList{"answer", "ans", "result"}.contains(target.text, Qt::CaseInsensitive) &&
            !mentions.isUsedByAnother(target.text))
            scope.answers.push_back(target);
    }
    scope.table = tableIn(statements, mentions, scope.answers);
    for (const Syntax &statement : statements)
        declare(scope, statement, mentions);
    if (scope.indices.isEmpty())
        scope.indices = {{"i", Op::I}, {"j", Op::J}};
    for (const Syntax &statement : statements) {
        const Syntax &name = nameDefinedBy(statement);
        if (!scope.isCase(statement) && (name.isName(u"i") || name.isName(u"j") || name.isName(scope.table) ||
                                         scope.indices.contains(name.text)))
            throw RecurrenceError(name.place,
                                  say(Tr::tr("%1 already has a meaning. Choose another name."), name.text));
    }
    scope.dialect.rowIsBetweenItems = dialect.rowIsBetweenItems || countsGaps(scope);
    return scope;
}

bool Scope::isCase(const Syntax &statement) const
{
    return statement.parts[0].kind == Kind::Applied && statement.parts[0].parts[0].isName(table);
}

RecurrenceError rowKindError(const Dialect &dialect)
{
    return {{},
            dialect.rowIsWord ? Tr::tr("This problem's row is a word: write s[i] for its letters.")
                              : Tr::tr("This problem's row holds numbers: write a[i] for them.")};
}

RecurrenceError secondTableError(Place place, const QString &name, const QString &table)
{
    return {place,
            say(Tr::tr("%1 would be a second table, beside %2. A recurrence has one table. Another name "
                       "with indices has one line, is used by another line, and does not read itself."),
                name, table)};
}

} // namespace stonestep
