#pragma once

#include "checking/comparison.h"

#include <QRandomGenerator>

#include <chrono>

namespace stonestep::checks {

/// How many rows some work can be asked about.
struct Effort {
    int shortRows = 0;  ///< At most this many, for every row over a few values.
    int rowsEach = 0;   ///< For each thing that exercisingRows() looks for.
    int randomRows = 0; ///< Of each kind of values.
    int longRows = 0;   ///< They come last, and grow from the length of the others.
    int longest = 0;    ///< Of those, in items. Words are a third longer.
    /// Work may be too slow for long rows and still be right. It gets no more of them after this time.
    std::optional<std::chrono::milliseconds> timeForLongRows{};
    int shrinkTries = 0;
    /// Whether a wrong answer on a longer row says more than no answer on a single item. A crash says more.
    bool prefersWrongAnswer = false;

    friend bool operator==(const Effort &, const Effort &) = default;
};

constexpr Effort kRecurrenceEffort{.shortRows = 400,
                                   .rowsEach = 5,
                                   .randomRows = 180,
                                   .longRows = 12,
                                   .longest = 34,
                                   .shrinkTries = 800,
                                   .prefersWrongAnswer = true};
constexpr Effort kPythonEffort{.shortRows = 400,
                               .rowsEach = 5,
                               .randomRows = 100,
                               .longRows = 60,
                               .longest = 20,
                               .timeForLongRows = std::chrono::milliseconds(400),
                               .shrinkTries = 400};
/// A command is started anew for each row.
constexpr Effort kCommandEffort{.shortRows = 40,
                                .rowsEach = 3,
                                .randomRows = 30,
                                .longRows = 20,
                                .longest = 20,
                                .timeForLongRows = std::chrono::milliseconds(400),
                                .shrinkTries = 80};

/// From the kind that makes the best example to the kind that makes the worst. Long rows have small values.
enum class RowKind { Small, Large, NotPositive, Long };

struct Trial {
    Row row;
    RowKind kind = RowKind::Small;
    std::optional<Value> expected{}; ///< As Comparison::expected() gives it.
};

/// Always the same rows, each once and within the problem's rules: by kind, and within a kind by length.
/// They are kept for the next check of that problem, on any thread. Throws Pace::Stopped.
std::shared_ptr<const std::vector<Trial>> trialRows(const SharedProblem &problem, const Effort &effort,
                                                    const Pace &pace);

/// A few short rows, all with an answer, that are enough to tell conventions apart. Throws Pace::Stopped.
std::vector<Trial> sampleRows(const Problem &problem, const Pace &pace);

/// A long row of small values in which to look for what is rare.
Row rowToSearch(const Problem &problem, int turn, QRandomGenerator &generator);
/// The most values that a part of it may have, to be put to a program that is slow but right.
int longestSampleOf(const Problem &problem);

/// Rows that tell mistakes apart, starting with the one at fault. Most have numbers that all differ, so it
/// seldom matters how ties are broken. The last are the one at fault with a value added, for a mistake that
/// few rows show.
std::vector<Row> tellingRows(const Problem &problem, const Row &fault);

/// The least value that a plain row has: 1, unless the problem rules that out or has none above it.
Value plainestValue(const Problem &problem);
bool isAllowed(const Problem &problem, const Row &row);

} // namespace stonestep::checks
