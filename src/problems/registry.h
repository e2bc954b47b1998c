#pragma once

#include "problems/problem.h"

namespace stonestep {

/// Every problem; the first is the default.
const QList<const Problem *> &problems();

/// Throws InputError if there is none.
const Problem &problemWithId(const QString &id);

} // namespace stonestep
