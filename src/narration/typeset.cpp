#include "narration/typeset.h"

#include "base/text.h"
#include "recurrence/formula.h"

#include <QSet>

#include <ranges>

namespace stonestep {
namespace {

/// Leaves a gap for the options of a choice, and notes the names that it writes.
class BookFormula final : public Formula
{
public:
    using Formula::Formula;

    Phrase phraseOf(const Expression &expression) const override
    {
        if (choice && &expression == choice)
            return call(choice->op, Phrase().markedAs(expression));
        if (choice && expression.op == Op::Named && holdsChoice(expression))
            return phraseOf(expression.operand(0));
        if (expression.op == Op::Named)
            names << expression.text;
        return Formula::phraseOf(expression);
    }

    const Expression *choice = nullptr;
    mutable QSet<QString> names;

private:
    bool holdsChoice(const Expression &expression) const
    {
        return &expression == choice ||
               std::ranges::any_of(expression.operands, [&](const Tree &each) { return holdsChoice(*each); });
    }

    QString signOf(Op op) const override { return op == Op::Equal ? " = " : Formula::signOf(op); }
};

QString conditionOf(const Case &line, const BookFormula &formula)
{
    QStringList parts;
    if (line.length)
        parts << (line.length == 1 ? "i = j" : "j = " + formula.of(*plus(make({Op::I}), *line.length - 1)));
    if (line.condition)
        parts << formula.phraseOf(*line.condition).within(line.length ? Rank::And : Rank::Or);
    return parts.isEmpty() ? Tr::tr("otherwise") : say(Tr::tr("if %1"), parts.join(" and "));
}

Typeset::Case caseOf(const Case &line, BookFormula &formula)
{
    formula.choice = line.choice;
    const auto halves = formula.phraseOf(*line.value).around(line.choice);
    formula.choice = nullptr;
    if (!halves)
        return {.before = formula.of(*line.value), .condition = conditionOf(line, formula)};
    Typeset::Case result{
        .before = halves->first, .after = halves->second, .condition = conditionOf(line, formula)};
    const bool hasLoop =
        std::ranges::any_of(line.options, [](const Argument &each) { return each.loop.has_value(); });
    for (Argument option : line.options) {
        if (option.value->op == Op::Named)
            option.value = option.value->operands.front();
        if (option.loop && line.options.size() == 1) {
            result.range = formula.of(*option.loop);
            option.loop.reset();
        }
        const bool isOneOfTwo = !hasLoop && line.options.size() == 2;
        result.options << Span{formula.of(option), isOneOfTwo
                                                       ? toneOfOption(static_cast<int>(result.options.size()))
                                                       : Tone::Plain};
    }
    return result;
}

} // namespace

Typeset typeset(const Recurrence &recurrence, const Case *inUse)
{
    BookFormula formula(recurrence.cellStyle);
    Typeset result{recurrence.cellStyle.of("i", "j")};
    for (const Case &line : recurrence.cases) {
        result.cases << caseOf(line, formula);
        result.cases.last().isInUse = &line == inUse;
    }
    if (const Case &first = recurrence.cases.front(); !first.length && !first.condition)
        result.cases.first().condition.clear();

    if (!hasUsualAnswer(recurrence))
        result.definitions << say(Tr::tr("answer = %1"), formula.of(*recurrence.answer));
    // From the last name up, since writing one out may call for those before it.
    const std::vector<const Expression *> names = namesToShow(recurrence);
    for (const Expression *name : names | std::views::reverse) {
        if (formula.names.contains(name->text))
            result.definitions.prepend(name->text + " = " + formula.of(name->operand(0)));
    }
    return result;
}

} // namespace stonestep
