#pragma once

#include "code/spelling.h"

namespace stonestep {

/// The helpers that `code` calls, as lines with a blank one after each helper.
QStringList helpersFor(const QString &code, Language language, const Spelling &spelling);
/// The imports and aliases that `code` uses, with a blank line after each group.
QStringList importsFor(const QString &code, Language language);

/// A literal that holds exactly these letters.
QString quoted(const QString &letters, QChar quote, Language language, const Spelling &spelling);
/// The row as one expression, on one line.
QString literalOf(const Instance &instance, Language language, const Spelling &spelling);

} // namespace stonestep
