#include "narration/item_words.h"

#include "base/text.h"

namespace stonestep {
namespace {

/// With i and j both at the item.
Evaluator evaluatorAt(const Run &run, int item)
{
    const Instance &instance = *run.analysis->asWritten;
    const int at = item % run.setup.itemCount() + instance.recurrence().firstIndex;
    Evaluator evaluator(instance, instance.shape().cellAt(at, at));
    evaluator.setFacts(blankFacts());
    return evaluator;
}

QString about(const Run &run, const Sentence &sentence, int item)
{
    return sentence.text({.evaluator = evaluatorAt(run, item),
                          .shift = run.setup.firstIndex - run.problem().dialect.firstIndex});
}

} // namespace

QString itemText(const Run &run, int item)
{
    const Problem &problem = run.problem();
    if (!problem.row.text.isEmpty())
        return about(run, problem.row.text, item);
    const Value *value = &run.setup.row[item % run.setup.itemCount()];
    if (problem.extraValues() > 0)
        return say("%1×%2", value[0], value[1]);
    return problem.dialect.rowIsWord ? problem.textOf({*value}) : number(*value);
}

QString itemLabel(const Run &run, int item)
{
    const Sentence &label = run.problem().row.label;
    // A row that stands between the items of a recurrence's own counts from 0 in either numbering.
    const bool countsFromZero = run.setup.recurrence().rowIsBetweenItems && run.problem().extraValues() == 0;
    return label.isEmpty()
               ? number(item % run.setup.itemCount() + (countsFromZero ? 0 : run.setup.firstIndex))
               : about(run, label, item);
}

QString itemSymbol(const Run &run, int item)
{
    const Sentence &symbol = run.problem().row.symbol;
    return symbol.isEmpty() ? itemText(run, item) : about(run, symbol, item);
}

QString itemsText(const Run &run, Cell items)
{
    const RowRules &words = run.problem().row;
    if (items.isEmpty())
        return say(Tr::tr("no %1"), words.items);
    return items.length() == 1
               ? say("%1 %2", words.item, itemLabel(run, items.i))
               : say(Tr::tr("%1 %2 to %3"), words.items, itemLabel(run, items.i), itemLabel(run, items.j));
}

QString describeItems(const Run &run, Cell items)
{
    QString name = capitalised(itemsText(run, items));
    if (items.isEmpty())
        return name;
    const bool isWord = run.problem().dialect.rowIsWord;
    return say("%1: %2", name,
               joinElided(items.length(), isWord ? 30 : 10, isWord ? "" : ", ",
                          [&](int index) { return itemText(run, items.i + index); }));
}

std::optional<Value> itemMeasure(const Run &run, const Tree &measure, int item)
{
    return measure ? unlessRefused([&] { return evaluatorAt(run, item).value(*measure); }) : std::nullopt;
}

} // namespace stonestep
