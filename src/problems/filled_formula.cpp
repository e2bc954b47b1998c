#include "problems/filled_formula.h"

#include "base/text.h"
#include "problems/sentence.h"

namespace stonestep {

QString spelledSum(const Row &row, Cell range)
{
    return joinElided(range.length(), 5, " + ", [&](int index) {
        return index == 0 ? number(row[range.i]) : operand(row[range.i + index]);
    });
}

void FilledFormula::replace(const Expression *part, QString text)
{
    m_replaced = part;
    m_replacement = std::move(text);
}

Phrase FilledFormula::valueOf(const Expression &expression) const
{
    Phrase phrase{"?"};
    failureOf([&] {
        const Value value = m_evaluator.value(expression, m_k);
        phrase = expression.letters > 0 ? Phrase{u'"' + lettersOf(value, m_evaluator.instance()) + u'"'}
                                        : phraseOf(value);
    });
    return phrase;
}

Phrase FilledFormula::sumOf(const Expression &range) const
{
    if (m_stage == Stage::Symbols)
        return m_spellsSums ? Formula::phraseOf(range) : phraseOf(*asPrefixSums(range));
    Phrase sum = valueOf(range);
    if (m_stage == Stage::Brief || sum.text == u"?")
        return sum;
    const Value first = m_evaluator.value(range.operand(0), m_k) - range.number;
    const Value end = m_evaluator.value(range.operand(1), m_k) - range.number + 1;
    if (end <= first)
        return m_stage == Stage::Indices ? Formula::phraseOf(range) : sum;
    if (m_spellsSums)
        return {
            spelledSum(m_evaluator.instance().row(), {static_cast<int>(first), static_cast<int>(end) - 1}),
            end - first > 1 ? Rank::Sum : sum.rank};
    const auto post = [&](Value index) {
        return m_stage == Stage::Indices ? Phrase{"P[" + QString::number(index) + u']'}
                                         : phraseOf(m_evaluator.instance().prefix()[index]);
    };
    return infix(Op::Subtract, post(end), post(first));
}

Phrase FilledFormula::phraseOf(const Expression &expression) const
{
    if (&expression == m_replaced)
        return {m_replacement};
    if (expression.op == Op::RangeSum)
        return sumOf(expression);
    if (expression.isList)
        return Formula::phraseOf(expression);
    if (m_stage == Stage::Symbols)
        return expression.op == Op::Named && expression.uses.testFlag(Use::Data)
                   ? phraseOf(expression.operand(0))
                   : Formula::phraseOf(expression);

    const bool holdsOwnLoop = std::ranges::any_of(
        expression.arguments, [](const Argument &each) { return each.loop || each.condition; });
    const bool isLeaf = expression.op == Op::Item || expression.op == Op::Read;
    if (expression.slopes || holdsOwnLoop || (isLeaf && m_stage != Stage::Indices))
        return valueOf(expression);
    if (expression.op == Op::Named)
        return phraseOf(expression.operand(0));
    if (expression.op == Op::Conditional)
        return phraseOf(expression.operand(valueOf(expression.operand(1)).text == u"0" ? 2 : 0));
    return Formula::phraseOf(expression);
}

} // namespace stonestep
