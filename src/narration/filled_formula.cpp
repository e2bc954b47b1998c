#include "narration/filled_formula.h"

#include "base/text.h"
#include "problems/sentence.h"

namespace stonestep {

QString spelledSum(const Row &row, Cell range)
{
    return joinElided(range.length(), 5, " + ", [&](int index) {
        return index == 0 ? number(row[range.i]) : operand(row[range.i + index]);
    });
}

std::pair<QString, std::optional<QString>> FilledFormula::around(const Expression &value,
                                                                 const Expression *choice) const
{
    FilledFormula withGap = *this;
    withGap.m_choice = choice;
    if (const auto halves = withGap.phraseOf(value).bracketedFor(Rank::Sum).around(choice); choice && halves)
        return *halves;
    return {sideOf(value), std::nullopt};
}

std::optional<Value> FilledFormula::known(const Expression &expression) const
{
    try {
        return m_evaluator.value(expression, m_k);
    } catch (const RecurrenceError &) {
        return std::nullopt;
    }
}

Phrase FilledFormula::valueOf(const Expression &expression) const
{
    const std::optional<Value> value = known(expression);
    if (!value)
        return {"?"};
    return expression.letters > 0 ? Phrase{u'"' + lettersOf(*value, m_evaluator.instance()) + u'"'}
                                  : phraseOf(*value);
}

Phrase FilledFormula::sumOf(const Expression &range) const
{
    if (m_stage == Stage::Symbols)
        return m_spellsSums ? Formula::phraseOf(range) : phraseOf(*asPrefixSums(range));
    Phrase sum = valueOf(range);
    if (m_stage == Stage::Brief || !known(range))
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
    if (&expression == m_choice) {
        const Phrase gap = Phrase().markedAs(expression);
        // Without the list, sum(3, 4) would be a part of the row.
        return call(expression.op, expression.op == Op::Sum ? phraseFrom({{"["}, gap, {"]"}}) : gap);
    }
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
    if (expression.op == Op::Read && m_stage != Stage::Indices)
        return valueOf(expression).markedAs(expression);
    if (expression.slopes || holdsOwnLoop || (expression.op == Op::Item && m_stage != Stage::Indices))
        return valueOf(expression);
    if (expression.op == Op::Named)
        return phraseOf(expression.operand(0));
    if (expression.op == Op::Conditional)
        return phraseOf(expression.operand(known(expression.operand(1)) == 0 ? 2 : 0));
    return Formula::phraseOf(expression);
}

} // namespace stonestep
