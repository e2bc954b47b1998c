#include "recurrence/recurrence.h"

#include "base/text.h"
#include "recurrence/reading/expression_parser.h"
#include "recurrence/reading/meanings.h"
#include "recurrence/reading/written.h"
#include "recurrence/renumbering.h"
#include "recurrence/resolver.h"

namespace stonestep {
namespace {

bool hasKind(const Syntax &syntax, Syntax::Kind kind)
{
    return syntax.kind == kind ||
           std::ranges::any_of(syntax.parts, [&](const Syntax &part) { return hasKind(part, kind); });
}

void addLetters(const std::vector<Syntax> &pieces, QString &letters)
{
    for (const Syntax &piece : pieces) {
        for (const QChar letter :
             piece.kind == Syntax::Kind::Letters ? piece.text.mid(1).chopped(1) : QString()) {
            if (!letters.contains(letter))
                letters += letter;
        }
        addLetters(piece.parts, letters);
    }
}

/// `x if c else y` is two cases.
void addCases(const Syntax &statement, Resolver &resolver, std::vector<Case> &cases)
{
    const Head head = headOf(statement.parts[0]);
    resolver.nameIndices(head.first, head.second);
    const auto add = [&](const Syntax &value, const Syntax *condition) {
        const int firstOption =
            cases.empty() ? 0 : cases.back().firstOption + static_cast<int>(cases.back().options.size());
        cases.push_back({statement.parts[0].place, head.length,
                         condition ? resolver.condition(*condition) : nullptr, resolver.number(value),
                         firstOption});
        cases.back().findOptions();
    };
    const Syntax *rest = &statement.parts[1];
    if (statement.parts.size() > 2) {
        add(*rest, &statement.parts[2].parts.front());
        return;
    }
    for (; rest && rest->kind == Syntax::Kind::If; rest = rest->parts.size() > 2 ? &rest->parts[2] : nullptr)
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

/// The line that says `answer` in just those letters or, without one, the first other that can be an answer.
std::optional<Syntax> answerLineIn(const Scope &scope, std::vector<RecurrenceError> &slips)
{
    std::vector<Syntax> lines = scope.answers;
    std::ranges::stable_partition(lines, [](const Syntax &name) { return name.isName(u"answer"); });
    std::optional<Syntax> found;
    for (const Syntax &name : lines) {
        try {
            if (found)
                throw RecurrenceError(name.place, say(Tr::tr("%1 on line %2 is the answer already. Keep one "
                                                             "of the two lines."),
                                                      found->text, found->place.line));
            Resolver(scope).answer(name.text);
            found = name;
        } catch (const RecurrenceError &error) {
            if (name.isName(u"answer"))
                throw;
            slips.push_back(error);
        }
    }
    return found;
}

} // namespace

Tree cellOfWholeRow(const Tree &n, int firstIndex)
{
    return make({Op::Read, {}, {numberTree(firstIndex), plus(n, firstIndex - 1)}});
}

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
    Written written = Written::read(text);
    // A function that is given one list has been told what the row is.
    QStringList lists = unknownNamesIn(written.statements, dialect).keys();
    lists.removeIf([&](const QString &name) { return !written.parameters.contains(name); });
    if (lists.size() == 1) {
        const bool hasLetters = std::ranges::any_of(
            written.statements, [](const Syntax &each) { return hasKind(each, Syntax::Kind::Letters); });
        written.statements = withMeaning(written.statements, lists.first(), Meaning::Row,
                                         {.rowIsWord = dialect.rowIsWord || hasLetters});
        written.assumptions << sentenceOn(lists.first(), Meaning::Row);
    }
    Recurrence recurrence = of(written.statements, dialect);
    recurrence.notes = written.notes();
    return recurrence;
}

Recurrence Recurrence::of(const std::vector<Syntax> &statements, const Dialect &dialect)
{
    Recurrence recurrence;
    const Scope &scope = recurrence.m_scope = Scope::of(statements, dialect);
    Resolver resolver(scope);
    for (const Syntax &statement : statements) {
        if (!scope.isCase(statement))
            continue;
        if (recurrence.cases.empty())
            recurrence.cellStyle = headOf(statement.parts[0]).style;
        addCases(statement, resolver, recurrence.cases);
    }
    std::ranges::stable_sort(recurrence.cases, {},
                             [](const Case &line) { return std::pair(!line.length, !line.condition); });
    recurrence.m_hasLoop = recurrence.uses().testFlag(Use::OwnLoop);
    recurrence.n = resolver.count();
    const std::optional<Syntax> &answer = recurrence.answerLine = answerLineIn(scope, recurrence.slips);
    recurrence.answer =
        answer ? resolver.answer(answer->text) : cellOfWholeRow(recurrence.n, dialect.firstIndex);
    if (answer && scope.defines("answer"))
        recurrence.answerName = answer->text;
    recurrence.lists = resolver.lists();
    recurrence.takesWord = resolver.takesWord();
    addLetters(statements, recurrence.letters);
    recurrence.firstIndex = dialect.firstIndex;
    recurrence.extraValues = dialect.rowIsBetweenItems ? 1 : 0;
    recurrence.rowIsBetweenItems = scope.dialect.rowIsBetweenItems;

    // A slip in a name that nothing uses is still a slip.
    for (const Syntax &statement : statements) {
        const Syntax &name = statement.parts[0];
        if (name.kind == Syntax::Kind::Name && !resolver.hasUsed(name.text) &&
            Resolver(scope).loose(name, {})->readsTable())
            recurrence.slips.emplace_back(
                name.place, say(Tr::tr("%1 reads the table, but no case and no answer uses it. If it is the "
                                       "answer, call it “answer”. If not, use it or remove it."),
                                name.text));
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
