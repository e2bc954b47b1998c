#pragma once

#include "recurrence/scope.h"

namespace stonestep {

/// What a name with indices may stand for, where no line defines it.
enum class Meaning {
    Row,
    PrefixSums,    ///< Of the first k values.
    InclusiveSums, ///< Of the values up to and with k, counted from 0.
    RangeSum,
};

/// The names that are used as lists or tables and that neither the text nor the dialect defines, each with
/// its number of indices. The notation's own a, s and P are not among them.
QMap<QString, int> unknownNamesIn(const std::vector<Syntax> &statements, const Dialect &dialect);
bool defines(const std::vector<Syntax> &statements, const QString &name);

/// With the notation's own name in place of that one.
std::vector<Syntax> withMeaning(const std::vector<Syntax> &statements, const QString &name, Meaning meaning,
                                const Dialect &dialect);
/// "nums is taken for the row."
QString sentenceOn(const QString &name, Meaning meaning);

} // namespace stonestep
