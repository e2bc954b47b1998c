#pragma once

#include "dp/table.h"
#include "platform/vectorised.h"
#include "recurrence/tree.h"

#include <algorithm>
#include <array>

// The loops that do the work of a fill. Each takes a whole number of blocks. What lies past a strip's last
// cell is worked on too, and may be anything, so sums and products wrap.

namespace stonestep {

template <typename T>
using Unsigned = std::make_unsigned_t<T>;

/// Values to add up. A flip of all ones subtracts its values, as ~x + 1 is -x.
template <typename T>
struct Addends {
    static constexpr int kMost = 3;

    std::array<const T *, kMost> values{};
    std::array<Unsigned<T>, kMost> flips{};
    Unsigned<T> constant = 0;
    int count = 0;

    void add(const T *strip, bool isSubtracted)
    {
        values[count] = strip;
        flips[count++] = isSubtracted ? ~Unsigned<T>{0} : 0;
        constant += isSubtracted ? 1 : 0;
    }
};

/// How a new value is combined with the one so far.
enum class Fold { Replace, Min, Max, Add };

template <typename T, Fold fold, int terms, bool isMasked>
STONESTEP_VECTORISED void foldSum(T *__restrict soFar, const Addends<T> &addends, const T *__restrict mask,
                                  int blocks)
{
    const T *__restrict const first = addends.values[0];
    const T *__restrict const second = addends.values[1];
    const T *__restrict const third = addends.values[2];
    const auto [firstFlip, secondFlip, thirdFlip] = addends.flips;
    const Unsigned<T> constant = addends.constant;
    for (int cell = 0; cell < blocks * kBlock; ++cell) {
        const Unsigned<T> bits = constant + (static_cast<Unsigned<T>>(first[cell]) ^ firstFlip) +
                                 (terms > 1 ? static_cast<Unsigned<T>>(second[cell]) ^ secondFlip : 0) +
                                 (terms > 2 ? static_cast<Unsigned<T>>(third[cell]) ^ thirdFlip : 0);
        const T before = soFar[cell];
        T after = static_cast<T>(fold == Fold::Add ? bits + static_cast<Unsigned<T>>(before) : bits);
        if constexpr (fold == Fold::Min || fold == Fold::Max)
            after = (fold == Fold::Min ? before < after : before > after) ? before : after;
        if constexpr (isMasked)
            after = mask[cell] != 0 ? after : before;
        soFar[cell] = after;
    }
}

template <typename T, Fold fold>
void foldSumAs(T *soFar, const Addends<T> &addends, const T *mask, int blocks)
{
    constexpr std::array kernels{&foldSum<T, fold, 1, false>, &foldSum<T, fold, 2, false>,
                                 &foldSum<T, fold, 3, false>, &foldSum<T, fold, 1, true>,
                                 &foldSum<T, fold, 2, true>,  &foldSum<T, fold, 3, true>};
    kernels[addends.count - 1 + (mask ? Addends<T>::kMost : 0)](soFar, addends, mask, blocks);
}

/// Folds the sum of one to three strips into `soFar`, in the cells where `mask`, if there is one, is not 0.
template <typename T>
void foldSum(Fold fold, T *soFar, const Addends<T> &addends, const T *mask, int blocks)
{
    constexpr std::array kernels{&foldSumAs<T, Fold::Replace>, &foldSumAs<T, Fold::Min>,
                                 &foldSumAs<T, Fold::Max>, &foldSumAs<T, Fold::Add>};
    kernels[static_cast<std::size_t>(fold)](soFar, addends, mask, blocks);
}

/// out[cell] = operation(strips[cell]...). `out` is none of the strips.
template <typename T, typename Operation, typename... Strips>
STONESTEP_VECTORISED void mapStrips(T *__restrict out, int blocks, Operation operation,
                                    const Strips *...strips)
{
    for (int cell = 0; cell < blocks * kBlock; ++cell)
        out[cell] = static_cast<T>(operation(strips[cell]...));
}

/// out[cell] = operation(out[cell], strips[cell]...).
template <typename T, typename Operation, typename... Strips>
STONESTEP_VECTORISED void updateStrip(T *__restrict out, int blocks, Operation operation,
                                      const Strips *...strips)
{
    for (int cell = 0; cell < blocks * kBlock; ++cell)
        out[cell] = static_cast<T>(operation(out[cell], strips[cell]...));
}

/// Notes `mark` for the cells whose value is no longer the one in `before`, and brings that up to date.
template <typename T>
STONESTEP_VECTORISED void markChanges(const T *__restrict values, T *__restrict before, T *__restrict marks,
                                      T mark, int blocks)
{
    for (int cell = 0; cell < blocks * kBlock; ++cell) {
        marks[cell] = values[cell] != before[cell] ? mark : marks[cell];
        before[cell] = values[cell];
    }
}

/// The range of exactly `count` values, and 0. Copies them too, if there is an `out`.
template <typename T, bool copies>
STONESTEP_VECTORISED ValueRange rangeOfStrip(const T *__restrict values, T *__restrict out, int count)
{
    T low = 0;
    T high = 0;
    for (int cell = 0; cell < count; ++cell) {
        const T value = values[cell];
        low = value < low ? value : low;
        high = value > high ? value : high;
        if constexpr (copies)
            out[cell] = value;
    }
    return {low, high};
}

} // namespace stonestep
