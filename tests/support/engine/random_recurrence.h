#pragma once

#include "base/cell.h"

#include <QString>

namespace stonestep {

struct RandomRecurrence {
    QString text; ///< Numbered from 0.
    Row row;      ///< The codes of letters, if the text takes a word.
};

/// The same for the same seed and size. The text always reads, though it may have slips, and most work on
/// their row; the others overflow, divide by zero or the like. Past 100 items, loops have few rounds, so that
/// a plain evaluator stays quick.
RandomRecurrence randomRecurrence(quint32 seed, int size);

} // namespace stonestep
