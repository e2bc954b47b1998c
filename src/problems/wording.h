#pragma once

#include "problems/problem.h"

namespace stonestep {

class TomlTable;

/// Both throw RecurrenceError. The sentence is empty if the table has no such key.
Sentence readSentence(TomlTable &table, const QString &key, const Recurrence &recurrence);
void readWording(TomlTable &file, Problem &problem);

/// The option's own sentence, or else the problem's, or else the usual one. `option` counts the arguments of
/// all cases, and may be -1.
const Sentence &sentenceFor(const Problem &problem, Topic topic, int option);

} // namespace stonestep
