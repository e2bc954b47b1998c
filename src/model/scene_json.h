#pragma once

#include "view/scene.h"

#include <QJsonObject>

// A scene as docs/formats.md describes it.

namespace stonestep {

/// `origin` is the index of the table's first row and column.
QJsonObject toJson(const Position &position, const TableShape &shape);
QJsonObject toJson(const Scene &scene);
/// The first version of the lesson format that can hold this scene.
int formatVersionOf(const QJsonObject &scene);

/// A scene that names no problem has `usual`. Throws InputError, naming the key.
Scene sceneFromJson(const QJsonValue &json, const SharedProblem &usual = {});

} // namespace stonestep
