#pragma once

#include "io/rows/row_reader.h"
#include "problems/problem.h"

// A row in the form that a problem takes: numbers, or a word.

namespace stonestep {

/// See readingsOf(). Throws InputError.
QList<Reading> readingsFor(const Problem &problem, const QString &text);
/// See readRow(). Throws AmbiguousRow or another InputError.
Reading readRowFor(const Problem &problem, const QString &text);

/// A text that reads as just this row.
QString spellingOf(const Problem &problem, const Row &row);
/// A list of numbers, or a word.
QJsonValue rowJson(const Problem &problem, const Row &row);

} // namespace stonestep
