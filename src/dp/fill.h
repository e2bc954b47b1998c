#pragma once

#include "dp/recurrence.h"

#include <algorithm>

// Compiles a function for several vector widths; the loader picks the widest that the processor has.
#if defined(__GNUC__) && !defined(__clang__) && defined(__x86_64__) && defined(__GLIBC__)
#define STONESTEP_VECTORISED                                                                                 \
    [[gnu::flatten, gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#define STONESTEP_INDEPENDENT _Pragma("GCC ivdep") // No round of the next loop reads what another writes.
#else
#define STONESTEP_VECTORISED
#define STONESTEP_INDEPENDENT
#endif

namespace stonestep {

template <Rule R>
inline Cell rangeOf([[maybe_unused]] Cell cell, [[maybe_unused]] int index)
{
    if constexpr (R::form.usesPrefixSums())
        return R::range(cell, index);
    else
        return {};
}

/// An option of the cell of that length which starts at `i`. Its reads are those of the diagonal's first
/// cell, moved down by i: put that way, the compiler sees that they are straight runs.
template <Rule R>
inline Option evaluate(const Input &input, const Table &table, Filling filling, int length, int i, int index)
{
    const Cell top{0, length - 1};
    const auto read = [&](Cell source) {
        const Value value = table.diagonal(source.length()).data()[source.i + i];
        return readsUnfilled(filling, top, source) ? 0 : value;
    };
    const Reads ofTop = R::form.reads(top, index);
    const Value first = read(ofTop.cells[0]);
    const Value second = ofTop.count > 1 ? read(ofTop.cells[1]) : 0;
    const Cell cell{i, i + length - 1};
    const Value gain = R::gain(input, cell, index);
    return {gain,
            rangeOf<R>(cell, index),
            R::form.reads(cell, index),
            {first, second},
            gain + R::sign * (first + second)};
}

/// Several options in one pass keep the best so far in a register.
constexpr int kOptionsPerPass = 4;

/// Improves each cell of a diagonal with the options from `first` on.
template <Goal goal, int options, typename Total>
inline void tryOptions(Total total, int first, int count, Value *best, Value *chosen)
{
    STONESTEP_INDEPENDENT
    for (int i = 0; i < count; ++i) {
        Value bestSoFar = best[i];
        Value chosenSoFar = chosen[i];
        for (int offset = 0; offset < options; ++offset) {
            const Value candidate = total(i, first + offset);
            const bool better = isBetter(goal, candidate, bestSoFar);
            bestSoFar = better ? candidate : bestSoFar;
            chosenSoFar = better ? first + offset : chosenSoFar;
        }
        best[i] = bestSoFar;
        chosen[i] = chosenSoFar;
    }
}

/// The innermost loop runs over i, where every read is a straight run through a diagonal.
template <Rule R, Filling filling>
STONESTEP_VECTORISED ValueRange fillDiagonal(const Input &input, const Table &table, Value *__restrict best,
                                             Choices &choices, int length)
{
    const int count = table.size() - length + 1;
    const auto total = [&](int i, int option) {
        return evaluate<R>(input, table, filling, length, i, option).total;
    };
    ValueRange range;
    if constexpr (R::form.shape == Shape::Ends) {
        for (int i = 0; i < count; ++i) {
            const Value left = total(i, 0);
            const Value right = total(i, 1);
            const Value value = isBetter(R::goal, right, left) ? right : left;
            best[i] = value;
            range.include(value);
        }
    } else {
        Row chosenOptions(count); // As wide as the values, so that one comparison selects both.
        const int options = R::form.optionCount(length);
        for (int i = 0; i < count; ++i)
            best[i] = total(i, 0);
        int option = 1;
        for (; option + kOptionsPerPass <= options; option += kOptionsPerPass)
            tryOptions<R::goal, kOptionsPerPass>(total, option, count, best, chosenOptions.data());
        for (; option < options; ++option)
            tryOptions<R::goal, 1>(total, option, count, best, chosenOptions.data());
        std::ranges::transform(chosenOptions, choices.diagonal(length).begin(),
                               [](Value option) { return static_cast<std::uint16_t>(option); });
        for (int i = 0; i < count; ++i)
            range.include(best[i]);
    }
    return range;
}

template <Rule R>
constexpr Recurrence recurrenceOf()
{
    const auto fill = [](const Input &input, Table &table, Choices &choices, Filling filling, int length) {
        Value *best = table.diagonal(length).data();
        return filling == Filling::Sound
                   ? fillDiagonal<R, Filling::Sound>(input, table, best, choices, length)
                   : fillDiagonal<R, Filling::FromTop>(input, table, best, choices, length);
    };
    const auto option = [](const Input &input, const Table &table, Filling filling, Cell cell, int index) {
        return evaluate<R>(input, table, filling, cell.length(), cell.i, index);
    };
    return {R::form, R::goal, R::sign, &R::base, option, fill};
}

} // namespace stonestep
