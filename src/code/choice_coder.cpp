#include "code/choice_coder.h"

#include <QScopedValueRollback>

namespace stonestep {
namespace {

/// An option that is longer than this on the board takes two lines.
constexpr int kLongestOption = 34;

bool isPlain(const Argument &argument)
{
    return !argument.loop && !argument.condition;
}

bool contains(const Expression &whole, const Expression &part)
{
    return &whole == &part ||
           std::ranges::any_of(whole.operands, [&](const Tree &each) { return contains(*each, part); });
}

} // namespace

Phrase ChoiceCoder::valueOf(const Case &line, Mark &result)
{
    const QScopedValueRollback inCase(m_draft.context().line, &line);
    m_coder.lastOptions.clear();
    if (line.choice)
        holdLookupsBeside(*line.value, *line.choice);
    const Phrase value = m_coder.number(*line.value);
    result.shown = m_coder.lastOptions;
    return value;
}

/// The steps look up what all options share before they try the first.
void ChoiceCoder::holdLookupsBeside(const Expression &expression, const Expression &choice)
{
    if (!expression.uses.testFlag(Use::Sums) || isAggregate(expression.op))
        return;
    if (Coder::isLookup(expression) ||
        (expression.op == Op::Named && !expression.isList && !contains(expression, choice))) {
        if (expression.letters == 0)
            m_coder.typed(expression);
    } else if (factsOf(expression.op).kind == OpKind::Arithmetic) {
        for (const Tree &operand : expression.operands)
            holdLookupsBeside(*operand, choice);
    } else if (expression.op == Op::Named) {
        holdLookupsBeside(expression.operand(0), choice);
    }
}

Phrase ChoiceCoder::combined(Op op, const Phrase &left, const Phrase &right, bool areBothWide) const
{
    if (op == Op::Sum)
        return m_coder.infix(Op::Add, left, right);
    const QString type = m_draft.language() == Language::Cpp && !areBothWide ? "<long long>" : "";
    return {m_draft.spelling().math + nameOfAggregate(op) + type + u'(' + left.text + ", " + right.text +
            u')'};
}

/// Gives one of the cell's options a line, and returns its variable.
QString ChoiceCoder::option(const Expression &value, const QString &wish)
{
    const bool isNamed = value.op == Op::Named;
    const QScopedValueRollback sumName(m_draft.context().sumName,
                                       isNamed ? value.text + " sum" : m_draft.context().sumName);
    const QScopedValueRollback held(m_coder.heldParts, m_coder.heldParts);
    const Expression &sum = isNamed ? value.operand(0) : value;
    if ((sum.op == Op::Add || sum.op == Op::Subtract) && Formula().of(sum).size() > kLongestOption) {
        const Expression &part =
            sum.operand(sum.operand(0).op == Op::Add || sum.operand(0).op == Op::Subtract ? 0 : 1);
        if (part.op != Op::Named && m_coder.typeOf(part) == Type::Number)
            m_coder.heldParts.insert(&part, m_coder.hold(part, "part"));
    }
    const bool isShared = isNamed && !value.uses.testAnyFlags(Use::Cell | Use::Loop | Use::Table);
    if (m_coder.typeOf(value) == Type::Number && !isShared)
        return m_coder.hold(value, isNamed ? value.text : wish, Role::Option);
    const QString text = m_coder.number(value).text;
    const QString name = m_draft.local(wish);
    m_draft.page().statement(
        fill(m_draft.spelling().constant, {m_draft.spelling().nameOf(Type::Number), name, text}),
        m_draft.markFor(Role::Option, name, &value));
    return name;
}

Phrase ChoiceCoder::aggregate(const Expression &expression)
{
    const bool isChoice =
        m_draft.context().line && m_draft.context().line->choice == &expression && !m_draft.context().isLazy;
    const std::vector<Argument> &arguments = expression.arguments;
    if (!std::ranges::all_of(arguments, isPlain))
        return accumulated(expression, isChoice);

    const QScopedValueRollback outer(m_draft.context(), m_draft.context());
    Phrase result;
    for (int index = 0; index < std::ssize(arguments); ++index) {
        const Tree &value = arguments[index].value;
        Phrase next;
        if (isChoice) {
            m_draft.context().mark.argument = index;
            const QString wish = arguments.size() != 2 ? "option" + QString::number(index + 1)
                                 : index == 0          ? "first"
                                                       : "second";
            next = {option(*value, wish)};
            m_coder.lastOptions.push_back({next.text, value});
        } else {
            next = index == 0 && (arguments.size() == 1 || m_coder.isNarrow(*arguments[1].value))
                       ? m_coder.widened(*value)
                       : m_coder.number(*value);
        }
        const bool areBothWide =
            isChoice || (!m_coder.isNarrow(*value) && (index != 1 || !m_coder.isNarrow(*arguments[0].value)));
        result = index == 0 ? next : combined(expression.op, result, next, areBothWide);
    }
    return result;
}

/// With a variable that holds the best, or the total, so far.
Phrase ChoiceCoder::accumulated(const Expression &expression, bool isChoice)
{
    const Op op = expression.op;
    const QString name = m_draft.local(op == Op::Sum ? "total" : "best");
    const auto declare = [&](const QString &value, Mark mark) {
        m_draft.page().statement(
            fill(m_draft.spelling().variable, {m_draft.spelling().nameOf(Type::Number), name, value}),
            std::move(mark));
    };
    if (!isPlain(expression.arguments.front()))
        declare(op == Op::Sum   ? m_coder.number(*numberTree(0)).text
                : op == Op::Min ? m_draft.spelling().largest
                                : m_draft.spelling().smallest,
                {});

    for (int index = 0; index < std::ssize(expression.arguments); ++index) {
        const Argument &argument = expression.arguments[index];
        const QScopedValueRollback outer(m_draft.context(), m_draft.context());
        m_draft.context().line = isChoice ? m_draft.context().line : nullptr;
        m_draft.context().mark.argument = index;
        m_draft.context().mark.isConditional = !isPlain(argument);
        if (index == 0 && isPlain(argument)) {
            const QString value = m_coder.number(*argument.value).text;
            declare(value, m_draft.markFor(Role::Option, name, argument.value.get()));
            continue;
        }
        const int depth = m_draft.page().depth();
        if (argument.loop) {
            const double largest =
                std::max(m_coder.boundOf(*argument.loop->low), m_coder.boundOf(*argument.loop->high));
            m_draft.context().k = m_coder.openLoop(*argument.loop, m_draft.markFor(Role::None));
            m_draft.context().largestK = std::min<double>(largest, kLargestLoopEnd);
        }
        if (argument.condition) {
            const QString test = m_coder.truth(*argument.condition).text;
            m_draft.page().open(fill(m_draft.spelling().test, {test}), m_draft.markFor(Role::Filter));
        }
        const Phrase next =
            isChoice ? Phrase{option(*argument.value, "option")} : m_coder.number(*argument.value);
        const bool isWide = isChoice || !m_coder.isNarrow(*argument.value);
        m_draft.page().statement(op == Op::Sum ? name + " += " + next.text
                                               : name + " = " + combined(op, {name}, next, isWide).text);
        while (m_draft.page().depth() > depth)
            m_draft.page().close();
    }
    return {name};
}

} // namespace stonestep
