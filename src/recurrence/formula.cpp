#include "recurrence/formula.h"

#include "base/text.h"

#include <QScopedValueRollback>

namespace stonestep {
namespace {

Rank above(Rank rank)
{
    return static_cast<Rank>(static_cast<int>(rank) + 1);
}

QString quoted(const QString &letters)
{
    return letters.contains(u'"') ? u'\'' + letters + u'\'' : u'"' + letters + u'"';
}

} // namespace

Phrase Formula::phraseOf(Value value)
{
    return {number(value), value < 0 ? Rank::Sum : Rank::Whole};
}

QString Formula::signOf(Op op) const
{
    return factsOf(op).sign.toString();
}

Phrase Formula::indexOf(const Expression &index) const
{
    const QScopedValueRollback inIndex(m_isInIndex, true);
    return phraseOf(index);
}

Phrase Formula::infix(Op op, const Phrase &left, const Phrase &right) const
{
    const Rank rank = factsOf(op).rank;
    return phraseFrom({left.bracketedFor(rank == Rank::Comparison ? above(rank) : rank),
                       {m_isInIndex && rank == Rank::Sum ? signOf(op).trimmed() : signOf(op)},
                       right.bracketedFor(above(rank))},
                      rank);
}

Phrase Formula::call(Op op, const Phrase &inside) const
{
    return phraseFrom({{signOf(op) + u'('}, inside, {")"}});
}

QString Formula::listed(const std::vector<Tree> &operands) const
{
    QStringList texts;
    for (const Tree &operand : operands)
        texts << of(*operand);
    return texts.join(", ");
}

Phrase Formula::phraseOf(const Expression &expression) const
{
    const auto part = [&](int index) { return phraseOf(expression.operand(index)); };
    const auto index = [&](int operand) { return indexOf(expression.operand(operand)); };
    switch (expression.op) {
    case Op::Number: return phraseOf(expression.number);
    case Op::Letters: return {quoted(expression.text)};
    case Op::I: return {"i"};
    case Op::J: return {"j"};
    case Op::Row: return {expression.text.isEmpty() ? "a" : expression.text};
    case Op::K:
    case Op::Fact:
    case Op::Named:
    case Op::Prefix: return {expression.text};
    case Op::List:
        return {expression.text.isEmpty() ? u'[' + listed(expression.operands) + u']'
                                          : quoted(expression.text)};
    case Op::Sorted:
    case Op::Length:
    case Op::Abs: return call(expression.op, part(0));
    case Op::Item: return phraseFrom({part(0).bracketedFor(Rank::Whole), {"["}, index(1), {"]"}});
    case Op::RangeSum: return call(Op::RangeSum, phraseFrom({index(0), {", "}, index(1)}));
    case Op::Read: return {m_cellStyle.of(index(0).text, index(1).text)};
    case Op::Negate:
        return phraseFrom({{signOf(Op::Negate)}, part(0).bracketedFor(Rank::Whole)}, Rank::Signed);
    case Op::Not: return phraseFrom({{signOf(Op::Not)}, part(0).bracketedFor(Rank::Not)}, Rank::Not);
    case Op::Conditional:
        return phraseFrom(
            {part(0).bracketedFor(Rank::Or), {" if "}, part(1).bracketedFor(Rank::Or), {" else "}, part(2)},
            Rank::Conditional);
    case Op::Min:
    case Op::Max:
    case Op::Sum: {
        Phrase arguments;
        for (const Argument &argument : expression.arguments)
            arguments.append(
                phraseFrom({{arguments.text.isEmpty() ? "" : ", "}, phraseOfArgument(argument)}));
        // Without the list, sum(x, y) would be a part of the row.
        const bool needsList = expression.op == Op::Sum && expression.arguments.size() <= 2 &&
                               std::ranges::none_of(expression.arguments, [](const Argument &each) {
                                   return each.loop || each.filter;
                               });
        return call(expression.op, needsList ? phraseFrom({{"["}, arguments, {"]"}}) : arguments);
    }
    default: return infix(expression.op, part(0), part(1));
    }
}

Phrase Formula::phraseOfArgument(const Argument &argument) const
{
    Phrase phrase = phraseOf(*argument.value).bracketedFor(argument.filter ? Rank::Or : Rank::Conditional);
    if (argument.loop)
        phrase.append({" for " + of(*argument.loop)});
    if (argument.filter)
        phrase.append({" if " + phraseOf(*argument.filter).within(Rank::Or)});
    return phrase;
}

QString Formula::of(const Loop &loop) const
{
    return phraseOf(*loop.low).within(Rank::Sum) + signOf(loop.includesLow ? Op::AtMost : Op::Less) +
           loop.variable + signOf(loop.includesHigh ? Op::AtMost : Op::Less) +
           phraseOf(*loop.high).within(Rank::Sum);
}

QString Formula::of(const std::vector<Term> &terms) const
{
    std::optional<Phrase> sum;
    for (const Term &term : terms) {
        const Phrase next = phraseOf(*term.value);
        if (sum)
            sum = infix(term.isSubtracted ? Op::Subtract : Op::Add, *sum, next);
        else
            sum = term.isSubtracted ? Phrase{signOf(Op::Negate) + next.within(Rank::Whole), Rank::Sum} : next;
    }
    return sum.value_or(Phrase{"0"}).within(Rank::Sum);
}

QString nameOfAggregate(Op op)
{
    return factsOf(op).sign.toString();
}

Tree asPrefixSums(const Expression &rangeSum)
{
    const auto post = [&](int end, Value offset) {
        return make({Op::Item,
                     rangeSum.place,
                     {make({.op = Op::Prefix, .text = "P"}),
                      plus(rangeSum.operands[end], offset - rangeSum.number)}});
    };
    return make({Op::Subtract, rangeSum.place, {post(1, 1), post(0, 0)}});
}

QString headOf(const Recurrence &recurrence, const Case &line)
{
    return Formula(recurrence.cellStyle)
        .of(*make({Op::Read,
                   {},
                   {make({Op::I}), line.length ? plus(make({Op::I}), *line.length - 1) : make({Op::J})}}));
}

std::vector<const Expression *> namesToShow(const Recurrence &recurrence)
{
    std::vector<const Expression *> names = recurrence.namesInUse();
    std::erase_if(names, [](const Expression *name) {
        const Expression &value = name->operand(0);
        const Expression &length = value.op == Op::Subtract ? value.operand(0) : value;
        const bool isOfUnnamedRow =
            length.op == Op::Length && length.operand(0).op == Op::Row && length.operand(0).text.isEmpty();
        return name->text == u"n" && isOfUnnamedRow;
    });
    return names;
}

bool hasUsualAnswer(const Recurrence &recurrence)
{
    return isSameTree(*recurrence.answer, *cellOfWholeRow(recurrence.n, recurrence.firstIndex));
}

QString textOf(const Recurrence &recurrence)
{
    const Formula formula(recurrence.cellStyle);
    QStringList lines;
    for (const Expression *name : namesToShow(recurrence))
        lines << name->text + " = " + formula.of(name->operand(0));
    for (const Case &line : recurrence.cases)
        lines << headOf(recurrence, line) + " = " + formula.of(Argument{line.value, line.condition});
    if (!hasUsualAnswer(recurrence))
        lines << recurrence.answerName + " = " + formula.of(*recurrence.answer);
    return lines.join(u'\n');
}

} // namespace stonestep
