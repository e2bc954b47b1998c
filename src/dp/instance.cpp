#include "dp/instance.h"

#include "base/text.h"
#include "dp/cases.h"
#include "dp/evaluator.h"

#include <numeric>

namespace stonestep {

int rowLimitOf(const Recurrence &recurrence)
{
    return recurrence.hasLoop() ? 2000 : 10'000;
}

Instance::Instance(std::shared_ptr<const Recurrence> recurrence, Row row)
    : m_recurrence(std::move(recurrence)), m_row(std::move(row)), m_prefix(m_row.size() + 1)
{
    std::partial_sum(m_row.begin(), m_row.end(), m_prefix.begin() + 1);
    // Three letters of the small base fit in 32 bits, and three of the large one in 64.
    Value largest = m_recurrence->largestLetter();
    if (m_recurrence->takesWord && !m_row.empty())
        largest = std::max(largest, std::ranges::max(m_row));
    m_radix = Value{1} << (largest < 1024 ? 10 : 21);
    for (const Tree &list : m_recurrence->lists) {
        checkWorkOf(*this, *list);
        m_lists.push_back(evaluateList(*list));
    }
    checkWorkOf(*this, *m_recurrence->n);
    m_n = Evaluator(*this).value(*m_recurrence->n);
    checkWorkOf(*this, *m_recurrence->answer);
    m_shape = TableShape::under(*this);
    checkSize();
    m_workload = checkedWorkloadOf(*this);
    while (m_baseLength < size() &&
           std::ranges::none_of(casesFor(*this, {m_baseLength + 1, m_baseLength + 1}), mayRead))
        ++m_baseLength;
    m_shape.findItems(*this);
}

const Instance &Instance::blank()
{
    static const Instance blank(std::make_shared<const Recurrence>(Recurrence::read("dp[i][j] = 0")), {0});
    return blank;
}

Row Instance::evaluateList(const Expression &list) const
{
    if (list.op == Op::Row || list.op == Op::Prefix)
        return list.op == Op::Row ? m_row : m_prefix;
    Row items;
    for (const Tree &operand : list.operands) {
        const Row part = operand->isList ? evaluateList(*operand) : Row{Evaluator(*this).value(*operand)};
        items.insert(items.end(), part.begin(), part.end());
    }
    if (items.size() > kLongestList)
        throw RecurrenceError(list.place, say(Tr::tr("This list is longer than the limit of %1 items."),
                                              grouped(kLongestList)));
    if (list.op == Op::Sorted)
        std::ranges::sort(items);
    return items;
}

void Instance::checkSize() const
{
    // A ring is solved on its row written twice, and a short row may come with longer lists of constants.
    const Value limit = std::clamp<Value>(4 * std::ssize(m_row), 1000, 2 * rowLimitOf(*m_recurrence) + 2);
    if (size() > limit)
        throw WorkError(m_recurrence->answer->place,
                        say(Tr::tr("This answer needs a table of %1 columns. On a row of this length the "
                                   "limit is %2."),
                            grouped(size()), grouped(limit)));
}

} // namespace stonestep
