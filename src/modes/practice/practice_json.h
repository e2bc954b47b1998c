#pragma once

#include "modes/practice/practice.h"

namespace stonestep {

QJsonObject toJson(const Practice::State &state);
/// Throws InputError.
Practice::State practiceStateFromJson(const QJsonObject &json);

} // namespace stonestep
