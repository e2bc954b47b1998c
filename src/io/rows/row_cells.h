#pragma once

#include "io/rows/row_findings.h"

#include <optional>

namespace stonestep::rows {

/// The value of 5, +5, 5.0, 5,00, 5L or 5e0. One that is past kValueLimit is not exact, but stays past it.
std::optional<Value> wholeNumber(QStringView text);
/// Whether the line is `value` and nothing else, padding aside.
bool isOnly(Tokens line, Value value);
/// Whether the text is one number with its thousands marked by commas, points or spaces.
bool hasThousands(QStringView text);
/// Whether the line opens with what programs and slips of the hand put in place of a number: NaN, #N/A, l0.
bool opensWithFailedNumber(Tokens line);

/// The strongest separator that stands inside a line; a space if there is none.
QChar separatorOf(Lines lines);
/// A gap gives an empty cell, but padding gives none.
std::vector<Tokens> cellsOf(Tokens line, QChar separator);

/// Adds a cell's value to the row. Throws InputError, naming the cell and its place.
void addValue(Tokens cell, Findings &findings);
/// The same for each cell of each line. Commas and spaces that may stand inside a number are questioned.
void addValues(Lines lines, QChar separator, Findings &findings);

} // namespace stonestep::rows
