#pragma once

#include "base/names.h"
#include "model/view.h"

namespace stonestep {

QList<Name<Method>> namesOf(Method);
QList<Name<Order>> namesOf(Order);
QList<Name<StepSize>> namesOf(StepSize);
QList<Name<Action>> namesOf(Action);
QList<Name<Mode>> namesOf(Mode);
QList<Name<Pane>> namesOf(Pane);
QList<Name<Side>> namesOf(Side);
QList<Name<Opponent>> namesOf(Opponent);

/// "0,3"
QString idOf(Cell cell);
/// Also takes "0 3" and "dp[0][3]". Throws InputError unless it is in a table of `size` items.
Cell cellFromId(const QString &id, const QString &what, int size);

} // namespace stonestep
