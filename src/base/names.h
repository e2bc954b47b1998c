#pragma once

#include "base/error.h"
#include "base/text.h"

namespace stonestep {

/// One value of an enum, with the word for it in files and commands and the label for it on screen.
/// An enum lists them in a function namesOf(Enum), whose argument only picks the overload.
template <typename Enum>
struct Name {
    Enum value;
    QString id;
    QString label{};
};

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

} // namespace stonestep
