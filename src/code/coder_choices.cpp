// What Coder does with min, max and sum.

#include "code/coder.h"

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

Phrase Coder::valueOf(const Case &line, Mark &result)
{
    const QScopedValueRollback inCase(m_context.line, &line);
    m_options.clear();
    if (line.choice)
        holdLookupsBeside(*line.value, *line.choice);
    const Phrase value = number(*line.value);
    result.shown = m_options;
    return value;
}

/// The steps look up what all options share before they try the first.
void Coder::holdLookupsBeside(const Expression &expression, const Expression &choice)
{
    if (!expression.uses.testFlag(Use::Sums) || isAggregate(expression.op))
        return;
    if (isLookup(expression) ||
        (expression.op == Op::Named && !expression.isList && !contains(expression, choice))) {
        if (expression.letters == 0)
            typed(expression);
    } else if (expression.op >= Op::Negate && expression.op <= Op::Remainder) {
        for (const Tree &operand : expression.operands)
            holdLookupsBeside(*operand, choice);
    } else if (expression.op == Op::Named) {
        holdLookupsBeside(expression.operand(0), choice);
    }
}

Phrase Coder::combined(Op op, const Phrase &left, const Phrase &right, bool areBothWide) const
{
    if (op == Op::Sum)
        return infix(Op::Add, left, right);
    const QString type = m_language == Language::Cpp && !areBothWide ? "<long long>" : "";
    return {m_spelling.math + nameOfAggregate(op) + type + u'(' + left.text + ", " + right.text + u')'};
}

/// Gives one of the cell's options a line, and returns its variable.
QString Coder::option(const Expression &value, const QString &wish)
{
    const bool isNamed = value.op == Op::Named;
    const QScopedValueRollback sumName(m_context.sumName, isNamed ? value.text + " sum" : m_context.sumName);
    const QScopedValueRollback held(m_held, m_held);
    const Expression &sum = isNamed ? value.operand(0) : value;
    if ((sum.op == Op::Add || sum.op == Op::Subtract) && Formula().of(sum).size() > kLongestOption) {
        const Expression &part =
            sum.operand(sum.operand(0).op == Op::Add || sum.operand(0).op == Op::Subtract ? 0 : 1);
        if (part.op != Op::Named && typeOf(part) == Type::Number)
            m_held.insert(&part, hold(part, "part"));
    }
    const bool isShared = isNamed && !value.uses.testAnyFlags(Use::Cell | Use::Loop | Use::Table);
    if (typeOf(value) == Type::Number && !isShared)
        return hold(value, isNamed ? value.text : wish, Role::Option);
    const QString text = number(value).text;
    const QString name = local(wish);
    page().statement(fill(m_spelling.constant, {m_spelling.nameOf(Type::Number), name, text}),
                     markFor(Role::Option, name, &value));
    return name;
}

Phrase Coder::aggregate(const Expression &expression)
{
    const bool isChoice = m_context.line && m_context.line->choice == &expression && !m_context.isLazy;
    const std::vector<Argument> &arguments = expression.arguments;
    if (!std::ranges::all_of(arguments, isPlain))
        return accumulated(expression, isChoice);

    const QScopedValueRollback outer(m_context, m_context);
    Phrase result;
    for (int index = 0; index < std::ssize(arguments); ++index) {
        const Tree &value = arguments[index].value;
        Phrase next;
        if (isChoice) {
            m_context.mark.argument = index;
            const QString wish = arguments.size() != 2 ? "option" + QString::number(index + 1)
                                 : index == 0          ? "first"
                                                       : "second";
            next = {option(*value, wish)};
            m_options.push_back({next.text, value});
        } else {
            next = index == 0 && (arguments.size() == 1 || isNarrow(*arguments[1].value)) ? widened(*value)
                                                                                          : number(*value);
        }
        const bool areBothWide =
            isChoice || (!isNarrow(*value) && (index != 1 || !isNarrow(*arguments[0].value)));
        result = index == 0 ? next : combined(expression.op, result, next, areBothWide);
    }
    return result;
}

/// With a variable that holds the best, or the total, so far.
Phrase Coder::accumulated(const Expression &expression, bool isChoice)
{
    const Op op = expression.op;
    const QString name = local(op == Op::Sum ? "total" : "best");
    const auto declare = [&](const QString &value, Mark mark) {
        page().statement(fill(m_spelling.variable, {m_spelling.nameOf(Type::Number), name, value}),
                         std::move(mark));
    };
    if (!isPlain(expression.arguments.front()))
        declare(op == Op::Sum   ? number(*numberTree(0)).text
                : op == Op::Min ? m_spelling.largest
                                : m_spelling.smallest,
                {});

    for (int index = 0; index < std::ssize(expression.arguments); ++index) {
        const Argument &argument = expression.arguments[index];
        const QScopedValueRollback outer(m_context, m_context);
        m_context.line = isChoice ? m_context.line : nullptr;
        m_context.mark.argument = index;
        m_context.mark.isConditional = !isPlain(argument);
        if (index == 0 && isPlain(argument)) {
            const QString value = number(*argument.value).text;
            declare(value, markFor(Role::Option, name, argument.value.get()));
            continue;
        }
        const int depth = page().depth();
        if (argument.loop) {
            const double largest = std::max(boundOf(*argument.loop->low), boundOf(*argument.loop->high));
            m_context.k = openLoop(*argument.loop, markFor(Role::None));
            m_context.largestK = std::min<double>(largest, kLargestLoopEnd);
        }
        if (argument.condition) {
            const QString test = truth(*argument.condition).text;
            page().open(fill(m_spelling.test, {test}), markFor(Role::Filter));
        }
        const Phrase next = isChoice ? Phrase{option(*argument.value, "option")} : number(*argument.value);
        const bool isWide = isChoice || !isNarrow(*argument.value);
        page().statement(op == Op::Sum ? name + " += " + next.text
                                       : name + " = " + combined(op, {name}, next, isWide).text);
        while (page().depth() > depth)
            page().close();
    }
    return {name};
}

} // namespace stonestep
