#pragma once

#include "problems/problem.h"

namespace stonestep::checks {

/// How many rows some work can be asked about.
struct Effort {
    int shortRows = 0;  ///< At most this many, for every row over a few values.
    int randomRows = 0; ///< Of each kind of values.
    int longest = 0;    ///< Of those, in items. Words are a third longer.
    int longRows = 0;   ///< Rows two or three times as long.
    int shrinkTries = 0;
};

/// From the kind that makes the best example to the kind that makes the worst.
enum class ValueKind { Small, Large, NotPositive };

struct Trial {
    Row row;
    ValueKind kind = ValueKind::Small;
};

/// Always the same rows, each once and within the problem's rules: by kind, and within a kind by length.
std::vector<Trial> trialRows(const Problem &problem, const Effort &effort);

/// Rows that tell mistakes apart, starting with the one at fault. Most have numbers that all differ, so it
/// seldom matters how ties are broken. The last are the one at fault with a value added, for a mistake that
/// few rows show.
std::vector<Row> tellingRows(const Problem &problem, const Row &fault);

/// The least value that a plain row has: 1, unless the problem rules that out.
Value plainestValue(const Problem &problem);
bool isAllowed(const Problem &problem, const Row &row);

} // namespace stonestep::checks
