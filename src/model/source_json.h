#pragma once

#include "problems/problem.h"

#include <QJsonValue>

namespace stonestep {

/// The "problem" of a scene, as docs/formats.md describes it.
QJsonValue toJson(const ProblemSource &source);
/// Throws InputError, naming the key.
ProblemSource sourceFromJson(const QJsonValue &json);

/// A short text that is the same for two sources only if they are, apart from their line ends.
QString fingerprintOf(const ProblemSource &source);
/// Without a recurrence that stands in place of the problem's own.
ProblemSource originalOf(const ProblemSource &source);

} // namespace stonestep
