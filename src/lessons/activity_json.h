#pragma once

#include "model/shelf.h"

#include <QJsonObject>

namespace stonestep {

/// A game or an exercise as the workspace keeps it.
QJsonObject toJson(const Activity &activity);
/// Throws InputError if the progress does not fit the row.
Activity activityFromJson(const QJsonValue &json);

} // namespace stonestep
