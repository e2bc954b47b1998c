#include "dp/strips/strip_filler.h"

#include "dp/strips/node_builder.h"

namespace stonestep {
namespace {

template <typename T>
class TypedFiller final : public StripFiller
{
public:
    TypedFiller(const Instance &instance, Table &table, Hints &hints, Filling filling, double largestProduct)
        : m_table(table), m_hints(hints),
          m_builder({instance, table.as<T>(), filling, m_emptyCells}, hints.size() > 0, largestProduct)
    {
        m_builder.addCases(m_emptyCells, CellKind::Empty);
        m_builder.addCases(m_cells, CellKind::Stored);
    }

    ValueRange fillStrip(Cell first, int count, std::vector<Cell> &doubted) override
    {
        Doubts doubts;
        T *const out = &m_table.as<T>()[first];
        const ValueRange range = rangeOfStrip<T, true>(m_cells.values({first, count, &doubts}), out, count);
        if (m_cells.hints())
            std::transform(m_cells.hints(), m_cells.hints() + count, &m_hints[first],
                           [](T hint) { return static_cast<Hint>(hint); });
        else if (m_hints.size() > 0)
            std::fill_n(&m_hints[first], count, kNoHint);
        if (doubts.none())
            return range;

        for (int offset = 0; offset < count; ++offset) {
            if (doubts[offset]) {
                doubted.push_back({first.i + offset, first.j + offset});
                out[offset] = 0;
            }
        }
        return rangeOfStrip<T, false>(out, nullptr, count);
    }

private:
    CasesNode<T> m_emptyCells;
    CasesNode<T> m_cells;
    Table &m_table;
    Hints &m_hints;
    NodeBuilder<T> m_builder; ///< Holds the lists that the nodes read.
};

} // namespace

std::unique_ptr<StripFiller> StripFiller::make(const Instance &instance, Table &table, Hints &hints,
                                               Filling filling, double largestProduct)
{
    if (table.isWide())
        return std::make_unique<TypedFiller<Value>>(instance, table, hints, filling, largestProduct);
    return std::make_unique<TypedFiller<NarrowValue>>(instance, table, hints, filling, largestProduct);
}

} // namespace stonestep
