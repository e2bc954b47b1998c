#pragma once

#include <QString>

namespace stonestep {

/// When a version was made, from its time: the hour if that was today, and otherwise the day.
QString whenText(qint64 milliseconds);

} // namespace stonestep
