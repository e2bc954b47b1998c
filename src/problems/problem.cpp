#include "problems/problem.h"

#include "base/text.h"

#include <QRegularExpression>

#include <set>

namespace stonestep {
namespace {

QChar letterOf(Value code)
{
    return {static_cast<char16_t>(code)};
}

void checkLetters(const RowRules &rules, const Row &word)
{
    const auto stray =
        std::ranges::find_if(word, [&](Value code) { return !rules.letters.contains(letterOf(code)); });
    if (!rules.letters.isEmpty() && stray != word.end())
        throw InputError(say(Tr::tr("“%1” at place %2 cannot be a %3. Use the letters %4."),
                             QString(letterOf(*stray)), stray - word.begin() + 1, rules.item,
                             rules.letters.split("", Qt::SkipEmptyParts).join(", ")));
}

void checkNumbers(const RowRules &rules, const Row &values)
{
    std::set<Value> seen;
    for (qsizetype place = 1; const Value value : values) {
        if (value < rules.allowed.low || value > rules.allowed.high)
            throw InputError(
                say(value < rules.allowed.low ? Tr::tr("%1 at place %2 cannot be a %3: each is at least %4.")
                                              : Tr::tr("%1 at place %2 cannot be a %3: each is at most %4."),
                    value, place, rules.value, std::clamp(value, rules.allowed.low, rules.allowed.high)));
        if (rules.isDistinct && !seen.insert(value).second)
            throw InputError(say(Tr::tr("%1 at place %2 is there already. Give each %3 once."), value, place,
                                 rules.value));
        ++place;
    }
}

} // namespace

const Mistake *Problem::greedyRule() const
{
    const auto rule = std::ranges::find(mistakes, true, &Mistake::isGreedy);
    return rule == mistakes.end() ? nullptr : &*rule;
}

void Problem::refuseSlips() const
{
    if (!slips.empty())
        throw RecurrenceError(slips.front());
}

QString Problem::remark() const
{
    constexpr int kMostTold = 3;
    QStringList remarks = changes + recurrence().notes;
    std::ranges::transform(slips, std::back_inserter(remarks), &Error::message);
    if (remarks.isEmpty())
        return {};
    const QString told = say("%1: %2", name, remarks.mid(0, kMostTold).join(u' '));
    return remarks.size() > kMostTold ? say(Tr::tr("%1 (And %2 more.)"), told, remarks.size() - kMostTold)
                                      : told;
}

std::optional<Value> Problem::valueOf(const Quantity &quantity, const Row &values, Value answer) const
{
    return unlessRefused([&] {
        const Instance instance(numberings.at(dialect.firstIndex), values);
        const std::array facts{std::optional(answer)};
        Evaluator evaluator(instance);
        evaluator.setFacts(facts);
        return evaluator.value(*quantity.value);
    });
}

QString Problem::id() const
{
    static const QRegularExpression gap("[^\\w]+", QRegularExpression::UseUnicodePropertiesOption);
    return source.id.isEmpty() ? name.toLower().split(gap, Qt::SkipEmptyParts).join(u'-').left(60)
                               : source.id;
}

QString Problem::textOf(const Row &values) const
{
    if (!dialect.rowIsWord)
        return joinValues(values, ", ");
    QString word;
    for (const Value code : values)
        word += letterOf(code);
    return word;
}

Row Problem::tidied(Row values) const
{
    for (Value &code : values) {
        if (!dialect.rowIsWord || row.letters.isEmpty())
            break;
        for (const QChar spelling : {letterOf(code), letterOf(code).toUpper(), letterOf(code).toLower()}) {
            if (const QChar usual = row.sameLetters.value(spelling, spelling); row.letters.contains(usual)) {
                code = usual.unicode();
                break;
            }
        }
    }
    return values;
}

void Problem::checkRow(const Row &values) const
{
    if (itemCountOf(values) < 1)
        throw InputError(extraValues() > 0
                             ? say(Tr::tr("A row needs at least two values: one %1 has a %2 on either side."),
                                   row.item, row.value)
                             : say(Tr::tr("A row needs at least one %1."), row.item));
    if (dialect.rowIsWord)
        checkLetters(row, values);
    else
        checkNumbers(row, values);
}

} // namespace stonestep
