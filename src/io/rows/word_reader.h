#pragma once

#include "io/rows/row_reader.h"

namespace stonestep {

/// Reads a row of letters, which it gives by their codes: a bare word, one in quotes, letters with commas or
/// spaces between them, or lines of a sequence, perhaps after a label or a FASTA title. Throws InputError.
Reading readWord(const QString &text);
/// A text that readWord() reads as just this word.
QString spellingOf(const QString &word);

} // namespace stonestep
