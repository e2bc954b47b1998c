#pragma once

#include "dp/runs/operator_nodes.h"
#include "dp/runs/source_nodes.h"
#include "dp/solution.h"

// The nodes that choose: among a loop's rounds, and among the cases.

namespace stonestep {

/// Doubts the cells that still hold `unset`, which no real value is as far from 0 as.
template <typename T>
void doubtUnset(const T *values, T unset, const CellRun &run)
{
    const ValueRange range = rangeOfRun<T, false>(values, nullptr, run.count);
    if (range.low != unset && range.high != unset)
        return;
    for (int cell = 0; cell < run.count; ++cell) {
        if (values[cell] == unset)
            run.doubts->set(cell);
    }
}

/// min, max or sum. The loop over k is outermost, so that each round reads straight runs.
template <typename T>
class AggregateNode final : public RunNode<T>
{
public:
    struct Part {
        std::optional<std::pair<RunIndex, RunIndex>> loop; ///< The first k, and the one after the last.
        std::vector<LiftedNode<T> *> lifted;
        std::unique_ptr<UniformNode<T>> gate; ///< A condition that is the same for the whole run.
        std::unique_ptr<RunNode<T>> mask;     ///< Any other condition.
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

    /// For the latest run: see Solution::hintFor(). Null if it keeps none.
    const T *hints() const { return m_keepsHints ? m_hints.data() : nullptr; }

    const T *values(const CellRun &run) override
    {
        m_options = 0;
        m_isStarted = false;
        m_isSetEverywhere = m_fold == Fold::Add;
        if (m_keepsHints)
            m_before.fill(run, m_unset);
        for (const Part &part : m_parts)
            foldPart(part, run);
        start(run);
        noteHints(run);
        if (!m_isSetEverywhere)
            doubtUnset(this->m_values.data(), m_unset, run);
        return this->m_values.data();
    }

private:
    void start(const CellRun &run)
    {
        if (!std::exchange(m_isStarted, true))
            this->m_values.fill(run, m_unset);
    }

    void foldPart(const Part &part, CellRun run)
    {
        const Value first = part.loop ? part.loop->first.at(run) : run.k;
        const Value end = part.loop ? part.loop->second.at(run) : first + 1;
        if (first + kLongestLoop < end || std::min(first, end) < -kLargestLoopEnd ||
            std::max(first, end) > kLargestLoopEnd) {
            run.doubts->set();
            return;
        }
        if (end <= first)
            return;
        for (LiftedNode<T> *node : part.lifted)
            node->refresh(run);
        for (run.k = first; run.k < end; ++run.k) {
            if (!part.gate || part.gate->value(run).value_or(0) != 0)
                foldRound(part, run);
            if (++m_options % kOptionsPerHint == 0)
                noteHints(run);
        }
    }

    void foldRound(const Part &part, const CellRun &run)
    {
        if (part.mask)
            start(run);
        part.value->foldInto(std::exchange(m_isStarted, true) ? m_fold : Fold::Replace, this->m_values.data(),
                             part.mask ? part.mask->values(run) : nullptr, run);
        m_isSetEverywhere = m_isSetEverywhere || !part.mask;
    }

    void noteHints(const CellRun &run)
    {
        if (m_keepsHints && m_isStarted)
            markChanges(this->m_values.data(), m_before.data(), m_hints.data(),
                        static_cast<T>(std::min<int>((m_options - 1) / kOptionsPerHint, kNoHint)),
                        run.blocks());
    }

    RunBuffer<T> m_before{};
    RunBuffer<T> m_hints{};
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
class CasesNode final : public RunNode<T>
{
public:
    struct Line {
        std::optional<int> length;
        std::unique_ptr<UniformNode<T>> gate;
        std::unique_ptr<RunNode<T>> mask;
        std::unique_ptr<RunNode<T>> value;
        const AggregateNode<T> *choice = nullptr;
    };

    void add(Line line) { m_lines.push_back(std::move(line)); }
    /// For the latest run. Null if no cell has one.
    const T *hints() const { return m_latestHints; }

    const T *values(const CellRun &run) override
    {
        m_open.clear();
        bool isExhaustive = false;
        for (auto line = m_lines.begin(); line != m_lines.end() && !isExhaustive; ++line) {
            if (line->length.value_or(run.first.length()) != run.first.length() ||
                (line->gate && line->gate->value(run).value_or(0) == 0))
                continue;
            m_open.push_back(&*line);
            isExhaustive = !line->mask;
        }
        if (m_open.size() == 1 && isExhaustive) {
            m_latestHints = m_open.front()->choice ? m_open.front()->choice->hints() : nullptr;
            return m_open.front()->value->values(run);
        }

        constexpr T kUnset = std::numeric_limits<T>::max();
        if (!isExhaustive)
            this->m_values.fill(run, kUnset);
        m_latestHints = nullptr;
        std::for_each(m_open.rbegin(), m_open.rend(), [&](const Line *line) { overlay(*line, run); });
        if (!isExhaustive)
            doubtUnset(this->m_values.data(), kUnset, run);
        return this->m_values.data();
    }

private:
    void overlay(const Line &line, const CellRun &run)
    {
        const T *const mask = line.mask ? line.mask->values(run) : nullptr;
        const auto put = [&](RunBuffer<T> &into, const T *values) {
            Addends<T> only;
            only.add(values, false);
            foldSum(Fold::Replace, into.data(), only, mask, run.blocks());
        };
        put(this->m_values, line.value->values(run));
        // Only the cells of a case with hints ever ask for theirs.
        if (line.choice && line.choice->hints()) {
            put(m_hints, line.choice->hints());
            m_latestHints = m_hints.data();
        }
    }

    RunBuffer<T> m_hints{};
    std::vector<Line> m_lines;
    std::vector<const Line *> m_open;
    const T *m_latestHints = nullptr;
};

} // namespace stonestep
