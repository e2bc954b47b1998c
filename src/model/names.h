#pragma once

#include "io/error.h"
#include "io/text.h"
#include "model/view.h"

namespace stonestep {

/// One value of an enum, with the word for it in files and commands and the label for it on screen.
template <typename Enum>
struct Name {
    Enum value;
    QString id;
    QString label{};
};

/// Overloaded by type; the argument's value does not matter.
QList<Name<Method>> namesOf(Method);
QList<Name<Order>> namesOf(Order);
QList<Name<StepSize>> namesOf(StepSize);
QList<Name<Action>> namesOf(Action);
QList<Name<Mode>> namesOf(Mode);
QList<Name<Pane>> namesOf(Pane);
QList<Name<Side>> namesOf(Side);
QList<Name<Opponent>> namesOf(Opponent);
QList<Name<QuestionKind>> namesOf(QuestionKind);

template <typename Enum>
Name<Enum> nameFor(Enum value)
{
    const QList<Name<Enum>> names = namesOf(value);
    return *std::ranges::find(names, value, &Name<Enum>::value);
}

template <typename Enum>
QString idOf(Enum value)
{
    return nameFor(value).id;
}

template <typename Enum>
QString labelOf(Enum value)
{
    return nameFor(value).label;
}

template <typename Enum>
QStringList allIds()
{
    QStringList ids;
    for (const Name<Enum> &name : namesOf(Enum{}))
        ids << name.id;
    return ids;
}

/// Ignores letter case. Throws InputError, naming `what` was being read and the choices.
template <typename Enum>
Enum fromId(const QString &id, const QString &what)
{
    for (const Name<Enum> &name : namesOf(Enum{})) {
        if (name.id.compare(id.trimmed(), Qt::CaseInsensitive) == 0)
            return name.value;
    }
    throw InputError(
        say(Tr::tr("%1 cannot be “%2”. Choose from: %3."), what, id.left(40), allIds<Enum>().join(", ")));
}

/// "0,3"
QString idOf(Cell cell);
/// Also takes "0 3" and "dp[0][3]". Throws InputError unless it is in a table of `size` items.
Cell cellFromId(const QString &id, const QString &what, int size);

} // namespace stonestep
