#pragma once

#include "base/names.h"
#include "view/view.h"

namespace stonestep {

QList<Name<Method>> namesOf(Method);
QList<Name<Order>> namesOf(Order);
QList<Name<StepSize>> namesOf(StepSize);
QList<Name<Action>> namesOf(Action);
QList<Name<Mode>> namesOf(Mode);
QList<Name<Pane>> namesOf(Pane);
QList<Name<Side>> namesOf(Side);
QList<Name<Opponent>> namesOf(Opponent);
QList<Name<QuestionKind>> namesOf(QuestionKind);

/// The two indices as they are written. Also takes "0 3", "dp[0][3]" and "m[1, 4]". Throws InputError.
Cell indicesFromId(const QString &id, const QString &what);
/// Throws InputError unless it is in the instance's table or, where that `mayBeEmpty`, an empty interval.
Cell cellFromId(const QString &id, const QString &what, const Instance &instance, bool mayBeEmpty = false);

} // namespace stonestep
