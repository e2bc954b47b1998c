#pragma once

#include "dp/recurrence.h"

#include <algorithm>

// Compiles a function for several vector widths; the loader picks the widest that the processor has.
#if defined(__GNUC__) && !defined(__clang__) && defined(__x86_64__) && defined(__GLIBC__)
#define STONESTEP_VECTORISED                                                                                 \
    [[gnu::flatten, gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#else
#define STONESTEP_VECTORISED
#endif

namespace stonestep {

template <Rule R>
inline Option evaluate(const Input &input, const Table &table, Filling filling, Cell cell, int index)
{
    const Reads reads = R::form.reads(cell, index);
    const auto read = [&](Cell source) { return readsUnfilled(filling, cell, source) ? 0 : table[source]; };
    const Value first = read(reads.cells[0]);
    const Value second = reads.count > 1 ? read(reads.cells[1]) : 0;
    const Value gain = R::gain(input, cell, index);
    Cell range;
    if constexpr (R::form.usesPrefixSums())
        range = R::range(cell, index);
    return {gain, range, reads, {first, second}, gain + R::sign * (first + second)};
}

/// The innermost loop runs over i, where every read is a straight run through a diagonal.
template <Rule R, Filling filling>
STONESTEP_VECTORISED ValueRange fillDiagonal(const Input &input, const Table &table, Value *__restrict best,
                                             Choices &choices, int length)
{
    const int count = table.size() - length + 1;
    const auto total = [&](int i, int option) {
        return evaluate<R>(input, table, filling, {i, i + length - 1}, option).total;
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
        Value *__restrict chosen = chosenOptions.data();
        for (int i = 0; i < count; ++i)
            best[i] = total(i, 0);
        for (int option = 1; option < R::form.optionCount(length); ++option) {
            for (int i = 0; i < count; ++i) {
                const Value candidate = total(i, option);
                const Value bestSoFar = best[i];
                const Value chosenSoFar = chosen[i];
                const bool better = isBetter(R::goal, candidate, bestSoFar);
                best[i] = better ? candidate : bestSoFar;
                chosen[i] = better ? option : chosenSoFar;
            }
        }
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
    return {R::form, R::goal, R::sign, &R::base, &evaluate<R>, fill};
}

} // namespace stonestep
