#pragma once

#include "dp/solution.h"
#include "dp/strips/operator_nodes.h"
#include "dp/strips/source_nodes.h"

// The nodes that choose: among a loop's rounds, and among the cases.

namespace stonestep {

/// Doubts the cells that still hold `unset`, which no real value is as far from 0 as.
template <typename T>
void doubtUnset(const T *values, T unset, const CellStrip &strip)
{
    const ValueRange range = rangeOfStrip<T, false>(values, nullptr, strip.count);
    if (range.low != unset && range.high != unset)
        return;
    for (int cell = 0; cell < strip.count; ++cell) {
        if (values[cell] == unset)
            strip.doubts->set(cell);
    }
}

/// min, max or sum. The loop over k is outermost, so that each round reads straight strips.
template <typename T>
class AggregateNode final : public StripNode<T>
{
public:
    struct Part {
        std::optional<std::pair<StripIndex, StripIndex>> loop; ///< The first k, and the one after the last.
        std::vector<LiftedNode<T> *> lifted;
        std::unique_ptr<UniformNode<T>> gate; ///< A condition that is the same for the whole strip.
        std::unique_ptr<StripNode<T>> mask;   ///< Any other condition.
        std::unique_ptr<SumNode<T>> value;
    };

    AggregateNode(Op op, std::vector<Part> parts, bool keepsHints)
        : m_fold(op == Op::Min   ? Fold::Min
                 : op == Op::Max ? Fold::Max
                                 : Fold::Add),
          m_unset(op == Op::Min   ? std::numeric_limits<T>::max()
                  : op == Op::Max ? std::numeric_limits<T>::min()
                                  : 0),
          m_parts(std::move(parts)), m_keepsHints(keepsHints)
    {
    }

    /// For the latest strip: see Solution::hintFor(). Null if it keeps none.
    const T *hints() const { return m_keepsHints ? m_hints.data() : nullptr; }

    const T *values(const CellStrip &strip) override
    {
        m_options = 0;
        m_isStarted = false;
        m_isSetEverywhere = m_fold == Fold::Add;
        if (m_keepsHints)
            m_before.fill(strip, m_unset);
        for (const Part &part : m_parts)
            foldPart(part, strip);
        start(strip);
        noteHints(strip);
        if (!m_isSetEverywhere)
            doubtUnset(this->m_values.data(), m_unset, strip);
        return this->m_values.data();
    }

private:
    void start(const CellStrip &strip)
    {
        if (!std::exchange(m_isStarted, true))
            this->m_values.fill(strip, m_unset);
    }

    void foldPart(const Part &part, CellStrip strip)
    {
        const Value first = part.loop ? part.loop->first.at(strip) : strip.k;
        const Value end = part.loop ? part.loop->second.at(strip) : first + 1;
        if (first + kLongestLoop < end || std::min(first, end) < -kLargestLoopEnd ||
            std::max(first, end) > kLargestLoopEnd) {
            strip.doubts->set();
            return;
        }
        if (end <= first)
            return;
        for (LiftedNode<T> *node : part.lifted)
            node->refresh(strip);
        for (strip.k = first; strip.k < end; ++strip.k) {
            if (!part.gate || part.gate->value(strip).value_or(0) != 0)
                foldRound(part, strip);
            if (++m_options % kOptionsPerHint == 0)
                noteHints(strip);
        }
    }

    void foldRound(const Part &part, const CellStrip &strip)
    {
        if (part.mask)
            start(strip);
        part.value->foldInto(std::exchange(m_isStarted, true) ? m_fold : Fold::Replace, this->m_values.data(),
                             part.mask ? part.mask->values(strip) : nullptr, strip);
        m_isSetEverywhere = m_isSetEverywhere || !part.mask;
    }

    void noteHints(const CellStrip &strip)
    {
        if (m_keepsHints && m_isStarted)
            markChanges(this->m_values.data(), m_before.data(), m_hints.data(),
                        static_cast<T>(std::min<int>((m_options - 1) / kOptionsPerHint, kNoHint)),
                        strip.blocks());
    }

    StripBuffer<T> m_before{};
    StripBuffer<T> m_hints{};
    Fold m_fold;
    T m_unset;
    std::vector<Part> m_parts;
    bool m_keepsHints;
    int m_options = 0;
    bool m_isStarted = false;
    bool m_isSetEverywhere = false;
};

/// Gives each cell the value of the first case that applies to it.
template <typename T>
class CasesNode final : public StripNode<T>
{
public:
    struct Line {
        std::optional<int> length;
        std::unique_ptr<UniformNode<T>> gate;
        std::unique_ptr<StripNode<T>> mask;
        std::unique_ptr<StripNode<T>> value;
        const AggregateNode<T> *choice = nullptr;
    };

    void add(Line line) { m_lines.push_back(std::move(line)); }
    /// For the latest strip. Null if no cell has one.
    const T *hints() const { return m_latestHints; }

    const T *values(const CellStrip &strip) override
    {
        m_open.clear();
        bool isExhaustive = false;
        for (auto line = m_lines.begin(); line != m_lines.end() && !isExhaustive; ++line) {
            if (line->length.value_or(strip.first.length()) != strip.first.length() ||
                (line->gate && line->gate->value(strip).value_or(0) == 0))
                continue;
            m_open.push_back(&*line);
            isExhaustive = !line->mask;
        }
        if (m_open.size() == 1 && isExhaustive) {
            m_latestHints = m_open.front()->choice ? m_open.front()->choice->hints() : nullptr;
            return m_open.front()->value->values(strip);
        }

        constexpr T kUnset = std::numeric_limits<T>::max();
        if (!isExhaustive)
            this->m_values.fill(strip, kUnset);
        m_latestHints = nullptr;
        std::for_each(m_open.rbegin(), m_open.rend(), [&](const Line *line) { overlay(*line, strip); });
        if (!isExhaustive)
            doubtUnset(this->m_values.data(), kUnset, strip);
        return this->m_values.data();
    }

private:
    void overlay(const Line &line, const CellStrip &strip)
    {
        const T *const mask = line.mask ? line.mask->values(strip) : nullptr;
        const auto put = [&](StripBuffer<T> &into, const T *values) {
            Addends<T> only;
            only.add(values, false);
            foldSum(Fold::Replace, into.data(), only, mask, strip.blocks());
        };
        put(this->m_values, line.value->values(strip));
        // Only the cells of a case with hints ever ask for theirs.
        if (line.choice && line.choice->hints()) {
            put(m_hints, line.choice->hints());
            m_latestHints = m_hints.data();
        }
    }

    StripBuffer<T> m_hints{};
    std::vector<Line> m_lines;
    std::vector<const Line *> m_open;
    const T *m_latestHints = nullptr;
};

} // namespace stonestep
