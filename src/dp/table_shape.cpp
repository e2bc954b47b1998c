#include "dp/table_shape.h"

#include "base/text.h"
#include "dp/cases.h"
#include "dp/evaluator.h"

namespace stonestep {
namespace {

/// How many values of a list stand before the row's own. Nothing if it does not hold the row.
std::optional<int> paddingIn(const Expression &named)
{
    const Expression &list = named.unnamed();
    if (list.op == Op::Row)
        return 0;
    if (list.op == Op::Sorted)
        return paddingIn(list.operand(0));
    if (list.op != Op::Concatenate)
        return std::nullopt;
    const std::optional<int> onLeft = paddingIn(list.operand(0));
    const std::optional<int> onRight = onLeft ? std::nullopt : paddingIn(list.operand(1));
    return onRight ? *onRight + static_cast<int>(list.operand(0).unnamed().operands.size()) : onLeft;
}

int paddingOf(const Recurrence &recurrence)
{
    int most = 0;
    for (const Tree &list : recurrence.lists)
        most = std::max(most, paddingIn(*list).value_or(0));
    return most;
}

/// Whether the widest cell looks at both ends of the row, as that of a chain does at its dimensions.
bool reachesBothEnds(const Instance &instance)
{
    const Evaluator evaluator(instance, instance.whole());
    bool hasFirst = false;
    bool hasLast = false;
    const auto note = [&](const Expression &lookup, Value k) {
        const std::optional<int> padding = lookup.op == Op::Item ? paddingIn(lookup.operand(0)) : 0;
        for (int end = lookup.op == Op::Item ? 1 : 0; padding && end < 2; ++end) {
            const Value index = evaluator.value(lookup.operand(end), k);
            hasFirst = hasFirst || index == lookup.number + *padding;
            hasLast = hasLast || index == lookup.number + *padding + std::ssize(instance.row()) - 1;
        }
    };
    try {
        for (const Case *line : casesFor(instance, {instance.size(), instance.size()}))
            evaluator.forEach(Use::Data, *line->value, 0, Follow::Possible, note);
    } catch (const RecurrenceError &) {
        return false; // The fill reports it, if the cell comes to that case.
    }
    return hasFirst && hasLast;
}

} // namespace

TableShape TableShape::under(const Instance &instance)
{
    const Recurrence &recurrence = instance.recurrence();
    TableShape shape;
    std::optional<Cell> extent;
    Evaluator(instance).forEachRead(*recurrence.answer, 0, Follow::Possible, [&](Cell read) {
        if (read.isEmpty())
            return;
        extent = Cell{std::min(read.i, extent.value_or(read).i), std::max(read.j, extent.value_or(read).j)};
        shape.m_answerLength = std::max(shape.m_answerLength, read.length());
    });
    shape.m_style = recurrence.cellStyle;
    shape.m_origin = extent ? extent->i : recurrence.firstIndex;
    shape.m_size = extent ? extent->length() : 0;
    shape.m_itemCount = static_cast<int>(instance.row().size()) - recurrence.extraValues;
    return shape;
}

void TableShape::findItems(const Instance &instance)
{
    const Recurrence &recurrence = instance.recurrence();
    const int surplus = m_answerLength - m_itemCount;
    const int offset = static_cast<int>(m_origin) - recurrence.firstIndex;
    // Indices that stand between or around the items leave the shortest cells none, and so nothing to read.
    // Indices that stand between the values, as those of matrices do, leave each cell one value more.
    const bool spansRow = surplus == 0 || (surplus > 0 && instance.baseLength() >= surplus) ||
                          (surplus == -1 && m_size == m_answerLength &&
                           (recurrence.rowIsBetweenItems || (m_size > 0 && reachesBothEnds(instance))));
    const int shift = offset - paddingOf(recurrence);
    m_toItems = spansRow ? Cell{0, -surplus} : Cell{shift, shift};
    m_endsWithRow = !spansRow;
    m_isIndexedByItems = m_toItems == Cell{offset, offset};
}

QString TableShape::nameOf(Cell cell) const
{
    return m_style.of(number(indexOf(cell.i)), number(indexOf(cell.j)));
}

QString TableShape::idOf(Cell cell) const
{
    return QString::number(indexOf(cell.i)) + u',' + QString::number(indexOf(cell.j));
}

Cell TableShape::itemsOf(Cell cell) const
{
    const Cell items{cell.i + m_toItems.i, cell.j + m_toItems.j};
    if (!m_endsWithRow)
        return items;
    return {std::clamp(items.i, 0, m_itemCount), std::clamp(items.j, -1, m_itemCount - 1)};
}

std::vector<int> TableShape::itemsLeftOut(Cell cell, const std::vector<Cell> &parts) const
{
    std::vector<Cell> covered;
    for (const Cell part : parts) {
        if (!itemsOf(part).isEmpty())
            covered.push_back(itemsOf(part));
    }
    std::ranges::sort(covered, {}, &Cell::i);
    covered.push_back({itemsOf(cell).j + 1, itemsOf(cell).j + 1});
    std::vector<int> items;
    for (int next = itemsOf(cell).i; const Cell part : covered) {
        for (; next < part.i; ++next)
            items.push_back(next % m_itemCount);
        next = std::max(next, part.j + 1);
    }
    return items;
}

} // namespace stonestep
