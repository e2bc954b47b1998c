#include "code/coder.h"

#include "code/choice_coder.h"
#include "code/library.h"
#include "code/list_coder.h"
#include "dp/evaluator.h"

#include <QScopedValueRollback>

namespace stonestep {
namespace {

// An index is a small number of the language, and any other value a wide one.
constexpr double kLargestIndex = 100'000;
constexpr double kLargestNarrowLiteral = 1'000'000;
constexpr double kLargestNarrow = 2e9;
constexpr double kWide = 1e19;

bool isTest(const Expression &expression)
{
    const Expression &inner = expression.unnamed();
    if (inner.op == Op::And || inner.op == Op::Or)
        return isTest(inner.operand(0)) && isTest(inner.operand(1)) &&
               !Coder::needsStatements(inner.operand(1));
    return isComparison(inner.op) || inner.op == Op::In || inner.op == Op::Not;
}

/// `and` or `or`, with the operand that decides as its value.
Tree asConditional(const Expression &logic)
{
    const Tree &left = logic.operands[0];
    const Tree &right = logic.operands[1];
    if (logic.op == Op::And)
        return make({Op::Conditional, {}, {right, left, numberTree(0)}});
    return make({Op::Conditional, {}, {isTest(*left) ? numberTree(1) : left, left, right}});
}

} // namespace

bool Coder::needsStatements(const Expression &expression)
{
    return std::ranges::any_of(expression.arguments,
                               [](const Argument &each) { return each.loop || each.condition; }) ||
           std::ranges::any_of(expression.parts(),
                               [](const Expression *part) { return needsStatements(*part); });
}

QString Coder::signOf(Op op) const
{
    switch (op) {
    case Op::And: return m_draft.spelling().logic[0];
    case Op::Or: return m_draft.spelling().logic[1];
    case Op::Not: return m_draft.spelling().logic[2];
    case Op::Equal: return m_draft.spelling().logic[3];
    case Op::Unequal: return m_draft.spelling().logic[4];
    case Op::Subtract: return " - ";
    case Op::Multiply: return " * ";
    case Op::AtMost: return " <= ";
    case Op::AtLeast: return " >= ";
    default: return Formula::signOf(op);
    }
}

double Coder::boundOf(const Expression &expression) const
{
    const auto of = [&](int operand) { return boundOf(expression.operand(operand)); };
    const auto literal = static_cast<double>(expression.number);
    switch (expression.op) {
    case Op::Number: return literal > kLargestNarrowLiteral ? kWide : std::max(literal, 1.0);
    case Op::I:
    case Op::J:
    case Op::Fact:
    case Op::Length: return kLargestIndex;
    case Op::K: return std::max(m_draft.context().largestK, kLargestIndex);
    case Op::Named:
    case Op::Negate: return of(0);
    case Op::Add:
    case Op::Subtract: return of(0) + of(1);
    case Op::Multiply: return of(0) * of(1);
    default: return isTest(expression) ? 1 : kWide;
    }
}

bool Coder::isNarrow(const Expression &expression) const
{
    return boundOf(expression) < kLargestNarrow;
}

Type Coder::typeOf(const Expression &expression) const
{
    if (expression.isList)
        return expression.letters > 0 ? Type::Word : Type::Numbers;
    return isTest(expression) ? Type::Truth : isNarrow(expression) ? Type::Index : Type::Number;
}

Phrase Coder::number(const Expression &expression)
{
    // Only JavaScript does not widen a number by itself.
    return m_draft.language() == Language::JavaScript ? widened(expression) : plain(expression);
}

Phrase Coder::widened(const Expression &expression)
{
    Phrase phrase = plain(expression);
    if (m_draft.spelling().widened.isEmpty() || expression.letters > 0 || !isNarrow(expression))
        return phrase;
    if (expression.op == Op::Number)
        return {phrase.text + m_draft.spelling().wideSuffix};
    if (m_draft.language() == Language::JavaScript)
        return {fill(m_draft.spelling().widened, {phrase.text})};
    return {fill(m_draft.spelling().widened, {phrase.within(Rank::Whole)}), Rank::Signed};
}

Phrase Coder::index(const Expression &expression)
{
    const Phrase phrase = plain(expression);
    return isNarrow(expression) || m_draft.spelling().narrowed.isEmpty()
               ? phrase
               : Phrase{fill(m_draft.spelling().narrowed, {phrase.text}), Rank::Signed};
}

Phrase Coder::typed(const Expression &expression)
{
    return typeOf(expression) == Type::Truth ? truth(expression) : plain(expression);
}

/// Two operands whose result is wide.
std::pair<Phrase, Phrase> Coder::pairOf(const Expression &left, const Expression &right)
{
    const Phrase first = isNarrow(right) ? widened(left) : number(left);
    return {first, number(right)};
}

Phrase Coder::plain(const Expression &expression)
{
    if (isTest(expression)) {
        const Phrase test = truth(expression);
        return {fill(m_draft.spelling().truthAsNumber, {test.text})};
    }
    if (heldParts.contains(&expression))
        return {heldParts[&expression]};
    if (isLookup(expression))
        return lookup(expression);
    switch (expression.op) {
    case Op::Number:
        return {QString::number(expression.number) +
                (isNarrow(expression) ? "" : m_draft.spelling().wideSuffix)};
    case Op::Letters:
        return {quoted(expression.text, m_draft.spelling().nameOf(Type::Word).isEmpty() ? u'"' : u'\'',
                       m_draft.language(), m_draft.spelling())};
    case Op::I: return {"i"};
    case Op::J: return {m_draft.context().j};
    case Op::K: return {m_draft.context().k};
    case Op::Fact: return {expression.text};
    case Op::Named: return named(expression);
    case Op::Length: return {fill(m_draft.spelling().length, {ListCoder(*this).list(expression.operand(0))})};
    case Op::Item: {
        const QString items = ListCoder(*this).list(expression.operand(0));
        return {items + u'[' + index(*plus(expression.operands[1], -expression.number)).text + u']'};
    }
    case Op::Read: return read(expression);
    case Op::Negate: return {u'-' + plain(expression.operand(0)).within(Rank::Whole), Rank::Signed};
    case Op::Abs: return {m_draft.spelling().math + "abs(" + widened(expression.operand(0)).text + u')'};
    case Op::And:
    case Op::Or: return conditional(*asConditional(expression));
    case Op::Conditional: return conditional(expression);
    default:
        return isAggregate(expression.op) ? ChoiceCoder(*this).aggregate(expression) : arithmetic(expression);
    }
}

Phrase Coder::arithmetic(const Expression &expression)
{
    const Expression &left = expression.operand(0);
    const Expression &right = expression.operand(1);
    if (isNarrow(expression)) {
        const Phrase first = plain(left);
        return infix(expression.op, first, plain(right));
    }
    const QString &function =
        expression.op == Op::Divide ? m_draft.spelling().quotient : m_draft.spelling().remainder;
    if ((expression.op == Op::Divide || expression.op == Op::Remainder) && !function.isEmpty()) {
        // In Java, a narrow divisor would give a narrow result.
        return {
            fill(function, {number(left).text,
                            (m_draft.language() == Language::Java ? widened(right) : number(right)).text})};
    }
    const auto [first, second] = pairOf(left, right);
    return infix(expression.op, first, second);
}

Phrase Coder::truth(const Expression &expression)
{
    if (isComparison(expression.op))
        return comparison(expression);
    if (expression.op == Op::In)
        return ListCoder(*this).membership(expression);
    if (expression.op == Op::Named && isTest(expression))
        return named(expression);
    if (expression.op == Op::Not) {
        const Rank rank = m_draft.language() == Language::Python ? Rank::Not : Rank::Signed;
        return {signOf(Op::Not) + truth(expression.operand(0)).within(rank), rank};
    }
    if ((expression.op == Op::And || expression.op == Op::Or) && !needsStatements(expression.operand(1)))
        return logic(expression);
    const Tree zero = numberTree(0);
    return infix(Op::Unequal, plain(expression), isNarrow(expression) ? plain(*zero) : number(*zero));
}

Phrase Coder::logic(const Expression &expression)
{
    // Compilers ask for brackets around an `and` within an `or`.
    const auto part = [&](int operand) {
        const Phrase phrase = truth(expression.operand(operand));
        return expression.op == Op::Or && phrase.rank == Rank::And ? Phrase{phrase.within(Rank::Whole)}
                                                                   : phrase;
    };
    const Phrase left = part(0);
    const QScopedValueRollback lazy(m_draft.context().isLazy, true);
    return infix(expression.op, left, part(1));
}

Phrase Coder::comparison(const Expression &expression)
{
    const Expression &left = expression.operand(0);
    const Expression &right = expression.operand(1);
    const bool isOfWords = left.letters > 1 || right.letters > 1;
    const bool isOfIndices = isNarrow(left) && isNarrow(right);
    const auto side = [&](const Expression &each) {
        return isOfWords ? ListCoder(*this).word(each) : isOfIndices ? plain(each) : number(each);
    };
    const Phrase first = side(left);
    const Phrase second = side(right);
    if (isOfWords && m_draft.language() == Language::Java)
        return infix(expression.op, {first.within(Rank::Whole) + ".compareTo(" + second.text + u')'}, {"0"});
    return infix(expression.op, first, second);
}

Phrase Coder::conditional(const Expression &expression)
{
    const Expression &first = expression.operand(0);
    const Expression &second = expression.operand(2);
    const Phrase test = truth(expression.operand(1));
    const QScopedValueRollback outer(m_draft.context(), m_draft.context());
    m_draft.context().line = nullptr;
    if (!needsStatements(first) && !needsStatements(second)) {
        m_draft.context().isLazy = true;
        const auto [one, other] = expression.letters > 1
                                      ? std::pair{ListCoder(*this).word(first), ListCoder(*this).word(second)}
                                      : pairOf(first, second);
        return {
            fill(m_draft.spelling().conditional, {one.within(Rank::Or), test.within(Rank::Or), other.text}),
            Rank::Conditional};
    }
    const QString name = m_draft.local("value");
    m_draft.page().statement(
        fill(m_draft.spelling().variable, {m_draft.spelling().nameOf(Type::Number), name, "0"}));
    m_draft.page().open(fill(m_draft.spelling().test, {test.text}));
    m_draft.page().statement(name + " = " + number(first).text);
    m_draft.page().reopen("else");
    m_draft.page().statement(name + " = " + number(second).text);
    m_draft.page().close();
    return {name};
}

QStringList Coder::placeOf(const Tree &i, const Tree &j)
{
    const Value shift = std::max(-m_instance.shape().indexOf(0), Value{0});
    return {index(*plus(i, shift)).text, index(*plus(j, shift)).text};
}

QString Coder::sized(const QString &pattern, const Tree &count)
{
    const Phrase size = index(*count);
    return fill(pattern, {size.text, number(*numberTree(0)).text, size.within(Rank::Whole)});
}

Phrase Coder::read(const Expression &expression)
{
    if (m_method == Method::BottomUp && !m_survey.needsGuard(expression))
        return {m_draft.table() + fill("[$1][$2]", placeOf(expression.operands[0], expression.operands[1]))};
    return {m_draft.reader() +
            fill("($1, $2)", {index(expression.operand(0)).text, index(expression.operand(1)).text})};
}

QString Coder::openLoop(const Loop &loop, Mark mark)
{
    const QString first = index(*plus(loop.low, loop.includesLow ? 0 : 1)).text;
    const QString end = index(*plus(loop.high, loop.includesHigh ? 1 : 0)).text;
    const QString high = index(*loop.high).within(Rank::Sum);
    const bool isOfCell = loop.variable == u"i" || loop.variable == u"j";
    const QString name =
        isOfCell ? loop.variable : m_draft.names().local(loop.variable, m_draft.page().liveNames());
    if (mark.caseIndex >= 0)
        mark.shown = {{name, make({Op::K})}};
    const QString head = fill(m_draft.spelling().loopUp,
                              {name, first, end, name + (loop.includesHigh ? " <= " : " < ") + high});
    m_draft.page().open(QString(head).replace(" range(0, ", " range("), std::move(mark));
    m_draft.page().bind(name);
    return name;
}

QString Coder::keyOf(const Expression &expression) const
{
    return Formula().of(expression) +
           (expression.uses.testFlag(Use::Loop) ? " for " + m_draft.context().k : "");
}

QString Coder::hold(const Expression &expression, const QString &wish, Role role)
{
    const bool isNamed = expression.op == Op::Named;
    const Expression &value = isNamed ? expression.operand(0) : expression;
    QString text;
    {
        const QScopedValueRollback inPlace(m_draft.context().isLazy, isLookup(value));
        text = typed(value).text;
    }
    QString name = m_draft.ownName(expression.text);
    if (isNamed && !m_draft.page().liveNames().contains(name) && !m_draft.isInSetup())
        m_draft.page().bind(name, keyOf(expression));
    else
        name = m_draft.local(wish, keyOf(expression));
    m_draft.page().statement(
        fill(m_draft.spelling().constant, {m_draft.spelling().nameOf(typeOf(value)), name, text}),
        m_draft.markFor(role == Role::None && isLookup(value) ? Role::Lookup : role, name, &value));
    return name;
}

Phrase Coder::named(const Expression &expression)
{
    const Expression &value = expression.operand(0);
    if (expression.letters > 0)
        return plain(value);
    const QString key = "value " + expression.text;
    const bool isConstant = !m_draft.constantFor(key).isEmpty() ||
                            (!expression.uses.testAnyFlags(Use::Cell | Use::Loop | Use::Table) &&
                             isAccepted([&] { Evaluator(m_instance).value(value); }));
    if (isConstant && (m_draft.setup().depth() == 0 || !m_draft.constantFor(key).isEmpty()))
        return {m_draft.constant(key, expression.text, typeOf(value), [&] { return typed(value).text; })};
    if (const QString holder = m_draft.page().holderOf(keyOf(expression)); !holder.isEmpty())
        return {holder};
    return m_draft.context().isLazy ? typed(value) : Phrase{hold(expression, expression.text)};
}

bool Coder::isLookup(const Expression &expression)
{
    const auto isPrefixSum = [](const Tree &tree) {
        return tree->op == Op::Item && tree->operand(0).op == Op::Prefix;
    };
    return expression.op == Op::RangeSum ||
           (expression.op == Op::Subtract && std::ranges::all_of(expression.operands, isPrefixSum));
}

Phrase Coder::lookup(const Expression &expression)
{
    if (const QString holder = m_draft.page().holderOf(keyOf(expression)); !holder.isEmpty())
        return {holder};
    if (!m_draft.context().isLazy && m_draft.context().line && !m_draft.context().line->options.empty())
        return {hold(expression, m_draft.names().fromWords(m_draft.context().sumName))};
    if (expression.op != Op::RangeSum)
        return arithmetic(expression);
    const Tree difference = asPrefixSums(expression);
    if (!m_survey.needsGuard(expression))
        return arithmetic(*difference);
    return conditional(*make(
        {Op::Conditional, {}, {difference, make({Op::AtMost, {}, expression.operands}), numberTree(0)}}));
}

} // namespace stonestep
