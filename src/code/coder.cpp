// What Coder does with operators. An index is a small number of the language, and any other value a wide one.

#include "code/coder.h"

#include "code/library.h"

#include <QScopedValueRollback>

namespace stonestep {
namespace {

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
    case Op::And: return m_spelling.logic[0];
    case Op::Or: return m_spelling.logic[1];
    case Op::Not: return m_spelling.logic[2];
    case Op::Equal: return m_spelling.logic[3];
    case Op::Unequal: return m_spelling.logic[4];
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
    case Op::K: return std::max(m_context.largestK, kLargestIndex);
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
    return m_language == Language::JavaScript ? widened(expression) : plain(expression);
}

Phrase Coder::widened(const Expression &expression)
{
    Phrase phrase = plain(expression);
    if (m_spelling.widened.isEmpty() || expression.letters > 0 || !isNarrow(expression))
        return phrase;
    if (expression.op == Op::Number)
        return {phrase.text + m_spelling.wideSuffix};
    if (m_language == Language::JavaScript)
        return {fill(m_spelling.widened, {phrase.text})};
    return {fill(m_spelling.widened, {phrase.within(Rank::Whole)}), Rank::Signed};
}

Phrase Coder::index(const Expression &expression)
{
    const Phrase phrase = plain(expression);
    return isNarrow(expression) || m_spelling.narrowed.isEmpty()
               ? phrase
               : Phrase{fill(m_spelling.narrowed, {phrase.text}), Rank::Signed};
}

/// Two operands whose result is wide.
std::pair<Phrase, Phrase> Coder::pairOf(const Expression &left, const Expression &right)
{
    const Phrase first = isNarrow(right) ? widened(left) : number(left);
    return {first, number(right)};
}

/// As a number, whether narrow or wide, or as a letter.
Phrase Coder::plain(const Expression &expression)
{
    if (isTest(expression)) {
        const Phrase test = truth(expression);
        return {fill(m_spelling.truthAsNumber, {test.text})};
    }
    if (m_held.contains(&expression))
        return {m_held[&expression]};
    if (isLookup(expression))
        return lookup(expression);
    switch (expression.op) {
    case Op::Number:
        return {QString::number(expression.number) + (isNarrow(expression) ? "" : m_spelling.wideSuffix)};
    case Op::Letters:
        return {quoted(expression.text, m_spelling.nameOf(Type::Word).isEmpty() ? u'"' : u'\'', m_language,
                       m_spelling)};
    case Op::I: return {"i"};
    case Op::J: return {m_context.j};
    case Op::K: return {m_context.k};
    case Op::Fact: return {expression.text};
    case Op::Named: return named(expression);
    case Op::Length: return {fill(m_spelling.length, {list(expression.operand(0))})};
    case Op::Item: {
        const QString items = list(expression.operand(0));
        return {items + u'[' + index(*plus(expression.operands[1], -expression.number)).text + u']'};
    }
    case Op::Read: return read(expression);
    case Op::Negate: return {u'-' + plain(expression.operand(0)).within(Rank::Whole), Rank::Signed};
    case Op::Abs: return {m_spelling.math + "abs(" + widened(expression.operand(0)).text + u')'};
    case Op::And:
    case Op::Or: return conditional(*asConditional(expression));
    case Op::Conditional: return conditional(expression);
    default: return isAggregate(expression.op) ? aggregate(expression) : arithmetic(expression);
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
    const QString &function = expression.op == Op::Divide ? m_spelling.quotient : m_spelling.remainder;
    if ((expression.op == Op::Divide || expression.op == Op::Remainder) && !function.isEmpty()) {
        // In Java, a narrow divisor would give a narrow result.
        return {fill(function, {number(left).text,
                                (m_language == Language::Java ? widened(right) : number(right)).text})};
    }
    const auto [first, second] = pairOf(left, right);
    return infix(expression.op, first, second);
}

Phrase Coder::truth(const Expression &expression)
{
    if (isComparison(expression.op))
        return comparison(expression);
    if (expression.op == Op::In)
        return membership(expression);
    if (expression.op == Op::Named && isTest(expression))
        return named(expression);
    if (expression.op == Op::Not) {
        const Rank rank = m_language == Language::Python ? Rank::Not : Rank::Signed;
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
    const QScopedValueRollback lazy(m_context.isLazy, true);
    return infix(expression.op, left, part(1));
}

Phrase Coder::comparison(const Expression &expression)
{
    const Expression &left = expression.operand(0);
    const Expression &right = expression.operand(1);
    const bool isOfWords = left.letters > 1 || right.letters > 1;
    const bool isOfIndices = isNarrow(left) && isNarrow(right);
    const auto side = [&](const Expression &each) {
        return isOfWords ? word(each) : isOfIndices ? plain(each) : number(each);
    };
    const Phrase first = side(left);
    const Phrase second = side(right);
    if (isOfWords && m_language == Language::Java)
        return infix(expression.op, {first.within(Rank::Whole) + ".compareTo(" + second.text + u')'}, {"0"});
    return infix(expression.op, first, second);
}

Phrase Coder::conditional(const Expression &expression)
{
    const Expression &first = expression.operand(0);
    const Expression &second = expression.operand(2);
    const Phrase test = truth(expression.operand(1));
    const QScopedValueRollback outer(m_context, m_context);
    m_context.line = nullptr;
    if (!needsStatements(first) && !needsStatements(second)) {
        m_context.isLazy = true;
        const auto [one, other] =
            expression.letters > 1 ? std::pair{word(first), word(second)} : pairOf(first, second);
        return {fill(m_spelling.conditional, {one.within(Rank::Or), test.within(Rank::Or), other.text}),
                Rank::Conditional};
    }
    const QString name = local("value");
    page().statement(fill(m_spelling.variable, {m_spelling.nameOf(Type::Number), name, "0"}));
    page().open(fill(m_spelling.test, {test.text}));
    page().statement(name + " = " + number(first).text);
    page().reopen("else");
    page().statement(name + " = " + number(second).text);
    page().close();
    return {name};
}

QStringList Coder::placeOf(const Tree &i, const Tree &j)
{
    const Value shift = std::max(-m_instance.shape().indexOf(0), Value{0});
    return {index(*plus(i, shift)).text, index(*plus(j, shift)).text};
}

Phrase Coder::read(const Expression &expression)
{
    if (m_method == Method::BottomUp && !m_survey.needsGuard(expression))
        return {m_table + fill("[$1][$2]", placeOf(expression.operands[0], expression.operands[1]))};
    return {m_reader +
            fill("($1, $2)", {index(expression.operand(0)).text, index(expression.operand(1)).text})};
}

} // namespace stonestep
