#pragma once

#include "problems/problem.h"
#include "problems/toml_table.h"

namespace stonestep {

/// All three throw RecurrenceError. The sentence is empty if the table has no such key.
Sentence readSentence(TomlTable &table, const QString &key, const Recurrence &recurrence);
/// The width or the height of an item. Null if it is left out.
Tree readMeasure(const TomlTable &table, const TomlTable::Text &text, const Recurrence &recurrence);
void readWording(TomlTable &file, Problem &problem);

/// The option's own sentence, or else the problem's, or else the usual one. `option` counts the arguments of
/// all cases, and may be -1.
const Sentence &sentenceFor(const Problem &problem, Topic topic, int option);

} // namespace stonestep
