#include "dp/evaluator.h"

#include "base/text.h"
#include "dp/arithmetic.h"
#include "recurrence/formula.h"

#include <QtNumeric>

namespace stonestep {
namespace {

/// No index that matters is further from 0, and sums of two such still fit an int.
constexpr Value kFarthestIndex = 100'000'000;

} // namespace

void Evaluator::fail(Place place, const QString &cause) const
{
    if (!m_cell)
        throw RecurrenceError(place, cause);
    const Recurrence &recurrence = m_instance.recurrence();
    QString message = say(Tr::tr("In %1, %2"), m_instance.nameOf(*m_cell), cause);
    if (m_cell->length() <= 1 &&
        std::ranges::all_of(recurrence.cases, [](const Case &line) { return line.value->readsTable(); }))
        message += u' ' + say(Tr::tr("The recurrence needs a base case, which reads no cell: add a line such "
                                     "as %1 = …"),
                              recurrence.cellStyle.of("i", "i"));
    throw RecurrenceError(place, message);
}

Value Evaluator::value(const Expression &expression, Value k) const
{
    const auto operand = [&](int index) { return value(expression.operand(index), k); };
    switch (expression.op) {
    case Op::Number: return expression.number;
    case Op::I: return m_instance.shape().indexOf(m_cell.value_or(Cell()).i);
    case Op::J: return m_instance.shape().indexOf(m_cell.value_or(Cell()).j);
    case Op::K: return k;
    case Op::Fact: return fact(expression);
    case Op::Named: return operand(0);
    case Op::Length: return std::ssize(m_instance.list(expression.list));
    case Op::Item: return item(expression, k);
    case Op::RangeSum: return rangeSum(expression, k);
    case Op::Read: return read(expression, k);
    case Op::Negate: return arithmetic(expression, Op::Subtract, 0, operand(0));
    case Op::Not: return operand(0) == 0 ? 1 : 0;
    case Op::Conditional: return operand(operand(1) != 0 ? 0 : 2);
    case Op::Min:
    case Op::Max:
    case Op::Sum: return aggregate(expression, k);
    case Op::Letters:
        return std::accumulate(
            expression.text.begin(), expression.text.end(), Value{0},
            [&](Value code, QChar letter) { return code * m_instance.radix() + letter.unicode(); });
    default: break;
    }

    const Value left = operand(0);
    switch (expression.op) {
    case Op::Abs: return left < 0 ? arithmetic(expression, Op::Subtract, 0, left) : left;
    case Op::And: return left != 0 ? operand(1) : left;
    case Op::Or: return left != 0 ? left : operand(1);
    case Op::In:
        return std::ranges::any_of(expression.operand(1).unnamed().operands,
                                   [&](const Tree &member) { return value(*member, k) == left; })
                   ? 1
                   : 0;
    default: return arithmetic(expression, expression.op, left, operand(1));
    }
}

Value Evaluator::sumOf(const std::vector<Term> &terms, Value k) const
{
    Value sum = 0;
    for (const Term &term : terms)
        sum = arithmetic(*term.value, term.isSubtracted ? Op::Subtract : Op::Add, sum, value(*term.value, k));
    return sum;
}

Value Evaluator::arithmetic(const Expression &expression, Op op, Value left, Value right) const
{
    Value result = 0;
    bool overflows = false;
    switch (op) {
    case Op::Add: overflows = qAddOverflow(left, right, &result); break;
    case Op::Subtract: overflows = qSubOverflow(left, right, &result); break;
    case Op::Multiply: overflows = qMulOverflow(left, right, &result); break;
    case Op::JoinLetters:
        return left * (expression.operand(1).letters > 1 ? m_instance.radix() : 1) * m_instance.radix() +
               right;
    case Op::Divide:
    case Op::Remainder:
        if (right == 0)
            fail(expression.place, say(Tr::tr("%1 divides by zero."),
                                       Formula(m_instance.recurrence().cellStyle).of(expression)));
        if (right == -1)
            return op == Op::Divide ? arithmetic(expression, Op::Subtract, 0, left) : 0;
        return op == Op::Divide ? floorQuotient(left, right) : floorRemainder(left, right);
    default: return withComparison(op, [&](auto compare) { return compare(left, right) ? 1 : 0; });
    }
    if (overflows)
        fail(expression.place,
             Tr::tr("a value goes past 64 bits (about 9.2 × 10¹⁸). Use smaller numbers or a shorter row."));
    return result;
}

Value Evaluator::fact(const Expression &expression) const
{
    if (const std::optional<Value> known = m_facts[expression.number])
        return *known;
    fail(expression.place, say(Tr::tr("%1 has no value here."), expression.text));
}

Value Evaluator::item(const Expression &expression, Value k) const
{
    const Row &list = m_instance.list(expression.list);
    const Value index = value(expression.operand(1), k);
    const Value first = expression.number;
    if (index < first || index - first >= std::ssize(list)) {
        const QString name = Formula().phraseOf(expression.operand(0)).within(Rank::Whole);
        fail(expression.place,
             say(expression.operand(0).unnamed().op == Op::Row
                     ? Tr::tr("%1[%2] is outside the row, which runs from %1[%3] to %1[%4].")
                     : Tr::tr("%1[%2] is outside the list, which runs from %1[%3] to %1[%4]."),
                 name, index, first, first + std::ssize(list) - 1));
    }
    return list[index - first];
}

Value Evaluator::rangeSum(const Expression &expression, Value k) const
{
    const Value from = value(expression.operand(0), k);
    const Value to = value(expression.operand(1), k);
    const Value first = expression.number;
    const Value last = first + std::ssize(m_instance.row()) - 1;
    if (to < from)
        return 0;
    if (from < first || to > last)
        fail(expression.place,
             say(Tr::tr("sum(%1, %2) reaches outside the row, whose indices run from %3 to %4."), from, to,
                 first, last));
    return m_instance.prefix()[to - first + 1] - m_instance.prefix()[from - first];
}

Cell Evaluator::cellOf(const Expression &read, Value k) const
{
    const auto index = [&](int operand) {
        const Value given = value(read.operand(operand), k);
        if (given < -kFarthestIndex || given > kFarthestIndex)
            fail(read.place, say(Tr::tr("the index %1 is far outside the table."), given));
        return given;
    };
    const Value i = index(0);
    return m_instance.shape().cellAt(i, index(1));
}

Value Evaluator::read(const Expression &expression, Value k) const
{
    const Cell cell = cellOf(expression, k);
    if (m_cell && m_cell->isEmpty())
        fail(expression.place, say(Tr::tr("an empty interval reads %1. Its case may not read the table: put "
                                          "one such as %2 = 0 if i > j above it."),
                                   m_instance.nameOf(cell), m_instance.recurrence().cellStyle.of("i", "j")));
    if (cell.isEmpty())
        return Evaluator(m_instance, cell).cellValue();
    if (!m_cell)
        return (*m_table)[cell];
    if (cell == *m_cell)
        fail(expression.place,
             Tr::tr("the cell reads itself. A cell may read only cells that lie strictly inside it."));
    if (cell.i < m_cell->i || cell.j > m_cell->j)
        fail(expression.place, say(Tr::tr("the read of %1 is not strictly inside the cell. A cell may read "
                                          "only shorter intervals within its own."),
                                   m_instance.nameOf(cell)));
    return readsUnfilled(m_instance, m_filling, *m_cell, cell) ? 0 : (*m_table)[cell];
}

Rounds Evaluator::roundsOf(const Argument &argument, Value k) const
{
    if (!argument.loop)
        return {k, 1};
    const Loop &loop = *argument.loop;
    const Value first = arithmetic(*loop.low, Op::Add, value(*loop.low), loop.includesLow ? 0 : 1);
    const Value end = arithmetic(*loop.high, Op::Add, value(*loop.high), loop.includesHigh ? 1 : 0);
    const Value count = end > first ? arithmetic(*loop.high, Op::Subtract, end, first) : 0;
    if (count > kLongestLoop)
        fail(loop.low->place,
             say(Tr::tr("this loop has %1 rounds. The limit is %2."), grouped(count), grouped(kLongestLoop)));
    if (std::min(first, end) < -kLargestLoopEnd || std::max(first, end) > kLargestLoopEnd)
        fail(loop.low->place,
             say(Tr::tr("this loop has an end beyond the limit of ±%1."), grouped(kLargestLoopEnd)));
    return {first, static_cast<int>(count)};
}

Value Evaluator::aggregate(const Expression &expression, Value k) const
{
    std::optional<Value> result = expression.op == Op::Sum ? std::optional<Value>(0) : std::nullopt;
    for (const Argument &argument : expression.arguments) {
        const Rounds rounds = roundsOf(argument, k);
        for (int round = 0; round < rounds.count; ++round) {
            if (!holds(argument.condition, rounds.first + round))
                continue;
            const Value next = value(*argument.value, rounds.first + round);
            if (expression.op == Op::Sum)
                result = arithmetic(expression, Op::Add, result.value_or(0), next);
            else if (!result || isBetter(expression.op, next, *result))
                result = next;
        }
    }
    if (!result)
        fail(expression.place,
             say(Tr::tr("this is a %1 of nothing: no argument is left. Add a case for such cells above it."),
                 nameOfAggregate(expression.op)));
    return *result;
}

const Case &Evaluator::caseThatApplies() const
{
    const Cell cell = m_cell.value_or(Cell());
    const std::vector<Case> &cases = m_instance.recurrence().cases;
    for (const Case &line : cases) {
        if (line.length.value_or(cell.length()) == cell.length() && holds(line.condition))
            return line;
    }
    fail(cases.back().place, Tr::tr("no case applies. Add one that does."));
}

} // namespace stonestep
