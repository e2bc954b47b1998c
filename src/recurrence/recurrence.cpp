#include "recurrence/recurrence.h"

#include "base/text.h"
#include "recurrence/renumbering.h"
#include "recurrence/resolver.h"

namespace stonestep {
namespace {

using Kind = Syntax::Kind;

/// The left side of a case, such as dp[i][i-1].
struct Head {
    CellStyle style;
    QString first{};
    QString second{};
    std::optional<int> length{};
};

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

void declare(Scope &scope, const Syntax &statement)
{
    const Syntax &target = statement.parts[0];
    if (target.kind == Kind::Name) {
        if (scope.definitions.contains(target.text))
            throw RecurrenceError(
                target.place, say(Tr::tr("%1 is defined twice. Give each value its own name."), target.text));
        if (statement.parts.size() > 2)
            throw RecurrenceError(statement.parts[2].place,
                                  Tr::tr("This “if” needs an “else”: a name always has a value."));
        scope.definitions[target.text] = statement.parts[1];
        return;
    }
    if (target.kind != Kind::Applied || target.parts[0].kind != Kind::Name)
        throw RecurrenceError(target.place,
                              Tr::tr("A line starts with a name, or with a cell such as dp[i][j]."));
    const Head head = headOf(target);
    if (!scope.table.isEmpty() && scope.table != head.style.table)
        throw RecurrenceError(
            target.place, say(Tr::tr("%1 would be a second table, beside %2. A recurrence has one table."),
                              head.style.table, scope.table));
    scope.table = head.style.table;
    if (!head.length) {
        scope.indices[head.first] = Op::I;
        scope.indices[head.second] = Op::J;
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

char16_t largestLetterIn(const std::vector<Syntax> &pieces)
{
    char16_t largest = 0;
    for (const Syntax &piece : pieces) {
        largest = std::max(largest, piece.kind == Kind::Letters ? std::ranges::max(piece.text).unicode()
                                                                : largestLetterIn(piece.parts));
    }
    return largest;
}

Scope scopeOf(const std::vector<Syntax> &statements, const Dialect &dialect)
{
    Scope scope{dialect, {}, {}, {}};
    for (const Syntax &statement : statements)
        declare(scope, statement);
    if (scope.table.isEmpty())
        throw RecurrenceError({}, Tr::tr("There is no case yet. Add a line such as dp[i][j] = …"));
    if (scope.indices.isEmpty())
        scope.indices = {{"i", Op::I}, {"j", Op::J}};
    for (const Syntax &statement : statements) {
        const Syntax &target = statement.parts[0];
        if (target.isName(u"i") || target.isName(u"j") || target.isName(scope.table) ||
            scope.indices.contains(target.text))
            throw RecurrenceError(target.place,
                                  say(Tr::tr("%1 already has a meaning. Choose another name."), target.text));
    }
    scope.dialect.rowIsBetweenItems = dialect.rowIsBetweenItems || countsGaps(scope);
    return scope;
}

/// `x if c else y` is two cases.
void addCases(const Syntax &statement, Resolver &resolver, std::vector<Case> &cases)
{
    const Head head = headOf(statement.parts[0]);
    resolver.nameIndices(head.first, head.second);
    const auto add = [&](const Syntax &value, const Syntax *condition) {
        cases.push_back({statement.parts[0].place, head.length,
                         condition ? resolver.condition(*condition) : nullptr, resolver.number(value)});
        cases.back().findOptions();
    };
    const Syntax *rest = &statement.parts[1];
    if (statement.parts.size() > 2) {
        add(*rest, &statement.parts[2].parts.front());
        return;
    }
    for (; rest && rest->kind == Kind::If; rest = rest->parts.size() > 2 ? &rest->parts[2] : nullptr)
        add(rest->parts[0], &rest->parts[1]);
    if (rest)
        add(*rest, nullptr);
}

const Expression *choiceIn(const Expression &expression)
{
    if (isAggregate(expression.op) && expression.readsTable())
        return &expression;
    // What stands behind a condition is not always worked out, so it cannot be the cell's options.
    if (expression.op == Op::Conditional || expression.op == Op::And || expression.op == Op::Or)
        return nullptr;
    for (const Tree &operand : expression.operands) {
        if (const Expression *choice = choiceIn(*operand))
            return choice;
    }
    return nullptr;
}

/// `skipped` is not looked into.
Lookups lookupsIn(const Expression &expression, const Expression *skipped)
{
    if (&expression == skipped || !expression.uses.testFlag(Use::Sums))
        return Lookups::None;
    if (expression.op == Op::Item || expression.op == Op::RangeSum)
        return expression.uses.testFlag(Use::Loop) ? Lookups::PerOption : Lookups::Once;
    Lookups most = Lookups::None;
    for (const Expression *part : expression.parts())
        most = std::max(most, lookupsIn(*part, skipped));
    return expression.uses.testFlag(Use::Loop) ? most : std::min(most, Lookups::Once);
}

void addNames(const Expression &expression, std::vector<const Expression *> &names)
{
    for (const Expression *part : expression.parts())
        addNames(*part, names);
    if (expression.op == Op::Named && std::ranges::count(names, expression.text, &Expression::text) == 0)
        names.push_back(&expression);
}

} // namespace

void Case::findOptions()
{
    choice = choiceIn(*value);
    options = choice ? choice->arguments : std::vector<Argument>();
    if (!choice && value->readsTable())
        options.push_back({value});
    lookups.clear();
    for (const Argument &option : options) {
        lookups.push_back(std::max({lookupsIn(*option.value, nullptr),
                                    option.condition ? lookupsIn(*option.condition, nullptr) : Lookups::None,
                                    lookups.empty() ? lookupsIn(*value, choice) : Lookups::None}));
    }
}

Recurrence Recurrence::read(const QString &text, const Dialect &dialect)
{
    const std::vector<Syntax> statements = parseStatements(text);
    Recurrence recurrence;
    const Scope &scope = recurrence.m_scope = scopeOf(statements, dialect);
    Resolver resolver(scope);
    for (const Syntax &statement : statements) {
        if (statement.parts[0].kind == Kind::Name)
            continue;
        if (recurrence.cases.empty())
            recurrence.cellStyle = headOf(statement.parts[0]).style;
        addCases(statement, resolver, recurrence.cases);
    }
    recurrence.m_hasLoop = recurrence.uses().testFlag(Use::OwnLoop);
    recurrence.n = resolver.count();
    recurrence.answer = resolver.answer();
    recurrence.lists = resolver.lists();
    recurrence.takesWord = resolver.takesWord();
    recurrence.largestLetter = largestLetterIn(statements);
    recurrence.firstIndex = dialect.firstIndex;
    recurrence.rowIsBetweenItems = scope.dialect.rowIsBetweenItems;

    // A slip in a name that nothing uses is still a slip.
    for (const Syntax &statement : statements) {
        if (statement.parts[0].kind == Kind::Name && !resolver.hasUsed(statement.parts[0].text))
            Resolver(scope).loose(statement.parts[0], {});
    }
    return recurrence;
}

Recurrence Recurrence::numberedFrom(int index) const
{
    Recurrence result = *this;
    const Renumbering renumbered(index - firstIndex, rowIsBetweenItems);
    result.firstIndex = index;
    for (Case &each : result.cases) {
        each.condition = renumbered(each.condition);
        each.value = renumbered(each.value);
        each.findOptions();
    }
    result.answer = renumbered(answer);
    return result;
}

Tree Recurrence::readExpression(const QString &text, const QStringList &facts) const
{
    const Syntax syntax = parseExpression(text);
    Resolver resolver(m_scope, lists);
    Tree tree = resolver.loose(syntax, facts);
    if (tree->isList || resolver.lists().size() > lists.size() || tree->readsTable())
        throw RecurrenceError(
            syntax.place,
            Tr::tr(
                "A sentence can show single values from the lists that the recurrence uses, but no cells."));
    return tree;
}

Uses Recurrence::uses() const
{
    Uses all = answer ? answer->uses : Uses();
    for (const Case &each : cases)
        all |= each.value->uses | (each.condition ? each.condition->uses : Uses());
    return all;
}

std::vector<const Expression *> Recurrence::namesInUse() const
{
    std::vector<const Expression *> names;
    for (const Case &each : cases) {
        if (each.condition)
            addNames(*each.condition, names);
        addNames(*each.value, names);
    }
    addNames(*answer, names);
    return names;
}

} // namespace stonestep
