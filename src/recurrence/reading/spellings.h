#pragma once

#include "recurrence/syntax.h"

#include <QSet>

namespace stonestep {

/// Whether it is a comparison, or is made of some.
bool isTest(const Syntax &syntax);
/// Whether the name stands in it other than as the variable of one of its own loops.
bool isFreeIn(const Syntax &syntax, const QString &name);
/// "d_k" or "min_k", which may be a name with a subscript.
bool isLoweredName(const QString &name);
/// "Math", "std" or "self", which stands before a name and adds nothing to it.
bool isLibraryName(const Syntax &syntax);
/// "max", "len", "int": a function that needs no definition, even where a program gives it one.
bool isKnownFunction(const QString &name);

/// 1 for ∞ and −1 for −∞, as inUsualSpelling() writes them; otherwise 0.
int signOfInfinity(const Syntax &syntax);

/// With what languages and books say in their own ways, such as a.length or ⌊x / 2⌋, in ours.
/// `ownNames` are those that the text gives a meaning of its own, which stay as they are.
Syntax inUsualSpelling(const Syntax &syntax, const QSet<QString> &ownNames);

} // namespace stonestep
