#pragma once

#include <set>

namespace stonestep {

/// In the order in which a cell asks them.
enum class QuestionKind { NextCell, Reads, PrefixSums, BestMove, Value };

/// The others ask for a place among the prefix sums or the options, or for a value.
constexpr bool asksForCells(QuestionKind kind)
{
    return kind == QuestionKind::NextCell || kind == QuestionKind::Reads;
}

struct Exercise {
    std::set<QuestionKind> kinds{QuestionKind::NextCell, QuestionKind::Reads, QuestionKind::PrefixSums,
                                 QuestionKind::BestMove, QuestionKind::Value};
    int seed = 1; ///< Decides the order of the cells and the options that are asked about.

    static constexpr int kLargestSeed = 999'999'999;

    friend bool operator==(const Exercise &, const Exercise &) = default;
};

} // namespace stonestep
