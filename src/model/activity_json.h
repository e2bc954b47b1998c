#pragma once

#include "model/activities.h"

#include <QJsonObject>

namespace stonestep {

/// A game or an exercise as it is kept.
QJsonObject toJson(const Activity &activity);
/// Both throw InputError. The second is for a caller that knows which activity it is.
Activity activityFromJson(const QJsonValue &json);
Activity activityFromJson(const QJsonValue &json, const View &view);

} // namespace stonestep
