#pragma once

#include "model/shelf.h"

#include <QJsonObject>

namespace stonestep {

/// A game or an exercise as the workspace keeps it.
QJsonObject toJson(const Activity &activity);
/// Throws InputError.
Activity activityFromJson(const QJsonValue &json);

} // namespace stonestep
