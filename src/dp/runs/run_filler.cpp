#include "dp/runs/run_filler.h"

#include "dp/runs/node_builder.h"

namespace stonestep {
namespace {

template <typename T>
class TypedFiller final : public RunFiller
{
public:
    TypedFiller(const Instance &instance, Table &table, Hints &hints, Filling filling)
        : m_instance(instance), m_table(table), m_hints(hints), m_filling(filling),
          m_builder({instance, table.as<T>(), filling, m_emptyCells}, hints.size() > 0)
    {
        m_builder.addCases(m_emptyCells, CellKind::Empty);
        m_builder.addCases(m_cells, CellKind::Stored);
    }

    std::optional<ValueRange> fillDiagonal(int length) override
    {
        ValueRange range;
        const int count = m_table.size() - length + 1;
        for (int i = 0; i < count; i += kLongestRun) {
            const std::optional<ValueRange> ofRun =
                fillRun({i, i + length - 1}, std::min(kLongestRun, count - i));
            if (!ofRun)
                return std::nullopt;
            range.include(*ofRun);
        }
        return range;
    }

private:
    std::optional<ValueRange> fillRun(Cell first, int count)
    {
        Doubts doubts;
        T *const out = &m_table.as<T>()[first];
        const ValueRange range = rangeOfRun<T, true>(m_cells.values({first, count, &doubts}), out, count);
        if (m_cells.hints())
            std::transform(m_cells.hints(), m_cells.hints() + count, &m_hints[first],
                           [](T hint) { return static_cast<Hint>(hint); });
        else if (m_hints.size() > 0)
            std::fill_n(&m_hints[first], count, kNoHint);
        if (doubts.none())
            return range;

        for (int offset = 0; offset < count; ++offset) {
            const Cell cell{first.i + offset, first.j + offset};
            if (!doubts[offset])
                continue;
            const Value value = Evaluator(m_instance, cell, &m_table, m_filling).cellValue();
            if (!std::in_range<T>(value))
                return std::nullopt;
            out[offset] = static_cast<T>(value);
            if (m_hints.size() > 0)
                m_hints[cell] = kNoHint;
        }
        return rangeOfRun<T, false>(out, nullptr, count);
    }

    CasesNode<T> m_emptyCells;
    CasesNode<T> m_cells;
    const Instance &m_instance;
    Table &m_table;
    Hints &m_hints;
    Filling m_filling;
    NodeBuilder<T> m_builder; ///< Holds the lists that the nodes read.
};

} // namespace

std::unique_ptr<RunFiller> RunFiller::make(const Instance &instance, Table &table, Hints &hints,
                                           Filling filling)
{
    if (table.isWide())
        return std::make_unique<TypedFiller<Value>>(instance, table, hints, filling);
    return std::make_unique<TypedFiller<NarrowValue>>(instance, table, hints, filling);
}

} // namespace stonestep
