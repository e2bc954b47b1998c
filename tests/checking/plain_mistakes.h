#pragma once

#include "base/cell.h"

#include <QMap>
#include <QString>

#include <functional>

namespace stonestep {

using PlainAnswer = std::function<Value(const Row &)>;

/// The known mistakes of a built-in problem by name, each in its variants, written with plain loops and
/// nothing of the engine.
QMap<QString, std::vector<PlainAnswer>> plainMistakesOf(const QString &problemId);

} // namespace stonestep
